package levels

import (
	"fmt"
	"slices"

	"snakepit/rules"
)

// Warnings lists what spoils a level that Check lets through.
func Warnings(l *rules.Level) []Flaw {
	food := l.FixedFood()
	if l.FoodCount() == 0 {
		return []Flaw{{Cause: "no food, so there is nothing to play for: add @ to the map, or raise food"}}
	}
	if !l.Game.Includes(rules.ForSnake) {
		return nil
	}
	trap := deadEnds(rules.NewMaze(l))
	food = slices.DeleteFunc(food, func(at rules.Cell) bool { return !trap.Has(at) })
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
func deadEnds(m *rules.Maze) *rules.CellSet {
	dead := rules.NewCellSet(m)
	for i := range m.Size() {
		// Closing the end of a passage makes an end of the cell before it.
		for at := m.Cell(i); !dead.Has(at); {
			exits, next := 0, at
			for d := range rules.DirCount {
				if to, open := m.Next(at, d); open && !dead.Has(to) {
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
