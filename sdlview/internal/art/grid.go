package art

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// Grid places a board's cells on the canvas.
type Grid struct {
	X, Y int
	Size int // of a cell
}

// GridIn centres a board in an area, on whole multiples of 5 so that its tiles
// meet exactly at every scale.
func GridIn(area gfx.Rect, rows, cols, size int) Grid {
	r := area.Centred(cols*size, rows*size)
	if size%5 != 0 {
		return Grid{r.X, r.Y, size}
	}
	return Grid{r.X / 5 * 5, r.Y / 5 * 5, size}
}

const largestCell = 4 * Tile

// GridFilling is the largest grid for a board in an area, with cells a multiple of 5 pixels wide.
func GridFilling(area gfx.Rect, rows, cols int) Grid {
	size := min(area.W/cols, area.H/rows, largestCell)
	return GridIn(area, rows, cols, max(size/5*5, 5))
}

// GridFitting is GridFilling to the last pixel, for a board that would lose too much by rounding its cells down.
func GridFitting(area gfx.Rect, rows, cols int) Grid {
	return GridIn(area, rows, cols, max(min(area.W/cols, area.H/rows, largestCell), 1))
}

// Rect is where a cell is.
func (g Grid) Rect(c rules.Cell) gfx.Rect {
	return gfx.R(g.X+c.Col*g.Size, g.Y+c.Row*g.Size, g.Size, g.Size)
}

// Area is where a board of some size is.
func (g Grid) Area(rows, cols int) gfx.Rect { return gfx.R(g.X, g.Y, cols*g.Size, rows*g.Size) }
