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
	for y := range p.H {
		row := p.row(y)
		for x := range row {
			row[x] = shader(x, y)
		}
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
type easel struct {
	turn                 Turn
	small, sized, turned Picture
	columns              []int // for each column of sized, the column of small that it copies
}

// paint makes a picture of a size in the window. It lasts until the next call.
func (e *easel) paint(s *Sheet, variant uint32, w, h int) *Picture {
	size := e.turn.size(Point{w, h})
	upright := e.paintUpright(s, variant, size.X, size.Y)
	if e.turn == 0 {
		return upright
	}
	e.turn.picture(&e.turned, upright)
	return &e.turned
}

// paintUpright scales without blending pixels.
func (e *easel) paintUpright(s *Sheet, variant uint32, w, h int) *Picture {
	e.small.blank(s.w, s.h)
	s.paint(&e.small, variant)
	if w == s.w && h == s.h {
		return &e.small
	}
	e.sized.blank(w, h)
	e.columns = e.columns[:0]
	for x := range w {
		e.columns = append(e.columns, nearest(x, w, s.w))
	}
	for y := range h {
		from := nearest(y, h, s.h)
		if y > 0 && from == nearest(y-1, h, s.h) {
			copy(e.sized.row(y), e.sized.row(y-1))
			continue
		}
		source, row := e.small.row(from), e.sized.row(y)
		for x, from := range e.columns {
			row[x] = source[from]
		}
	}
	return &e.sized
}

// translucent reports whether anything could show through the last picture.
func (e *easel) translucent() bool { return slices.Min(e.small.Pixels) < Black }

// nearest finds which of an original's pixels is under the middle of a scaled one.
func nearest(pixel, scaled, original int) int { return (2*pixel + 1) * original / (2 * scaled) }

func (p *Picture) row(y int) []Color { return p.Pixels[y*p.W:][:p.W] }

func (p *Picture) blank(w, h int) {
	p.W, p.H, p.Pixels = w, h, slices.Grow(p.Pixels[:0], w*h)[:w*h]
	clear(p.Pixels)
}
