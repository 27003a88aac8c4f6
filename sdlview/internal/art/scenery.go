package art

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// Scenery is a level's floor, and all on it that never changes.
type Scenery struct {
	Grid
	World *World
	layer *gfx.Layer
}

// Scenery lays out a level in a world.
func (s *Set) Scenery(l *rules.Level, world *World, grid Grid) *Scenery {
	return &Scenery{grid, world, gfx.NewLayer(func(canvas *gfx.Canvas) {
		for row := 0; row < l.Rows; row += 2 {
			for col := 0; col < l.Cols; col += 2 {
				c := rules.Cell{Row: row, Col: col}
				variant, at := floorVariant(c), grid.Rect(c)
				if col == l.Cols-1 {
					variant |= floorOneColumn
				}
				if row == l.Rows-1 {
					variant |= floorOneRow
				}
				canvas.Sprite(world.Floor, variant, gfx.R(at.X, at.Y, 2*at.W, 2*at.H))
			}
		}
		for _, c := range l.Find(func(t rules.Tile) bool { return t == rules.Wall }) {
			canvas.Sprite(world.Wall, wallVariant(l, c), grid.Rect(c))
		}
		for _, c := range l.Find(rules.Tile.IsPortal) {
			canvas.Sprite(s.Portal, uint32(l.At(c)-'0'), grid.Rect(c))
		}
		for _, c := range l.Find(isFixedFitting) {
			canvas.Sprite(s.Fitting, uint32(l.At(c)), grid.Rect(c))
		}
	})}
}

// isFixedFitting leaves out keys and doors, which vanish in play.
func isFixedFitting(t rules.Tile) bool {
	_, isGate := t.Gate()
	return isGate || t == rules.BonusSpot
}

// Draw adds the scenery to a picture.
func (s *Scenery) Draw(c *gfx.Canvas) { c.Layer(s.layer) }

// Walled is an empty level with a wall around it, for posters.
func Walled(rows, cols int) *rules.Level {
	l := &rules.Level{Rows: rows, Cols: cols, Tiles: make([]rules.Tile, rows*cols)}
	for i := range l.Tiles {
		l.Tiles[i] = rules.Floor
		row, col := i/cols, i%cols
		if row == 0 || row == rows-1 || col == 0 || col == cols-1 {
			l.Tiles[i] = rules.Wall
		}
	}
	return l
}
