package arcade

import "snakepit/rules"

// The length of a Daily, and what a crash takes off it, in milliseconds.
const (
	DailyTime    = 180_000
	CrashPenalty = 5_000
)

const (
	dailyRows, dailyCols = 17, 32
	dailyLength          = 32 // the snake grows no longer
	dailySpeedUp         = 6  // milliseconds off a step, for each link of the multiplier
)

// TimeLeft is the milliseconds that a Daily has to run.
func (g *Game) TimeLeft() int { return max(DailyTime-g.time-CrashPenalty*g.tally.Crashes, 0) }

// dailyLevel makes a board from a date: blocks mirrored into all four quarters,
// each far enough from the rest that there is no dead end, and gaps in the walls.
func dailyLevel(day int) *rules.Level {
	random := rules.NewRand(uint64(day), rules.LevelHash{}, int(Daily))
	l := room(dailyRows, dailyCols, true)
	l.Name = "Daily"
	l.World = rules.Garden + rules.World(random.Intn(3))
	l.Interval, l.Growth = 160, 1
	mirror := func(a Area, tile rules.Tile) {
		for i := range a.Rows * a.Cols {
			c := a.cell(i)
			for _, row := range [...]int{c.Row, l.Rows - 1 - c.Row} {
				l.Tiles[row*l.Cols+c.Col] = tile
				l.Tiles[row*l.Cols+l.Cols-1-c.Col] = tile
			}
		}
	}
	shapes := []Area{{Rows: 1, Cols: 5}, {Rows: 1, Cols: 3}, {Rows: 2, Cols: 2}, {Rows: 3, Cols: 1}, {Rows: 2, Cols: 3}, {Rows: 1, Cols: 1}}
	for range 12 {
		shape := oneOf(&random, shapes...)
		// The middle rows stay clear for the start.
		shape.Corner = rules.Cell{Row: 3 + random.Intn(l.Rows/2-3-shape.Rows), Col: 3 + random.Intn(l.Cols/2-3-shape.Cols)}
		if isClearAround(l, shape) {
			mirror(shape, rules.Wall)
		}
	}
	// Most days have gaps in the side walls, and most in the top and bottom.
	if random.Intn(3) > 0 {
		mirror(Area{rules.Cell{Row: 1 + random.Intn(6)}, 3, 1}, rules.Floor)
	}
	if random.Intn(3) > 0 {
		mirror(Area{rules.Cell{Col: 2 + random.Intn(11)}, 1, 4}, rules.Floor)
	}
	l.Tiles[l.Rows/2*l.Cols+3] = rules.HeadTile(rules.East)
	return l
}

// oneOf picks at random, with one draw from the generator.
func oneOf[T any](random *rules.Rand, choices ...T) T { return choices[random.Intn(len(choices))] }

func isClearAround(l *rules.Level, a Area) bool {
	const margin = 2
	for row := a.Corner.Row - margin; row < a.Corner.Row+a.Rows+margin; row++ {
		for col := a.Corner.Col - margin; col < a.Corner.Col+a.Cols+margin; col++ {
			if l.At(rules.Cell{Row: row, Col: col}) == rules.Wall {
				return false
			}
		}
	}
	return true
}

// layTrail lays a line of apples that begins a dash or less from where the last
// ended. It takes no notice of the snake, so everyone gets the same trails.
func (g *Game) layTrail() {
	const length, nearest, furthest = 12, 4, 8
	var at spot
	for gap := 0; gap < nearest || gap > furthest; {
		at = oneOf(&g.random, g.board.floor...)
		gap = at.cell().Distance(g.trailEnd.cell())
	}
	g.announce(TrailLaid, at, 0)
	g.addFood(at)
	d := rules.Dir(g.random.Intn(int(rules.DirCount)))
	for tries := 0; g.foodOut < length && tries < length; tries++ {
		for run := 3 + g.random.Intn(4); run > 0 && g.foodOut < length && g.extendsTrail(at, d); run-- {
			at = g.next(at, d)
			g.addFood(at)
		}
		d = oneOf(&g.random, d.Right(), d.Left())
	}
	g.trailEnd = at
}

// extendsTrail reports whether a step leads to a cell that touches no other part of the trail.
func (g *Game) extendsTrail(from spot, d rules.Dir) bool {
	to := g.next(from, d)
	if to == nowhere || g.food.has(to) {
		return false
	}
	for _, beside := range g.board.steps[to] {
		if beside != nowhere && beside != from && g.food.has(beside) {
			return false
		}
	}
	return true
}
