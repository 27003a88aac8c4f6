package art

import (
	"math"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// Far is a Piece's distance to a nose or tail that is too far to show in it.
const Far = 2*Tile + 1

// Piece is the part of a gliding body that lies in one cell. Since each piece
// is a whole tile, a body bends at corners and passes portals with no clipping.
type Piece struct {
	Ahead, Behind rules.Dir
	Nose          int  // pixels from where the body enters the cell to its nose
	Tail          int  // pixels from the tip of the tail to where the body leaves the cell
	Dead          bool // shows in the eyes
	Stride        bool // which legs are forward
}

// Variant is the piece's number in a skin's sheet: its fields packed into bits, which pieceOf unpacks.
func (p Piece) Variant() uint32 {
	v := uint32(p.Ahead) | uint32(p.Behind)<<2 | uint32(min(p.Nose, Far))<<4 | uint32(min(p.Tail, Far))<<9
	if p.Dead && p.Nose < Far {
		v |= 1 << 14
	}
	if p.Stride {
		v |= 1 << 15
	}
	return v
}

func pieceOf(v uint32) Piece {
	return Piece{
		Ahead: rules.Dir(v & 3), Behind: rules.Dir(v >> 2 & 3),
		Nose: int(v >> 4 & 31), Tail: int(v >> 9 & 31),
		Dead: v>>14&1 == 1, Stride: v>>15&1 == 1,
	}
}

// Skin is the look of one creature.
type Skin struct {
	Sheet *gfx.Sheet
	Color gfx.Color
	Legs  bool
}

// bodyPixel places a pixel on the creature, as if it lay straight.
type bodyPixel struct {
	Piece
	along    float64 // from where the body enters the cell, 0 to Tile
	across   float64 // from the spine, to either side
	fromNose float64
	fromTail float64
	lit      float64 // 1 at the side that faces the top left, -1 opposite
}

func skinSheet(name string, shade func(bodyPixel) gfx.Color) *gfx.Sheet {
	return gfx.NewSheet(name+" skin", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		piece := pieceOf(variant)
		p.Shade(func(x, y int) gfx.Color {
			b := straighten(piece, float64(x-Tile/2), float64(y-Tile/2))
			b.fromNose, b.fromTail = float64(piece.Nose)-b.along, float64(piece.Tail)-(Tile-b.along)
			if b.fromNose < 0 || b.fromTail < 0 {
				return 0
			}
			return shade(b)
		})
	})
}

// straighten measures a pixel, given from the cell's middle, against the spine.
func straighten(piece Piece, x, y float64) bodyPixel {
	const half = Tile / 2.0
	ax, ay := unit(piece.Ahead)
	bx, by := unit(piece.Behind)
	forward := x*float64(ax) + y*float64(ay)
	if piece.Ahead == piece.Behind.Opposite() || piece.Ahead == piece.Behind {
		side := x*float64(abs(ay)) + y*float64(abs(ax))
		return bodyPixel{Piece: piece, along: half + forward, across: side, lit: -math.Copysign(1, side)}
	}
	// In a bend the spine is a quarter circle about the corner between the two links.
	dx, dy := x-half*float64(ax+bx), y-half*float64(ay+by)
	radius := math.Hypot(dx, dy)
	angle := math.Atan2(half-(x*float64(bx)+y*float64(by)), half-forward)
	across := radius - half
	return bodyPixel{Piece: piece, along: Tile * angle / (math.Pi / 2), across: across, lit: -math.Copysign(1, across) * (dx + dy) / radius}
}

// silhouette is a snake all in white, to be tinted.
func silhouette() *gfx.Sheet {
	snake := snakeShader(gfx.White, gfx.White, stripe)
	return skinSheet("silhouette", func(b bodyPixel) gfx.Color {
		if snake(b) == 0 {
			return 0
		}
		return gfx.White
	})
}

func snakeSkin(name string, color, second gfx.Color, marked pattern) Skin {
	return Skin{Color: color, Sheet: skinSheet(name, snakeShader(color, second, marked))}
}

func snakeShader(color, second gfx.Color, marked pattern) func(bodyPixel) gfx.Color {
	const girth, headLength = 5.9, 14.0
	return func(b bodyPixel) gfx.Color {
		side := math.Abs(b.across)
		width := min(girth, 1+b.fromTail*0.4)
		if b.fromNose < headLength {
			t := (b.fromNose - 8) / 8.2
			skull := 7.3 * math.Sqrt(1-t*t)
			if b.fromNose < 8 {
				width = skull
			} else {
				width = max(width, skull)
			}
			if eye := eyeColor(b, 6.5, 3.2); eye != 0 {
				return eye
			}
		}
		shade := color
		if b.fromNose > headLength && marked(math.Abs(b.along-Tile/2.0), side) {
			shade = second
		}
		switch {
		case side > width:
			return 0
		case side > width-1 || b.fromNose < 1:
			return darker(color, 72)
		case side > width-2.2 && b.lit > 0.3:
			return lighter(shade, 38)
		case side > width-2.6 && b.lit < -0.3:
			return darker(shade, 28)
		}
		return shade
	}
}

// eyeColor is an eye's colour at a pixel, or 0 if the pixel is not in one.
func eyeColor(b bodyPixel, back, apart float64) gfx.Color {
	dx, dy := b.fromNose-back, math.Abs(b.across)-apart
	switch {
	case math.Hypot(dx, dy) > 2.3:
		return 0
	case b.Dead && math.Abs(math.Abs(dx)-math.Abs(dy)) < 0.5:
		return 0xffd01030
	case !b.Dead && dx < 0.5 && dx > -1.6 && dy < 0.3 && dy > -1.6:
		return 0xff101018
	}
	return gfx.White
}
