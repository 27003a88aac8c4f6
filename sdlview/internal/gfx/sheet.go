package gfx

import (
	"hash/fnv"
	"slices"
)

// Sheet is a family of pictures of one size, such as all the shapes of a wall.
// A variant is painted when it is first drawn, and kept only as a texture.
type Sheet struct {
	id    uint64
	w, h  int
	paint func(p *Picture, variant uint32)
}

// NewSheet makes a sheet. Sheets of the same name must paint the same pictures.
func NewSheet(name string, w, h int, paint func(p *Picture, variant uint32)) *Sheet {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return &Sheet{hash.Sum64(), w, h, paint}
}

// Picture is pixels being painted. They start transparent.
type Picture struct {
	W, H   int
	Pixels []Color
}

// Set paints one pixel, if it is in the picture.
func (p *Picture) Set(x, y int, c Color) {
	if x >= 0 && x < p.W && y >= 0 && y < p.H {
		p.Pixels[y*p.W+x] = c
	}
}

// Shade paints every pixel with what a function says of it.
func (p *Picture) Shade(shader func(x, y int) Color) {
	for i := range p.Pixels {
		p.Pixels[i] = shader(i%p.W, i/p.W)
	}
}

// Stamp paints pixel art written as text, a character a pixel, in the middle
// of the picture. Characters that are not in inks are transparent.
func (p *Picture) Stamp(inks map[rune]Color, rows ...string) {
	left, top := (p.W-len(rows[0]))/2, (p.H-len(rows))/2
	for y, row := range rows {
		for x, char := range row {
			if ink, found := inks[char]; found {
				p.Set(left+x, top+y, ink)
			}
		}
	}
}

// Picture paints a variant at any size.
func (s *Sheet) Picture(variant uint32, w, h int) *Picture {
	var e easel
	return e.paint(s, variant, w, h)
}

// easel is memory for painting, kept from one picture to the next.
type easel struct{ small, sized Picture }

// paint scales without blending pixels. Its picture lasts until the next call.
func (e *easel) paint(s *Sheet, variant uint32, w, h int) *Picture {
	e.small.blank(s.w, s.h)
	s.paint(&e.small, variant)
	if w == s.w && h == s.h {
		return &e.small
	}
	e.sized.blank(w, h)
	for y := range h {
		row := e.small.Pixels[(2*y+1)*s.h/(2*h)*s.w:]
		for x := range w {
			e.sized.Pixels[y*w+x] = row[(2*x+1)*s.w/(2*w)]
		}
	}
	return &e.sized
}

func (p *Picture) blank(w, h int) {
	p.W, p.H, p.Pixels = w, h, slices.Grow(p.Pixels[:0], w*h)[:w*h]
	clear(p.Pixels)
}
