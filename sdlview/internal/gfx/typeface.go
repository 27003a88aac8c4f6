package gfx

import (
	"fmt"
	"slices"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"snakepit/fonts"
)

// glyphGrid is the size at which the typeface's pixels are whole pixels.
const glyphGrid = 8

// typeface has SDL_ttf draw each glyph once, small. From there a glyph is a
// sprite like any other, and stays as sharp as the tiles at every scale.
type typeface struct {
	font   *ttf.Font
	whole  *Sheet // the variant is the character
	shadow *Sheet // the same, but not read back as text
	lower  *Sheet // the lower half of each, for two-tone lettering
}

func openTypeface() (*typeface, error) {
	if err := ttf.Init(); err != nil {
		return nil, fmt.Errorf("cannot start SDL_ttf: %w", err)
	}
	source, err := sdl.RWFromMem(fonts.Pixel())
	if err != nil {
		return nil, err
	}
	t := &typeface{}
	if t.font, err = ttf.OpenFontRW(source, 1, glyphGrid); err != nil {
		return nil, fmt.Errorf("cannot load the typeface: %w", err)
	}
	t.font.SetHinting(ttf.HINTING_NONE)
	t.whole = NewSheet("glyph", glyphGrid, glyphGrid, t.paint)
	t.shadow = NewSheet("glyph", glyphGrid, glyphGrid, t.paint)
	t.lower = NewSheet("lower glyph", glyphGrid, glyphGrid, func(p *Picture, char uint32) {
		t.paint(p, char)
		clear(p.Pixels[:len(p.Pixels)/2])
	})
	return t, nil
}

func (t *typeface) paint(p *Picture, char uint32) {
	surface, err := t.font.RenderUTF8Blended(string(rune(char)), sdl.Color{R: 255, G: 255, B: 255, A: 255})
	if err != nil || surface == nil {
		return // a character with no width
	}
	defer surface.Free()
	pixels := surface.Pixels()
	for y := range int(surface.H) {
		for x := range int(surface.W) {
			if alpha := pixels[y*int(surface.Pitch)+4*x+3]; alpha >= 128 {
				p.Set(x, y, White)
			}
		}
	}
}

func (t *typeface) close() {
	t.font.Close()
	ttf.Quit()
}

// HasGlyph reports whether the typeface can show a character.
func (c *Canvas) HasGlyph(char rune) bool {
	const unassigned = 0x378 // so it shows the typeface's sign for a missing glyph
	look := func(r rune) []Color { return c.typeface.whole.Picture(uint32(r), glyphGrid, glyphGrid).Pixels }
	return !slices.Equal(look(char), look(unassigned))
}
