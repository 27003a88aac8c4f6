package spampede

import (
	"slices"

	"snakepit/rules"
)

func classicRoom() *rules.Level {
	const rows, cols = 30, 50
	l := &rules.Level{
		Game: rules.ForSpampede, Interval: 500, Growth: 1,
		Rows: rows, Cols: cols, Tiles: slices.Repeat([]rules.Tile{rules.Floor}, rows*cols),
		Food: 2 * rows * cols, // more than can ever be eaten
	}
	for i := range l.Tiles {
		row, col := i/cols, i%cols
		if row == 0 || row == rows-1 || col == 0 || col == cols-1 || (col == 25 && row >= 5 && row <= 24) {
			l.Tiles[i] = rules.Wall
		}
	}
	l.Tiles[2*cols+2] = rules.HeadTile(rules.East)
	return l
}

func (g *Game) startMaze(stage int) {
	g.stage, g.level = stage, g.options.Levels[stage]
	g.random = rules.NewRand(g.options.Seed, g.level.Hash(), int(g.options.Mode), stage)
	g.maze = rules.NewMaze(g.level)
	g.spam = rules.NewCellSet(g.maze)
	g.unserved, g.eaten = g.level.Food, 0
	for _, c := range g.level.FixedFood() {
		g.spam.Add(c)
	}
	g.placeCentipede()
}

// placeCentipede begins a life. The spam stays, except that a morsel on the start is served again elsewhere.
func (g *Game) placeCentipede() {
	start := g.level.Starts()[0]
	g.phase, g.guard = Running, unguarded
	g.body = rules.NewBody(g.maze, start.Cell, start.Ahead)
	g.heading = start.Ahead
	g.owed = startLength - 1
	if g.spam.Remove(start.Cell) {
		g.unserved++
	}
	g.free = g.maze.Reachable(start.Cell)
	g.free.Remove(start.Cell)
	for i := range g.spam.Len() {
		g.free.Remove(g.spam.At(i))
	}
	// Classic shows the whole centipede from the start.
	for g.options.Mode == Classic && g.owed > 0 {
		g.move(g.body.Head().Toward(g.heading))
	}
	g.serve()
}

// serve puts out spam while there is room. With none to eat and none to put
// out, either the quota is met or the maze is full, and both clear it.
func (g *Game) serve() {
	for g.spam.Len() < morselsAtOnce && g.unserved > 0 && g.free.Len() > 0 {
		at, _ := g.free.Take(&g.random)
		g.spam.Add(at)
		g.unserved--
	}
	if g.spam.Len() > 0 {
		return
	}
	g.phase = Cleared
	if g.stage == len(g.options.Levels)-1 {
		g.phase, g.standing.Outcome = Over, rules.Win
	}
}
