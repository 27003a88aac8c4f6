package gfx

import (
	"math/rand/v2"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

// plainBlend is what a pixel should become, by the textbook.
func plainBlend(under, over, tint Color) (channels [3]float64) {
	part := func(c Color, shift int) float64 { return float64(c>>shift&0xff) / 0xff }
	alpha := part(over, 24) * part(tint, 24)
	for i := range channels {
		channels[i] = 0xff * (part(over, 8*i)*part(tint, 8*i)*alpha + part(under, 8*i)*(1-alpha))
	}
	return channels
}

func TestTheRasterPaintsAsAPlainBlendWould(t *testing.T) {
	const side = 24
	random := rand.New(rand.NewPCG(1, 2))
	inks := []Color{0, 0, White, 0xff102030, 0x80ff8000, 0x01ffffff, 0xfe00ff00}
	ink := func() Color { return inks[random.IntN(len(inks))] }
	anywhere := func() sdl.Rect {
		return sdl.Rect{X: random.Int32N(side) - 6, Y: random.Int32N(side) - 6, W: 1 + random.Int32N(side), H: 1 + random.Int32N(side)}
	}
	for range 500 {
		small := Picture{5, 4, make([]Color, 20)}
		small.Shade(func(int, int) Color { return ink() })
		o := op{rect: anywhere(), color: ink(), sheet: NewSheet("any", 5, 4, func(p *Picture, _ uint32) { copy(p.Pixels, small.Pixels) })}
		sized, clip := o.sheet.Picture(0, int(o.rect.W), int(o.rect.H)), anywhere()
		if random.IntN(4) == 0 {
			o.sheet = nil
			sized.Shade(func(int, int) Color { return White })
		}
		under := Picture{side, side, make([]Color, side*side)}
		under.Shade(func(int, int) Color { return Black | Color(random.Uint32()) })
		r := &raster{pixels: append([]Color(nil), under.Pixels...), pitch: side, whole: sdl.Rect{W: side, H: side}, sprites: map[textureKey]extent{}}
		(&painter{raster: r}).paint([]op{o}, clip)

		for i, got := range r.pixels {
			at, over := sdl.Point{X: int32(i % side), Y: int32(i / side)}, Color(0)
			if at.InRect(&o.rect) && at.InRect(&clip) {
				over = sized.row(int(at.Y - o.rect.Y))[at.X-o.rect.X]
			}
			for channel, want := range plainBlend(under.Pixels[i], over, o.color) {
				if off := float64(got>>(8*channel)&0xff) - want; max(off, -off) > 3 || got < Black {
					t.Fatalf("%08x tinted %08x over %08x gives %08x at %v", over, o.color, under.Pixels[i], got, at)
				}
			}
		}
	}
}
