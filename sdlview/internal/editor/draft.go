// Package editor is the level editor, and the list of the player's own levels.
package editor

import (
	"slices"

	"snakepit/levels"
	"snakepit/rules"
)

const (
	smallestSide = 5
	undoDepth    = 200
)

// draft is a level being edited, with its history. Each edit makes a new
// level, so one that is being saved or played is never changed.
type draft struct {
	level        *rules.Level
	flaws        []levels.Finding
	past, future []*rules.Level
	stroking     bool // further edits join the last one's undo step
}

func (d *draft) show(level *rules.Level) { d.level, d.flaws = level, levels.Examine(level) }

// edit changes a copy of the level, and keeps it if it differs.
func (d *draft) edit(change func(*rules.Level)) bool {
	edited := *d.level
	edited.Tiles = slices.Clone(edited.Tiles)
	change(&edited)
	if same(&edited, d.level) {
		return false
	}
	if !d.stroking {
		d.past = append(d.past[max(len(d.past)-undoDepth, 0):], d.level)
	}
	d.future = nil
	d.show(&edited)
	return true
}

// same compares two levels whole. The hash alone covers only what affects play.
func same(a, b *rules.Level) bool {
	if a == b {
		return true
	}
	sameWords := a.Name == b.Name && a.Author == b.Author && a.Hint == b.Hint
	sameGoals := a.Silver == b.Silver && a.Gold == b.Gold
	return sameWords && sameGoals && a.Hash() == b.Hash()
}

func (d *draft) undo() { d.restore(&d.past, &d.future) }
func (d *draft) redo() { d.restore(&d.future, &d.past) }

// restore shows the last level of one stack, and puts the present level on the other.
func (d *draft) restore(from, to *[]*rules.Level) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	*to = append(*to, d.level)
	d.show((*from)[last])
	*from = (*from)[:last]
	d.stroking = false
}

// paint uses a tool on a cell. Until the stroke ends, it all undoes as one.
func (d *draft) paint(t tool, at rules.Cell) {
	changed := d.edit(func(l *rules.Level) { l.Tiles[at.Row*l.Cols+at.Col] = tileFor(t, l, at) })
	if changed {
		d.stroking = true
	}
}

// spread paints a cell unless it has the tool's tile already, which painting again would turn or recolour.
func (d *draft) spread(t tool, at rules.Cell) {
	if !slices.Contains(t.tiles(), d.level.At(at)) {
		d.paint(t, at)
	}
}

// resize adds or removes rows and columns just inside the last, so that the outer wall stays whole.
func resize(l *rules.Level, rows, cols int) {
	rows = min(max(rows, min(smallestSide, l.Rows)), levels.MaxRows)
	cols = min(max(cols, min(smallestSide, l.Cols)), levels.MaxCols)
	// source is the row or column of the old map that one of the new map is copied from.
	source := func(i, size, oldSize int) (old int, isNew bool) {
		if i == size-1 {
			return oldSize - 1, false
		}
		return min(i, oldSize-1), i >= oldSize-1
	}
	tiles := slices.Repeat([]rules.Tile{rules.Floor}, rows*cols)
	for i := range tiles {
		row, col := i/cols, i%cols
		oldRow, newRow := source(row, rows, l.Rows)
		oldCol, newCol := source(col, cols, l.Cols)
		tile := l.At(rules.Cell{Row: oldRow, Col: oldCol})
		onEdge := row == 0 || row == rows-1 || col == 0 || col == cols-1
		if (!newRow && !newCol) || (onEdge && tile == rules.Wall) {
			tiles[i] = tile
		}
	}
	l.Rows, l.Cols, l.Tiles = rows, cols, tiles
}
