package snake

import "snakepit/rules"

const (
	classicSize   = 30
	classicRow    = 15
	startLength   = 3
	startingLives = 3
	rivalDistance = 10 // how far from the player a level's rivals start, given room
)

func (g *Game) useMaze(m *rules.Maze, start rules.Cell) {
	g.maze = m
	g.floor = m.Reachable(start)
	g.apples = rules.NewCellSet(m)
	g.occupied = make([]bool, m.Size())
}

func (g *Game) startClassic() {
	o := g.options
	wide := 0
	if o.Wide {
		wide = 1
	}
	g.random = rules.NewRand(o.Seed, rules.LevelHash{}, int(o.Mode), o.Speed, o.Growth, o.Apples, o.Rivals, wide)
	g.interval, g.growth = speedInterval(o.Speed), o.Growth
	g.useMaze(rules.NewRoom(classicSize, classicSize), rules.Cell{})

	g.layEastward(g.players[0], 2)
	for i := range o.Rivals {
		rival := &Snake{}
		g.layEastward(rival, 11+7*i)
		g.rivals = append(g.rivals, rival)
	}
	g.scatterApples(o.Apples, func(c rules.Cell) bool { return c.Row != classicRow })
}

// layEastward puts a snake, at its full length, on the starting row of Classic.
func (g *Game) layEastward(s *Snake, tailCol int) {
	g.spawn(s, rules.Cell{Row: classicRow, Col: tailCol}, rules.East)
	for s.owed > 0 {
		g.move(s, s.body.Head().Toward(rules.East))
	}
}

func (g *Game) startLevel(stage int) {
	level := g.options.Levels[stage]
	g.stage = stage
	g.random = rules.NewRand(g.options.Seed, level.Hash(), int(g.options.Mode), stage)
	g.interval, g.growth = level.Interval, level.Growth
	start := level.Starts()[0].Cell
	g.useMaze(rules.NewMaze(level), start)

	for _, c := range level.FixedFood() {
		g.apples.Add(c)
	}
	g.scatterApples(level.Food, func(c rules.Cell) bool { return c != start })
	g.placeSnakes()
}

// placeSnakes begins a life: the snakes return to their starts and the apples stay.
func (g *Game) placeSnakes() {
	level := g.options.Levels[g.stage]
	clear(g.occupied)
	g.phase, g.pickup, g.rivals = Running, Pickup{}, nil
	starts := level.Starts()
	for seat, s := range g.players {
		g.spawn(s, starts[seat].Cell, starts[seat].Ahead)
	}
	for range level.Rivals {
		room := g.freeCells(func(c rules.Cell) bool { return c.Distance(starts[0].Cell) >= rivalDistance })
		if room.Len() == 0 {
			room = g.freeCells(anywhere)
		}
		if at, found := room.Take(&g.random); found {
			rival := &Snake{}
			g.spawn(rival, at, rules.Dir(g.random.Intn(int(rules.DirCount))))
			g.rivals = append(g.rivals, rival)
		}
	}
}

// spawn puts down a head, from which the rest of the body unrolls.
func (g *Game) spawn(s *Snake, at rules.Cell, heading rules.Dir) {
	s.body = rules.NewBody(g.maze, at, heading)
	s.heading = heading
	s.owed = startLength - 1
	s.alive = true
	s.doubled = 0
	g.occupied[g.maze.Index(at)] = true
}

// scatterApples adds apples on allowed cells, as many of count as there is room for.
func (g *Game) scatterApples(count int, allowed func(rules.Cell) bool) {
	room := g.freeCells(allowed)
	for range min(count, room.Len()) {
		at, _ := room.Take(&g.random)
		g.apples.Add(at)
	}
}

func anywhere(rules.Cell) bool { return true }

// freeCells are the allowed cells that can be reached and hold no snake or apple.
func (g *Game) freeCells(allowed func(rules.Cell) bool) *rules.CellSet {
	free := rules.NewCellSet(g.maze)
	for i := range g.floor.Len() {
		if c := g.floor.At(i); allowed(c) && !g.isOccupied(c) && !g.apples.Has(c) {
			free.Add(c)
		}
	}
	return free
}

// isOccupied reports whether any snake lies on a cell.
func (g *Game) isOccupied(c rules.Cell) bool { return g.occupied[g.maze.Index(c)] }
