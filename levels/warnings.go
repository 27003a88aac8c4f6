package levels

import (
	"fmt"
	"slices"

	"snakepit/rules"
)

// Warnings lists what spoils a level that Check lets through.
func Warnings(l *rules.Level) []Flaw {
	if l.FoodCount() == 0 {
		return []Flaw{{Cause: "no food, so there is nothing to play for: add @ to the map, or raise food"}}
	}
	starts := l.Starts()
	if len(starts) == 0 {
		return nil
	}
	maze := rules.NewMaze(l)
	if stuck := stuckHeads(l, maze); len(stuck) > 0 {
		return stuck
	}
	reached := reachable(l, maze, starts[0].Cell)
	if flaws := foodInDeadEnds(l, maze, reached); len(flaws) > 0 {
		return flaws
	}
	return foodWithNoWayOut(l, maze, reached)
}

func stuckHeads(l *rules.Level, maze *rules.Maze) (flaws []Flaw) {
	for seat, head := range l.Starts() {
		canMove := false
		for d := range rules.DirCount {
			to, open := maze.Next(head.Cell, d)
			// Only a centipede can set off backwards. The other heads are Party's, where gates and doors are floor.
			canFace := d != head.Behind || l.Game == rules.ForSpampede
			if open && canFace && (seat > 0 || opensWithoutKey(l.At(to), d)) {
				canMove = true
			}
		}
		if !canMove {
			flaws = append(flaws, Flaw{head.Cell, "this head cannot move: open a way ahead of it or to one side"})
		}
	}
	return flaws
}

// foodWithNoWayOut finds food that gates cut off from the rest, so that going on from it costs a life.
func foodWithNoWayOut(l *rules.Level, maze *rules.Maze, reached *rules.CellSet) []Flaw {
	places := foodPlaces(l, maze, reached)
	if len(places) == 0 {
		return nil
	}
	// If every place leads to the first and back, each leads to every other.
	first := places[0]
	fromFirst := walk(maze, first, func(_, to rules.Cell, d rules.Dir) bool {
		return reached.Has(to) && gateAllows(l.At(to), d)
	})
	toFirst := walk(maze, first, func(from, to rules.Cell, d rules.Dir) bool {
		return reached.Has(to) && gateAllows(l.At(from), d.Opposite())
	})
	for _, place := range places {
		switch {
		case !toFirst.Has(place):
			return []Flaw{noWayOut(l, place)}
		case !fromFirst.Has(place):
			return []Flaw{noWayOut(l, first)}
		}
	}
	return nil
}

func noWayOut(l *rules.Level, at rules.Cell) Flaw {
	if isFood(l.At(at)) {
		return Flaw{at, "food with no way out: no way leads from here to the rest of the food. Add a way back"}
	}
	return Flaw{at, "random food may lie here, with no way out to the rest of the food. Add a way back"}
}

func isFood(tile rules.Tile) bool { return tile == rules.Food || tile == rules.GuardedFood }

// foodPlaces lists the fixed food in reach, and then the cells where random food may be put.
func foodPlaces(l *rules.Level, maze *rules.Maze, reached *rules.CellSet) []rules.Cell {
	places := slices.DeleteFunc(l.Find(isFood), func(at rules.Cell) bool { return !reached.Has(at) })
	if l.Food > 0 {
		floor := walk(maze, l.Starts()[0].Cell, func(_, to rules.Cell, d rules.Dir) bool { return opensWithoutKey(l.At(to), d) })
		for i := range floor.Len() {
			places = append(places, floor.At(i))
		}
	}
	return places
}

func foodInDeadEnds(l *rules.Level, maze *rules.Maze, reached *rules.CellSet) []Flaw {
	if !l.Game.Includes(rules.ForSnake) {
		return nil
	}
	trap := deadEnds(maze, reached)
	food := slices.DeleteFunc(l.Find(isFood), func(at rules.Cell) bool { return !trap.Has(at) })
	if len(food) == 0 {
		return nil
	}
	where := "this cell"
	if len(food) > 1 {
		where = fmt.Sprintf("this cell or %d more like it", len(food)-1)
	}
	return []Flaw{{food[0], "food in a dead end: Snake Pit cannot leave " + where + ". Open a way through, or set game: spampede"}}
}

// deadEnds finds the cells that only turning back would lead out of.
func deadEnds(m *rules.Maze, reached *rules.CellSet) *rules.CellSet {
	dead := rules.NewCellSet(m)
	for i := range m.Size() {
		// Closing the end of a passage makes an end of the cell before it.
		for at := m.Cell(i); !dead.Has(at); {
			exits, next := 0, at
			for d := range rules.DirCount {
				if to, open := m.Next(at, d); open && reached.Has(to) && !dead.Has(to) {
					exits, next = exits+1, to
				}
			}
			if exits > 1 {
				break
			}
			dead.Add(at)
			at = next
		}
	}
	return dead
}
