package arcade

import (
	"slices"

	"snakepit/rules"
)

const (
	endlessRows, endlessCols = 11, 21
	// One apple at a time is a long way off, so the chain waits longer.
	endlessChainBeats  = 22
	endlessGoldenEvery = 7
	endlessFastest     = 90
)

// room is an empty level, walled or open.
func room(rows, cols int, walled bool) *rules.Level {
	l := &rules.Level{Game: rules.ForSnake, Rows: rows, Cols: cols, Tiles: slices.Repeat([]rules.Tile{rules.Floor}, rows*cols)}
	for i := range l.Tiles {
		row, col := i/cols, i%cols
		if walled && (row == 0 || row == rows-1 || col == 0 || col == cols-1) {
			l.Tiles[i] = rules.Wall
		}
	}
	return l
}

func endlessLevel(wrap bool) *rules.Level {
	l := room(endlessRows, endlessCols, !wrap)
	l.Name, l.World = "Endless", rules.Garden
	l.Interval, l.Growth = 190, 1
	l.Food = 2 * len(l.Tiles) // more than can ever be eaten
	l.Tiles[endlessRows/2*endlessCols+4] = rules.HeadTile(rules.East)
	return l
}

// endlessInterval quickens fast at first, and ever more slowly.
func endlessInterval(first, eaten int) int {
	const halfway = 40
	return endlessFastest + (first-endlessFastest)*halfway/(halfway+eaten)
}
