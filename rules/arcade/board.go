package arcade

import (
	"slices"

	"snakepit/rules"
)

// Keys is a set of the keys that have been taken.
type Keys uint8

// The keys.
const (
	Brass Keys = 1 << iota
	Silver
)

// KeyFor is the key that a tile is, or that opens it, or 0.
func KeyFor(tile rules.Tile) Keys {
	switch tile {
	case rules.BrassKey, rules.BrassDoor:
		return Brass
	case rules.SilverKey, rules.SilverDoor:
		return Silver
	}
	return 0
}

// board is what never changes in a level. Copies of a game share it.
type board struct {
	level *rules.Level
	steps [][rules.DirCount]spot // where each step leads, through edges, portals and gates
	doors []Keys                 // for each cell, the key that it needs
	floor []spot                 // where random things may be put

	start       rules.Segment
	bonusSpots  []rules.Cell
	bonusKinds  []rules.Bonus
	lairs       []rules.Cell
	keys        Cells
	foodCount   int
	chainLength int // in beats

	// Only a Daily with a twist has these.
	recipe  *recipe
	outside Cells // the floor as a set: all that is outside the vault
	plain   Cells // where a trail may lie
	hoard   Cells // the vault's apples
}

func newBoard(l *rules.Level, chainLength int) *board {
	b := &board{
		level:       l,
		steps:       make([][rules.DirCount]spot, l.Rows*maxCols),
		doors:       make([]Keys, l.Rows*maxCols),
		start:       l.Starts()[0],
		bonusSpots:  l.Cells(rules.BonusSpot),
		lairs:       l.Cells(rules.Lair),
		keys:        cellsOf(append(l.Cells(rules.BrassKey), l.Cells(rules.SilverKey)...)),
		foodCount:   l.FoodCount(),
		chainLength: chainLength,
	}
	maze := rules.NewMaze(l)
	for i, tile := range l.Tiles {
		from := maze.Cell(i)
		if tile == rules.BrassDoor || tile == rules.SilverDoor {
			b.doors[spotOf(from)] = KeyFor(tile)
		}
		for d := range rules.DirCount {
			to, open := maze.Next(from, d)
			b.steps[spotOf(from)][d] = nowhere
			if way, isGate := l.At(to).Gate(); open && (!isGate || way == d) {
				b.steps[spotOf(from)][d] = spotOf(to)
			}
		}
	}
	b.findFloor()
	for bonus := rules.Shrink; bonus <= rules.ExtraLife; bonus <<= 1 {
		if l.Bonuses&bonus != 0 {
			b.bonusKinds = append(b.bonusKinds, bonus)
		}
	}
	if len(b.bonusSpots) > 0 {
		b.bonusKinds = slices.Insert(b.bonusKinds, 0, Golden)
	}
	return b
}

// findFloor lists the cells that the head can reach with no key.
func (b *board) findFloor() {
	var seen Cells
	b.floor = []spot{spotOf(b.start.Cell)}
	seen.add(b.floor[0])
	for i := 0; i < len(b.floor); i++ {
		for _, to := range b.steps[b.floor[i]] {
			if to != nowhere && b.doors[to] == 0 && !seen.has(to) {
				seen.add(to)
				b.floor = append(b.floor, to)
			}
		}
	}
}

// next is where a step leads, with the doors as they stand.
func (g *Game) next(from spot, d rules.Dir) spot {
	to := g.board.steps[from][d]
	if to == nowhere || g.board.doors[to]&^g.keys != 0 {
		return nowhere
	}
	return to
}

// Next is where a step from a cell leads, and whether walls, gates and doors allow it.
func (g *Game) Next(from rules.Cell, d rules.Dir) (rules.Cell, bool) {
	to := g.next(spotOf(from), d)
	return to.cell(), to != nowhere
}

// inFront is where the head's next step leads.
func (g *Game) inFront() spot { return g.next(g.body.head().at, g.heading) }

// isVacant reports whether neither the player nor a creature is on a cell.
func (g *Game) isVacant(s spot) bool { return !g.body.cells.has(s) && g.creatureAt(s) == nil }

// freeSpot picks a cell at random that is allowed, and that has nothing on it.
func (g *Game) freeSpot(allowed func(spot) bool) spot {
	floor := g.board.floor
	// Guess at random, which is fair and quick. If the board is so crowded
	// that every guess fails, go through the whole floor from one more guess.
	const guesses = 32
	first := 0
	for try := range guesses + len(floor) {
		if try <= guesses {
			first = g.random.Intn(len(floor))
		}
		s := floor[(first+max(try-guesses, 0))%len(floor)]
		if !g.food.has(s) && !g.looseKeys.has(s) && g.isVacant(s) && allowed(s) {
			return s
		}
	}
	return nowhere
}

func anywhere(spot) bool { return true }
