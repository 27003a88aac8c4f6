package gfx

import "github.com/veandco/go-sdl2/sdl"

// op is one thing to draw, in the window's pixels: a layer, a sheet's variant
// tinted, or else a fill.
type op struct {
	rect    sdl.Rect
	color   Color
	variant uint32
	sheet   *Sheet
	layer   *Layer
}

// Canvas collects a picture, back to front.
type Canvas struct {
	fit      fit
	ops      []op
	typeface *typeface
	line     []byte // where Numbers writes
}

// Fill paints a rectangle, blending if the colour is translucent.
func (c *Canvas) Fill(r Rect, color Color) {
	if r.W <= 0 || r.H <= 0 || color>>24 == 0 {
		return
	}
	x, y := c.fit.scaled(r.X), c.fit.scaled(r.Y)
	// A thin line must not vanish in a small window.
	c.add(x, y, max(c.fit.scaled(r.Right())-x, 1), max(c.fit.scaled(r.Bottom())-y, 1), color, nil, 0)
}

// Outline paints a rectangle's border, inside it.
func (c *Canvas) Outline(r Rect, width int, color Color) {
	c.Fill(Rect{r.X, r.Y, r.W, width}, color)
	c.Fill(Rect{r.X, r.Bottom() - width, r.W, width}, color)
	c.Fill(Rect{r.X, r.Y + width, width, r.H - 2*width}, color)
	c.Fill(Rect{r.Right() - width, r.Y + width, width, r.H - 2*width}, color)
}

// Sprite draws one variant of a sheet, sized to a rectangle.
func (c *Canvas) Sprite(sheet *Sheet, variant uint32, r Rect) { c.Tinted(sheet, variant, r, White) }

// Tinted is Sprite with every pixel multiplied by a colour.
func (c *Canvas) Tinted(sheet *Sheet, variant uint32, r Rect, tint Color) {
	// The size ignores the position, so that a moving sprite keeps one texture.
	c.add(c.fit.scaled(r.X), c.fit.scaled(r.Y), c.fit.size(r.W), c.fit.size(r.H), tint, sheet, variant)
}

func (c *Canvas) add(x, y, w, h int, color Color, sheet *Sheet, variant uint32) {
	rect := sdl.Rect{X: int32(c.fit.left + x), Y: int32(c.fit.top + y), W: int32(w), H: int32(h)}
	c.ops = append(c.ops, op{c.fit.turned(rect), color, variant, sheet, nil})
}

// bounds is the canvas in the window's pixels.
func (c *Canvas) bounds() sdl.Rect {
	f := c.fit
	return f.turned(sdl.Rect{X: int32(f.left), Y: int32(f.top), W: int32(f.scaled(Width)), H: int32(f.scaled(Height))})
}
