package gfx

import (
	"cmp"
	"fmt"
	"sync"
	"unicode"

	"github.com/adrg/xdg"
	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"snakepit/fonts"
)

// The sizes at which the typeface's pixels, and Unifont's, are whole pixels.
const (
	glyphGrid   = 8
	unifontGrid = 16
)

// Past this many glyphs all are forgotten, and those in use are drawn again.
const maxGlyphs = 512

// typeface has SDL_ttf draw each glyph once, small. From there a glyph is a
// sprite like any other, and stays as sharp as the tiles at every scale.
type typeface struct {
	pixel   *face
	unifont func() *face // opened when first needed; nil if none is installed
	opened  []*face
	glyphs  map[rune]*Picture // nil for a character that cannot be shown

	whole  *Sheet // the variant is a glyphVariant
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
	font, err := ttf.OpenFontRW(source, 1, glyphGrid)
	if err != nil {
		return nil, fmt.Errorf("cannot load the typeface: %w", err)
	}
	t := &typeface{pixel: newFace(font, glyphGrid), glyphs: map[rune]*Picture{}}
	t.opened = []*face{t.pixel}
	t.unifont = sync.OnceValue(func() *face { return t.openUnifont(xdg.FontDirs) })
	t.whole = NewSheet("glyph", unifontGrid, unifontGrid, t.paint)
	t.shadow = NewSheet("glyph", unifontGrid, unifontGrid, t.paint)
	t.lower = NewSheet("lower glyph", unifontGrid, unifontGrid, func(p *Picture, variant uint32) {
		t.paint(p, variant)
		clear(p.Pixels[:len(p.Pixels)/2])
	})
	return t, nil
}

// glyphVariant packs a character in 24 bits, then the width and the height that it is shown at in 4 bits each.
// Sizes above Unifont's grid are all painted alike, so they count as that.
func glyphVariant(char rune, w, h int) uint32 {
	return uint32(char) | uint32(min(w, unifontGrid)-1)<<24 | uint32(min(h, unifontGrid)-1)<<28
}

func variantChar(variant uint32) rune { return rune(variant & (1<<24 - 1)) }

func (t *typeface) paint(p *Picture, variant uint32) {
	glyph := cmp.Or(t.find(variantChar(variant)), t.pixel.missing)
	w, h := int(variant>>24&15)+1, int(variant>>28)+1
	switch {
	case glyph.W == glyphGrid && w < glyphGrid:
		condense(p, glyph, w)
	case glyph.W > min(w, h):
		shrink(p, glyph, w, h)
	default:
		p.Shade(func(x, y int) Color { return glyph.row(y * glyph.H / p.H)[x*glyph.W/p.W] })
	}
}

// find takes a character from the typeface, else a plainer letter, else from Unifont.
func (t *typeface) find(char rune) *Picture {
	glyph, known := t.glyphs[char]
	if known {
		return glyph
	}
	glyph = padSymbol(char)
	for letter, more := char, true; more && glyph == nil; letter, more = plainer(letter) {
		glyph = t.pixel.glyph(letter)
	}
	// Unifont has numbered boxes for what Unicode leaves unassigned.
	if glyph == nil && unicode.IsGraphic(char) && t.unifont() != nil {
		glyph = t.unifont().glyph(char)
	}
	if len(t.glyphs) == maxGlyphs {
		clear(t.glyphs)
	}
	t.glyphs[char] = glyph
	return glyph
}

func (t *typeface) close() {
	for _, f := range t.opened {
		f.font.Close()
	}
	ttf.Quit()
}

// HasGlyph reports whether a character can be shown at all: as itself, as its
// base letter or from an installed Unifont. If not, it is drawn as a box.
func (c *Canvas) HasGlyph(char rune) bool { return !takesRoom(char) || c.typeface.find(char) != nil }
