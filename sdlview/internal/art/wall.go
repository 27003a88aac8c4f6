package art

import (
	"math"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// SolidWall is the variant of a wall that joins its neighbours all round.
const SolidWall = 0xff

// wallVariant picks the wall tile that joins up with its neighbours. Bits 0-3
// are the sides that join, bits 4-7 the corners clockwise of them, and the
// rest vary the texture.
func wallVariant(l *rules.Level, c rules.Cell) uint32 {
	isWall := func(at rules.Cell) bool {
		return at.Row >= 0 && at.Row < l.Rows && at.Col >= 0 && at.Col < l.Cols && l.At(at) == rules.Wall
	}
	variant := uint32(c.Row%2)<<8 | uint32(noise(c.Col, c.Row, 0)/208)<<9
	for d := range rules.DirCount {
		if isWall(c.Toward(d)) {
			variant |= 1 << d
			if isWall(c.Toward(d.Right())) && isWall(c.Toward(d).Toward(d.Right())) {
				variant |= 16 << d
			}
		}
	}
	return variant
}

// wallPixel tells a material where a pixel is in the joined-up wall.
type wallPixel struct {
	x, y   int
	depth  int       // pixels in from the nearest edge
	facing rules.Dir // which way that edge looks
	oddRow bool
	ornate bool // about one tile in five
}

func wallSheet(name string, material func(wallPixel) gfx.Color) *gfx.Sheet {
	return gfx.NewSheet(name+" wall", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		p.Shade(func(x, y int) gfx.Color {
			depth, facing := edgeDistance(x, y, variant)
			if depth < 0 {
				return 0
			}
			return material(wallPixel{x, y, int(depth), facing, variant>>8&1 == 1, variant>>9&1 == 1})
		})
	})
}

// edgeDistance measures to the nearest side that does not join, rounding the
// outer corners. It is negative outside them.
func edgeDistance(x, y int, variant uint32) (depth float64, facing rules.Dir) {
	const radius = 4
	sides := [rules.DirCount]float64{float64(y), float64(Tile - 1 - x), float64(Tile - 1 - y), float64(x)}
	depth = Tile
	consider := func(distance float64, d rules.Dir) {
		if distance < depth {
			depth, facing = distance, d
		}
	}
	for d := range rules.DirCount {
		a, b := sides[d], sides[d.Right()]
		joins, nextJoins := variant>>d&1 == 1, variant>>d.Right()&1 == 1
		upright := d // a corner is lit like the top or bottom that it belongs to
		if d == rules.East || d == rules.West {
			upright = d.Right()
		}
		switch {
		case !joins && !nextJoins && a < radius && b < radius:
			consider(radius+0.4-math.Hypot(radius-a, radius-b), upright)
		case joins && nextJoins && variant>>(4+d)&1 == 0:
			consider(math.Hypot(a, b), upright)
		}
		if !joins {
			consider(a, d)
		}
	}
	return depth, facing
}

// bevel lights a wall from above and gives it an outline.
func (w wallPixel) bevel(c, outline gfx.Color) gfx.Color {
	switch {
	case w.depth == 0:
		return outline
	case w.facing == rules.South && w.depth <= 3:
		return darker(c, 42)
	case w.facing == rules.North && w.depth == 1:
		return lighter(c, 28)
	case w.facing == rules.East && w.depth == 1:
		return darker(c, 22)
	}
	return c
}

// floorVariant picks the floor tile for the square of four cells that begins at c.
func floorVariant(c rules.Cell) uint32 { return uint32(noise(c.Col, c.Row, 1) % 8) }

// floorSheet is a faint chequer, which helps the eye line up a turn, with a
// little scenery on some variants. Variant bits 8 and 9 cut it to one column
// or row, for the edges of a map of odd size.
func floorSheet(name string, ground, scenery gfx.Color, motif ...string) *gfx.Sheet {
	return gfx.NewSheet(name+" floor", 2*Tile, 2*Tile, func(p *gfx.Picture, variant uint32) {
		kind := int(variant & 0xff)
		left, top := 2+noise(kind, 0, 2)%20, 2+noise(kind, 1, 2)%20
		p.Shade(func(x, y int) gfx.Color {
			row, col := y-top, x-left
			switch {
			case variant&floorOneColumn != 0 && x >= Tile, variant&floorOneRow != 0 && y >= Tile:
				return 0
			case kind < 3 && row >= 0 && row < len(motif) && col >= 0 && col < len(motif[row]) && motif[row][col] == '#':
				return scenery
			case (x/Tile+y/Tile)%2 == 0:
				return ground.Mix(scenery, 22)
			}
			return ground
		})
	})
}

// Bits to add to a floorVariant.
const (
	floorOneColumn = 1 << 8
	floorOneRow    = 1 << 9
)
