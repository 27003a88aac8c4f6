package dotsview

import (
	"cmp"
	"slices"

	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
)

// Places lists the lines that are left, from the top, for a scan.
func (t *turns) Places() (places []gfx.Rect) {
	f := t.field()
	for line := range f.Lines() {
		if t.game.DrawnBy(line) == dots.Nobody {
			span := f.span(line)
			places = append(places, span.Centred(max(span.W-8, 8), max(span.H-8, 8)))
		}
	}
	slices.SortStableFunc(places, func(a, b gfx.Rect) int { return cmp.Compare(a.Y, b.Y) })
	return places
}

// Choose draws the line that the scan has moved the cursor to.
func (t *turns) Choose(int) { t.tryLine() }
