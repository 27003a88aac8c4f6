package arcadebot

import (
	"math"
	"slices"

	"snakepit/internal/games/search"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// What things are worth to the planner, in points.
const (
	perStep      = 22   // of the way still to go
	perFood      = 10   // still to eat: its least, so that eating is never a loss
	perKey       = 1200 // still to fetch
	perBossLife  = 1800
	perRingCell  = 90 // round the boss that the body has yet to fill
	brokenChain  = 280
	lockedAway   = 20 // steps, for food behind a door
	unreachable  = math.MaxUint8
	routesToKeep = 20_000
)

// Judge values positions as Hard does, by the distances on the board with no snake on it. The zero Judge is ready.
type Judge struct {
	level  *rules.Level
	from   [(arcade.Brass | arcade.Silver) + 1]distances // for each state of the doors
	routes map[routeKey]int

	// Scratch space for Route.
	cells []rules.Cell
	gaps  []int
}

type distances struct {
	search *search.Search
	steps  [][]uint8 // from each cell to every other
}

type routeKey struct {
	food  uint64 // a hash
	doors arcade.Keys
}

func (j *Judge) index(c rules.Cell) int { return c.Row*j.level.Cols + c.Col }

// stepsFrom gives the steps from a cell to every other, by index. It searches only the first time.
func (j *Judge) stepsFrom(g *arcade.Game, start rules.Cell) []uint8 {
	table := &j.from[g.Keys()]
	if table.search == nil {
		*table = distances{newSearch(g), make([][]uint8, len(j.level.Tiles))}
	}
	if steps := table.steps[j.index(start)]; steps != nil {
		return steps
	}
	steps := slices.Repeat([]uint8{unreachable}, len(j.level.Tiles))
	steps[j.index(start)] = 0
	table.search.Start(start, search.AnyWay)
	for c, distance := range table.search.Reached {
		steps[j.index(c)] = uint8(min(distance, unreachable-1))
	}
	table.steps[j.index(start)] = steps
	return steps
}

// Route estimates the steps needed to collect all the food and keys, as the length of their
// minimum spanning tree. It is slow, and changes only when points are scored.
func (j *Judge) Route(g *arcade.Game) (length int) {
	if j.level != g.Level() {
		*j = Judge{level: g.Level(), routes: map[routeKey]int{}}
	}
	key := routeKey{doors: g.Keys()}
	j.cells = j.cells[:0]
	for _, cells := range [...]*arcade.Cells{g.Food(), g.LooseKeys()} {
		for c := range cells.All() {
			j.cells = append(j.cells, c)
			key.food = (key.food ^ key.food>>29 ^ uint64(j.index(c)+1)) * 0x9e3779b97f4a7c15
		}
	}
	if length, known := j.routes[key]; known || len(j.cells) == 0 {
		return length
	}
	// Prim's method. The cells not yet joined are at the front, each with its gap to the tree.
	j.gaps = j.gaps[:0]
	for range j.cells {
		j.gaps = append(j.gaps, unreachable)
	}
	joined := j.cells[len(j.cells)-1]
	for left := len(j.cells) - 1; left > 0; left-- {
		steps, nearest := j.stepsFrom(g, joined), 0
		for i, c := range j.cells[:left] {
			j.gaps[i] = min(j.gaps[i], int(steps[j.index(c)]))
			if j.gaps[i] < j.gaps[nearest] {
				nearest = i
			}
		}
		if j.gaps[nearest] == unreachable {
			j.gaps[nearest] = lockedAway
		}
		length += j.gaps[nearest]
		joined = j.cells[nearest]
		j.cells[nearest], j.gaps[nearest] = j.cells[left-1], j.gaps[left-1]
	}
	if len(j.routes) >= routesToKeep {
		clear(j.routes)
	}
	j.routes[key] = length
	return length
}

// nearest is the steps from a cell to the nearest food or key, or with none of those, to a gap in the ring round the boss.
func (j *Judge) nearest(g *arcade.Game, from rules.Cell) int {
	steps, least := j.stepsFrom(g, from), uint8(unreachable)
	for _, cells := range [...]*arcade.Cells{g.Food(), g.LooseKeys()} {
		for c := range cells.All() {
			least = min(least, steps[j.index(c)])
		}
	}
	if boss := g.Boss(); boss.Alive() && !boss.Armoured && least == unreachable {
		for _, c := range ringAround(bossLair(boss)) {
			if isOpenCell(g, c) {
				least = min(least, steps[j.index(c)])
			}
		}
	}
	return min(int(least), 4*lockedAway)
}

// Worth guesses what a game will have scored by the end of its level, give or take a constant.
// The route is what Route gave for it.
func (j *Judge) Worth(g *arcade.Game, route int) int {
	near, chain := j.nearest(g, head(g).Cell), g.Chain()
	if canReverse(g) {
		near = min(near, 3+j.nearest(g, g.Body().At(g.Body().Len()-1).Cell))
	}
	toNextBite := near + g.Motion().Left
	worth := g.Tally().Points - perStep*toNextBite
	if g.Options().Mode == arcade.Campaign {
		worth += perFood*g.Left() - perKey*g.LooseKeys().Len() - perStep*route
	} else { // eating brings more food and a longer route, so each bite must make up for that
		worth += 10*perStep*g.Tally().Eaten - perStep*(route/2)
	}
	if toNextBite > chain.Left+1 {
		worth -= brokenChain
	} else {
		// What the next bites will lose while the multiplier climbs to its top.
		short := arcade.MaxMultiplier - chain.Multiplier()
		worth -= 5 * short * (short - 1)
	}
	if pickup := g.Pickup(); pickup.Left > 0 {
		worth += max(300-perStep*int(j.stepsFrom(g, head(g).Cell)[j.index(pickup.Cell)]), 0)
	}
	return worth + j.bossWorth(g)
}

func (j *Judge) bossWorth(g *arcade.Game) (worth int) {
	boss := g.Boss()
	if !boss.Alive() {
		return 0
	}
	// A hit lets out food and a key, and must not look like a setback for that.
	worth = -(perBossLife+perKey+12*perRingCell)*boss.Health - 2*perStep*g.Guarded().Len()
	if boss.Armoured || g.Food().Len() > 0 {
		return worth - 2*perStep*lockedAway // the way to the boss is still to come
	}
	for _, c := range ringAround(bossLair(boss)) {
		if !isOpenCell(g, c) {
			worth += perRingCell
		}
	}
	return worth
}
