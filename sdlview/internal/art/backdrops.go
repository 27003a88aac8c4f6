package art

import (
	"math"

	"snakepit/sdlview/internal/gfx"
)

// backdropSheet is what lies round a board: a square of two cells that tiles the screen.
func backdropSheet(name string, shade func(x, y, variant int) gfx.Color) *gfx.Sheet {
	return gfx.NewSheet(name+" backdrop", 2*Tile, 2*Tile, func(p *gfx.Picture, variant uint32) {
		p.Shade(func(x, y int) gfx.Color { return shade(x, y, int(variant)) })
	})
}

// pond is water, with lily pads.
func pond(x, y, variant int) gfx.Color {
	dx, dy := float64(x-9-3*variant), float64(y-14)
	switch {
	case variant == 0 && math.Hypot(dx-1, dy+1) < 2:
		return 0xffffc2dc
	case variant < 2 && math.Hypot(dx, dy*1.3) < 7 && (dx < 0 || math.Abs(dy) > dx/3):
		return 0xff3f9a52
	case y%10 == 3 && (x+y*3+variant*7)%30 < 7:
		return 0xff4f9fd8
	}
	return 0xff2f74b5
}

// frieze is dark stone, with carvings.
func frieze(x, y, variant int) gfx.Color {
	dx, dy := abs(x-15), abs(y-14)
	carved := [...]bool{dx+2*dy == 10 || dx+dy < 2, (dx == 0 && dy < 9) || (y == 12 && dx < 6), y == 20-dx && dx < 9, max(dx, dy) == 5}[variant]
	switch {
	case x == 0 || y == 0:
		return 0xff1c1009
	case carved:
		return 0xff8a5f30
	}
	return 0xff3d2716
}

// traces is a circuit board.
func traces(x, y, variant int) gfx.Color {
	switch pad := max(abs(x-7-5*variant), abs(y-15)); {
	case pad == 2:
		return 0xff2fb5a0
	case pad > 2 && (x == 7+5*variant || y == 15 && variant%2 == 0 || y == 26):
		return 0xff14504f
	}
	return 0xff06181f
}

// gingham is a tablecloth.
func gingham(x, y, _ int) gfx.Color {
	return [...]gfx.Color{0xff3a2028, 0xff5c2630, 0xff842c38}[x/Tile+y/Tile]
}

// DrawBackdrop covers an area with a world's backdrop, but for where a board will hide it.
func (w *World) DrawBackdrop(c *gfx.Canvas, area, board gfx.Rect) {
	const side = 4 * Tile
	if w.Pattern == nil {
		c.Fill(area, w.Backdrop)
		return
	}
	for y := area.Y; y < area.Bottom(); y += side {
		for x := area.X; x < area.Right(); x += side {
			if !board.Has(gfx.Point{X: x, Y: y}) || !board.Has(gfx.Point{X: x + side - 1, Y: y + side - 1}) {
				c.Sprite(w.Pattern, uint32(noise(x, y, 6)%4), gfx.R(x, y, side, side))
			}
		}
	}
}
