package levels

import (
	"fmt"
	"slices"

	"snakepit/rules"
)

// Each of the ten digits names one pair.
const maxPortals = 20

// Flaw is something wrong with a map, at a cell.
type Flaw struct {
	rules.Cell
	Cause string
}

// Check lists what makes a map unplayable.
func Check(l *rules.Level) []Flaw {
	flaws := append(unpairedPortals(l), blindGaps(l)...)
	starts := l.Starts()
	if len(starts) == 0 {
		return append(flaws, Flaw{Cause: "no head: mark the start with >, <, ^ or v"})
	}
	// Linking a map flooded with portals is slow, and it has flaws enough.
	if len(l.Find(rules.Tile.IsPortal)) > 2*maxPortals {
		return flaws
	}
	reachable := rules.NewMaze(l).Reachable(starts[0].Cell)
	for _, food := range l.FixedFood() {
		if !reachable.Has(food) {
			flaws = append(flaws, Flaw{food, "unreachable food: no way leads here from the head"})
		}
	}
	return flaws
}

func unpairedPortals(l *rules.Level) []Flaw {
	portals := l.Find(rules.Tile.IsPortal)
	uses := map[rules.Tile]int{}
	for _, at := range portals {
		uses[l.At(at)]++
	}
	var flaws []Flaw
	for _, at := range portals {
		if digit := l.At(at); uses[digit] != 2 {
			flaws = append(flaws, Flaw{at, fmt.Sprintf("unpaired portal: the map has %d of '%c', and needs 2", uses[digit], digit)})
		}
	}
	return flaws
}

// blindGaps finds openings in the outer wall that would wrap into a wall.
func blindGaps(l *rules.Level) []Flaw {
	var flaws []Flaw
	facing := func(a, b rules.Cell) {
		if l.At(a) == rules.Wall {
			a, b = b, a
		}
		flaw := Flaw{a, "a gap that faces a wall: close it, or open the edge opposite"}
		// A corner lies on two edges, and is still one flaw.
		if l.At(a) != rules.Wall && l.At(b) == rules.Wall && !slices.Contains(flaws, flaw) {
			flaws = append(flaws, flaw)
		}
	}
	for row := range l.Rows {
		facing(rules.Cell{Row: row}, rules.Cell{Row: row, Col: l.Cols - 1})
	}
	for col := range l.Cols {
		facing(rules.Cell{Col: col}, rules.Cell{Row: l.Rows - 1, Col: col})
	}
	return flaws
}
