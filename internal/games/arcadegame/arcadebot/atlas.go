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

// atlas knows the distances on a board with no snake on it, and judges positions by them.
type atlas struct {
	level  *rules.Level
	from   [(arcade.Brass | arcade.Silver) + 1]distances // for each state of the doors
	routes map[routeKey]int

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

func (a *atlas) open(g *arcade.Game) {
	if a.level != g.Level() {
		*a = atlas{level: g.Level(), routes: map[routeKey]int{}}
	}
}

func (a *atlas) index(c rules.Cell) int { return c.Row*a.level.Cols + c.Col }

// stepsFrom is worked out when first wanted.
func (a *atlas) stepsFrom(g *arcade.Game, start rules.Cell) []uint8 {
	table := &a.from[g.Keys()]
	if table.search == nil {
		*table = distances{newSearch(g), make([][]uint8, len(a.level.Tiles))}
	}
	if steps := table.steps[a.index(start)]; steps != nil {
		return steps
	}
	steps := slices.Repeat([]uint8{unreachable}, len(a.level.Tiles))
	steps[a.index(start)] = 0
	table.search.Start(start, search.AnyWay)
	for c, distance := range table.search.Reached {
		steps[a.index(c)] = uint8(min(distance, unreachable-1))
	}
	table.steps[a.index(start)] = steps
	return steps
}

// route is the length of the shortest web that joins all the food and keys. No
// tour is shorter, and it grows when a line leaves stragglers behind.
func (a *atlas) route(g *arcade.Game) (length int) {
	key := routeKey{doors: g.Keys()}
	a.cells = a.cells[:0]
	for _, cells := range [...]*arcade.Cells{g.Food(), g.LooseKeys()} {
		for c := range cells.All() {
			a.cells = append(a.cells, c)
			key.food = (key.food ^ key.food>>29 ^ uint64(a.index(c)+1)) * 0x9e3779b97f4a7c15
		}
	}
	if length, known := a.routes[key]; known || len(a.cells) == 0 {
		return length
	}
	// Prim's method. The cells that are left stay at the front.
	a.gaps = a.gaps[:0]
	for range a.cells {
		a.gaps = append(a.gaps, unreachable)
	}
	for left, joined := len(a.cells)-1, a.cells[len(a.cells)-1]; left > 0; left-- {
		steps, nearest := a.stepsFrom(g, joined), 0
		for i, c := range a.cells[:left] {
			a.gaps[i] = min(a.gaps[i], int(steps[a.index(c)]))
			if a.gaps[i] < a.gaps[nearest] {
				nearest = i
			}
		}
		if a.gaps[nearest] == unreachable {
			a.gaps[nearest] = lockedAway
		}
		length, joined = length+a.gaps[nearest], a.cells[nearest]
		a.cells[nearest], a.gaps[nearest] = a.cells[left-1], a.gaps[left-1]
	}
	if len(a.routes) >= routesToKeep {
		clear(a.routes)
	}
	a.routes[key] = length
	return length
}

// nearest is the steps from a cell to the nearest food or key, or with none of those, to a gap in the ring round the boss.
func (a *atlas) nearest(g *arcade.Game, from rules.Cell) int {
	steps, least := a.stepsFrom(g, from), uint8(unreachable)
	for _, cells := range [...]*arcade.Cells{g.Food(), g.LooseKeys()} {
		for c := range cells.All() {
			least = min(least, steps[a.index(c)])
		}
	}
	if boss := g.Boss(); boss.Alive() && !boss.Armoured && least == unreachable {
		for _, c := range ringAround(bossLair(boss)) {
			if isOpenCell(g, c) {
				least = min(least, steps[a.index(c)])
			}
		}
	}
	return min(int(least), 4*lockedAway)
}

// worth guesses what a game will have scored by the end of its level, give or take a constant.
func (a *atlas) worth(g *arcade.Game, route int) int {
	near, chain := a.nearest(g, head(g).Cell), g.Chain()
	if canReverse(g) {
		near = min(near, 3+a.nearest(g, g.Body().At(g.Body().Len()-1).Cell))
	}
	worth := g.Tally().Points + perFood*g.Left() - perStep*(near+g.Motion().Left) - perKey*g.LooseKeys().Len()
	if g.Options().Mode == arcade.Campaign {
		worth -= perStep * route
	} else {
		worth = g.Tally().Points + 10*perStep*g.Tally().Eaten - perStep*(near+g.Motion().Left+route/2)
	}
	if near+g.Motion().Left > chain.Left+1 {
		worth -= brokenChain
	} else {
		short := arcade.MaxMultiplier - chain.Multiplier()
		worth -= 5 * short * (short - 1)
	}
	if pickup := g.Pickup(); pickup.Left > 0 {
		worth += max(300-perStep*int(a.stepsFrom(g, head(g).Cell)[a.index(pickup.Cell)]), 0)
	}
	return worth + a.bossWorth(g)
}

func (a *atlas) bossWorth(g *arcade.Game) (worth int) {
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
