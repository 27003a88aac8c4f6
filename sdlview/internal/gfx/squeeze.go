package gfx

import (
	"math"
	"math/bits"
	"slices"
)

// Scaling only picks pixels, so a glyph shown smaller than its grid would lose whole strokes.
// These functions work out the smaller glyph themselves, and put its pixels where the scaling will pick them.

// condense narrows a glyph of the typeface, and keeps it sharp. Its upright strokes are two pixels thick,
// so the columns that go are those most like a neighbour. The gap after the letter stays.
func condense(p, glyph *Picture, width int) {
	columns := make([]uint8, glyphGrid) // a bit for each row
	for i, color := range glyph.Pixels {
		if color != 0 {
			columns[i%glyphGrid] |= 1 << (i / glyphGrid)
		}
	}
	for len(columns) > max(width, 2) {
		x := mostAlike(columns[:len(columns)-1])
		columns[x] |= columns[x+1]
		columns = slices.Delete(columns, x+1, x+2)
	}
	for x := range width {
		for y := range p.H {
			if columns[x]>>(y*glyphGrid/p.H)&1 != 0 {
				p.Set(nearest(x, width, p.W), y, White)
			}
		}
	}
}

// mostAlike finds the column that differs least from the next, and whose joining it closes the fewest gaps.
func mostAlike(columns []uint8) (best int) {
	least := math.MaxInt
	for x := range len(columns) - 1 {
		before, left, right, after := uint8(0), columns[x], columns[x+1], uint8(0)
		if x > 0 {
			before = columns[x-1]
		}
		if x+2 < len(columns) {
			after = columns[x+2]
		}
		closed := before&^left&right | left&^right&after
		if cost := bits.OnesCount8(left^right) + 3*bits.OnesCount8(closed); cost < least {
			best, least = x, cost
		}
	}
	return best
}

// shrink gives each pixel of a glyph of Unifont the ink of those around it.
func shrink(p, glyph *Picture, w, h int) {
	grid := glyph.W
	overlap := func(shown, pixel, side int) int {
		return max(min((shown+1)*grid, (pixel+1)*side)-max(shown*grid, pixel*side), 0)
	}
	for y := range h {
		for x := range w {
			ink := 0
			for i, color := range glyph.Pixels {
				if color != 0 {
					ink += overlap(x, i%grid, w) * overlap(y, i/grid, h)
				}
			}
			// Half as strong again, or thin strokes would be dim beside the typeface.
			if alpha := min(ink*255*3/(2*grid*grid), 255); alpha > 0 {
				p.Set(nearest(x, w, p.W), nearest(y, h, p.H), Color(alpha)<<24|White&^Black)
			}
		}
	}
}
