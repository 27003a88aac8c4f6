package dotsview

import (
	"cmp"
	"math"

	"snakepit/rules"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
)

// A click this far beyond the outer dots still counts.
const fieldMargin = 8

func boardArea() gfx.Rect { return gfx.R(10, 10, 520, 520) }

// field places a board's dots on the canvas.
type field struct {
	dots.Board
	corner gfx.Point // the top left dot
	size   int       // of a box
}

// fieldIn centres a board in an area, with boxes of the size asked for if they fit.
// With a size of 0, a board smaller than the default one fills the area.
func fieldIn(area gfx.Rect, board dots.Board, size int) field {
	const defaultSide, defaultBox, largestBox = 8, 50, 160
	if size == 0 && max(board.Rows, board.Cols) >= defaultSide {
		size = defaultBox
	}
	size = cmp.Or(size, largestBox)
	size = min(size, (area.W-40)/board.Cols, (area.H-40)/board.Rows)
	r := area.Centred(board.Cols*size, board.Rows*size)
	return field{board, gfx.Point{X: r.X, Y: r.Y}, size}
}

func (f field) dot(c rules.Cell) gfx.Point {
	return gfx.Point{X: f.corner.X + c.Col*f.size, Y: f.corner.Y + c.Row*f.size}
}

// span is a line as a rectangle with no thickness.
func (f field) span(l dots.Line) gfx.Rect {
	from, vertical := f.Place(l)
	at := f.dot(from)
	if vertical {
		return gfx.R(at.X, at.Y, 0, f.size)
	}
	return gfx.R(at.X, at.Y, f.size, 0)
}

func (f field) box(b dots.Box) gfx.Rect {
	at := f.dot(rules.Cell{Row: int(b) / f.Cols, Col: int(b) % f.Cols})
	return gfx.R(at.X, at.Y, f.size, f.size)
}

// thickness is half a line's width.
func (f field) thickness() int { return min(max(f.size/16, 2), 4) }

// around is the square that reaches so far from a point.
func around(p gfx.Point, reach int) gfx.Rect { return gfx.R(p.X, p.Y, 0, 0).Inset(-reach) }

// nearest finds the line nearest to a point in the field. Lines are numbered
// horizontal first, then from the top, then from the left, which settles ties.
func (f field) nearest(p gfx.Point) (best dots.Line, inField bool) {
	if !gfx.R(f.corner.X, f.corner.Y, f.Cols*f.size+1, f.Rows*f.size+1).Inset(-fieldMargin).Has(p) {
		return 0, false
	}
	least := math.MaxInt
	for line := range f.Lines() {
		r := f.span(line)
		dx, dy := max(r.X-p.X, p.X-r.Right(), 0), max(r.Y-p.Y, p.Y-r.Bottom(), 0)
		if distance := dx*dx + dy*dy; distance < least {
			best, least = line, distance
		}
	}
	return best, true
}

// stepCursor moves from line to line by half a box, so that horizontal and
// vertical lines alternate and a stick needs no button to turn. Along the
// bottom and right edges, which have no such neighbour, it moves a whole box.
func stepCursor(board dots.Board, from dots.Line, d rules.Dir) dots.Line {
	dot, vertical := board.Place(from)
	along := vertical == (d == rules.North || d == rules.South)
	half := dot // where the line half a box away begins
	if along == (d == rules.East || d == rules.South) {
		half = dot.Toward(d)
	}
	if line, exists := board.LineFrom(half, !vertical); exists {
		return line
	}
	if line, exists := board.LineFrom(dot.Toward(d), vertical); exists {
		return line
	}
	// In the bottom right corner, only the other line that meets there is left.
	if line, exists := board.LineFrom(dot.Toward(d).Toward(d.Right()), !vertical); exists && d == rules.South {
		return line
	}
	if line, exists := board.LineFrom(dot.Toward(d).Toward(d.Left()), !vertical); exists && d == rules.East {
		return line
	}
	return from
}
