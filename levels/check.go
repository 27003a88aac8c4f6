package levels

import (
	"slices"

	"snakepit/internal/words"
	"snakepit/rules"
)

// Each of the ten digits names one pair.
const maxPortals = 20

// This leaves the rules room for three rivals, and the hunters that a boss lets out.
const maxCreatures = 15

// Flaw is something wrong with a map, at a cell.
type Flaw struct {
	rules.Cell
	Cause string
}

// Finding is a Flaw whose cause is not yet in any language. It prints as English.
type Finding struct {
	rules.Cell
	Cause error
}

// Check lists what makes a map unplayable.
func Check(l *rules.Level) []Flaw {
	var flaws []Flaw
	for _, found := range Examine(l) {
		flaws = append(flaws, Flaw{found.Cell, found.Cause.Error()})
	}
	return flaws
}

// Examine is Check, with causes that the window can translate.
func Examine(l *rules.Level) []Finding {
	flaws := slices.Concat(unpairedPortals(l), blindGaps(l), crampedLairs(l), crowds(l))
	starts := l.Starts()
	if len(starts) == 0 {
		return append(flaws, Finding{Cause: words.Say("no head: mark the start with >, <, ^ or v")})
	}
	// A map with this many portals has unpaired ones already, and making its maze would be slow.
	if len(l.Find(rules.Tile.IsPortal)) > 2*maxPortals {
		return flaws
	}
	reached := reachable(l, rules.NewMaze(l), starts[0].Cell)
	for _, food := range append(l.FixedFood(), l.Cells(rules.GuardedFood)...) {
		if !reached.Has(food) {
			flaws = append(flaws, Finding{food, words.Say("unreachable food: no way leads here from the head")})
		}
	}
	for _, lair := range l.Cells(rules.Lair) {
		if !reached.Has(lair) {
			flaws = append(flaws, Finding{lair, words.Say("an unreachable lair: no way leads here from the head")})
		}
	}
	keys := append(l.Cells(rules.BrassKey), l.Cells(rules.SilverKey)...)
	if l.Boss == rules.Sphinx && len(l.Cells(rules.Lair)) > 0 && len(keys) > 0 && !slices.ContainsFunc(keys, reached.Has) {
		flaws = append(flaws, Finding{keys[0], words.Say("an unreachable key: the Sphinx cannot be hurt until one is taken")})
	}
	return flaws
}

// reachable is the cells that some walk from start visits, through gates the right way and doors whose keys it finds.
func reachable(l *rules.Level, maze *rules.Maze, start rules.Cell) *rules.CellSet {
	hasBrass, hasSilver := false, false
	for {
		seen := walk(maze, start, func(_, to rules.Cell, d rules.Dir) bool {
			tile := l.At(to)
			return gateAllows(tile, d) && (hasBrass || tile != rules.BrassDoor) && (hasSilver || tile != rules.SilverDoor)
		})
		brass := slices.ContainsFunc(l.Cells(rules.BrassKey), seen.Has)
		silver := slices.ContainsFunc(l.Cells(rules.SilverKey), seen.Has)
		if brass == hasBrass && silver == hasSilver {
			return seen
		}
		hasBrass, hasSilver = brass, silver
	}
}

// walk is the cells that allowed steps lead to from start, nearest first.
func walk(maze *rules.Maze, start rules.Cell, allowed func(from, to rules.Cell, d rules.Dir) bool) *rules.CellSet {
	seen := rules.NewCellSet(maze)
	seen.Add(start)
	for i := 0; i < seen.Len(); i++ {
		for d := range rules.DirCount {
			if to, open := maze.Next(seen.At(i), d); open && allowed(seen.At(i), to, d) {
				seen.Add(to)
			}
		}
	}
	return seen
}

// gateAllows reports whether a tile is no gate, or one that can be entered that way.
func gateAllows(tile rules.Tile, d rules.Dir) bool {
	way, isGate := tile.Gate()
	return !isGate || way == d
}

// opensWithoutKey reports whether a step can enter a tile before any key is taken.
func opensWithoutKey(tile rules.Tile, d rules.Dir) bool {
	return gateAllows(tile, d) && tile != rules.BrassDoor && tile != rules.SilverDoor
}

func crampedLairs(l *rules.Level) (flaws []Finding) {
	for _, lair := range l.Cells(rules.Lair) {
		east := lair.Toward(rules.East)
		room := []rules.Cell{east, lair.Toward(rules.South), east.Toward(rules.South)}
		if slices.ContainsFunc(room, func(c rules.Cell) bool { return l.At(c) != rules.Floor }) {
			flaws = append(flaws, Finding{lair, words.Say("a cramped lair: the boss needs bare floor to its right and below it, two cells by two")})
		}
	}
	return flaws
}

func crowds(l *rules.Level) []Finding {
	if creatures := l.Find(rules.Tile.IsCreature); len(creatures) > maxCreatures {
		return []Finding{{creatures[maxCreatures], words.Say("too many creatures: a map may have %d", maxCreatures)}}
	}
	return nil
}

func unpairedPortals(l *rules.Level) []Finding {
	portals := l.Find(rules.Tile.IsPortal)
	uses := map[rules.Tile]int{}
	for _, at := range portals {
		uses[l.At(at)]++
	}
	var flaws []Finding
	for _, at := range portals {
		if digit := l.At(at); uses[digit] != 2 {
			// Translators: %s is the digit that marks both ends of a portal.
			flaws = append(flaws, Finding{at, words.Say("unpaired portal: the map has %d of '%s', and needs 2", uses[digit], string(rune(digit)))})
		}
	}
	return flaws
}

// blindGaps finds openings in the outer wall that would wrap into a wall.
func blindGaps(l *rules.Level) []Finding {
	var flaws []Finding
	facing := func(a, b rules.Cell) {
		if l.At(a) == rules.Wall {
			a, b = b, a
		}
		// A corner lies on two edges, and is still one flaw.
		listed := slices.ContainsFunc(flaws, func(f Finding) bool { return f.Cell == a })
		if l.At(a) != rules.Wall && l.At(b) == rules.Wall && !listed {
			flaws = append(flaws, Finding{a, words.Say("a gap that faces a wall: close it, or open the edge opposite")})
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
