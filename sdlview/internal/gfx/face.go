package gfx

import (
	"slices"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"
)

// face is one font file, at the size where its pixels are whole.
type face struct {
	font    *ttf.Font
	grid    int
	missing *Picture // what it draws for a character that it lacks
}

func newFace(font *ttf.Font, grid int) *face {
	font.SetHinting(ttf.HINTING_NONE)
	f := &face{font: font, grid: grid}
	f.missing = f.render(unicode.MaxRune)
	return f
}

// glyph is nil if the font lacks the character.
func (f *face) glyph(char rune) *Picture {
	if p := f.render(char); !slices.Equal(p.Pixels, f.missing.Pixels) {
		return p
	}
	return nil
}

// render draws a character in a square. Unifont's narrow ones are widened to fill it.
func (f *face) render(char rune) *Picture {
	p := &Picture{}
	p.blank(f.grid, f.grid)
	surface, err := f.font.RenderUTF8Blended(string(char), sdl.Color{R: 255, G: 255, B: 255, A: 255})
	if err != nil || surface == nil {
		return p // a character with no width
	}
	defer surface.Free()
	pixels, widen := surface.Pixels(), 1
	if int(surface.W) <= f.grid/2 {
		widen = 2
	}
	for y := range int(surface.H) {
		for x := range int(surface.W) * widen {
			if alpha := pixels[y*int(surface.Pitch)+4*(x/widen)+3]; alpha >= 128 {
				p.Set(x, y, White)
			}
		}
	}
	return p
}
