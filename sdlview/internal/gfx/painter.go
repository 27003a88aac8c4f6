package gfx

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// A gliding body has hundreds of pictures, and each is quick to paint again. So
// past this many textures, or bytes for each pixel of the window, those not drawn lately are dropped.
const (
	maxTextures   = 4000
	bytesPerPixel = 2
	recentFrames  = 30
	mostDropped   = 128 // in one frame
)

type texture struct {
	*sdl.Texture
	usedAt int // the frame
}

type textureKey struct {
	sheet   uint64
	variant uint32
	w, h    int16
}

// painter carries out ops on an SDL renderer. It ignores the renderer's
// errors: a lost device is reported by an event, and then all is built anew.
type painter struct {
	renderer *sdl.Renderer
	raster   *raster // if set, paints in place of the renderer
	textures map[textureKey]texture
	bytes    int // in the textures
	frame    int
	easel    easel
	clip     sdl.Rect // a field, because a local passed to C would be allocated
}

func newPainter(renderer *sdl.Renderer) *painter {
	return &painter{renderer: renderer, textures: map[textureKey]texture{}}
}

func (p *painter) clear() {
	if p.raster != nil {
		p.raster.fill(overlap(p.raster.whole, p.raster.whole), Black)
		return
	}
	_ = p.renderer.SetClipRect(nil)
	_ = p.renderer.SetDrawColor(Black.channels())
	_ = p.renderer.Clear()
}

// paint draws the ops that touch an area.
func (p *painter) paint(ops []op, area sdl.Rect) {
	p.clip = area
	if p.raster != nil {
		p.clip, _ = area.Intersect(&p.raster.whole)
	} else {
		_ = p.renderer.SetClipRect(&p.clip)
	}
	p.paintClipped(ops)
}

func (p *painter) paintClipped(ops []op) {
	area := p.clip
	for i := range ops {
		o := &ops[i]
		r := &o.rect
		if r.X >= area.X+area.W || r.X+r.W <= area.X || r.Y >= area.Y+area.H || r.Y+r.H <= area.Y {
			continue
		}
		switch {
		case o.layer != nil:
			p.paintClipped(o.layer.canvas.ops)
		case p.raster != nil && o.sheet != nil:
			p.raster.copy(p.sprite(o), o, area)
		case p.raster != nil:
			p.raster.fill(overlap(o.rect, area), o.color)
		case o.sheet != nil:
			p.copy(o)
		default:
			p.fill(o)
		}
	}
}

func (p *painter) copy(o *op) {
	t := p.texture(o)
	if t == nil {
		return
	}
	r, g, b, a := o.color.channels()
	_ = t.SetColorMod(r, g, b)
	_ = t.SetAlphaMod(a)
	_ = p.renderer.Copy(t, nil, &o.rect)
}

func (p *painter) fill(o *op) {
	mode := sdl.BlendMode(sdl.BLENDMODE_NONE)
	if o.color < Black {
		mode = sdl.BLENDMODE_BLEND
	}
	_ = p.renderer.SetDrawBlendMode(mode)
	_ = p.renderer.SetDrawColor(o.color.channels())
	_ = p.renderer.FillRect(&o.rect)
}

func keyOf(o *op) textureKey {
	return textureKey{o.sheet.id, o.variant, int16(o.rect.W), int16(o.rect.H)}
}

func (p *painter) sprite(o *op) extent {
	key := keyOf(o)
	if sprite, found := p.raster.sprites[key]; found {
		return sprite
	}
	return p.raster.add(key, p.easel.paint(o.sheet, o.variant, int(o.rect.W), int(o.rect.H)))
}

// texture finds or makes an op's texture. It is made at the size it is shown,
// so that drawing is a plain copy.
func (p *painter) texture(o *op) *sdl.Texture {
	key := keyOf(o)
	if t, found := p.textures[key]; found {
		if t.usedAt != p.frame {
			p.textures[key] = texture{t.Texture, p.frame}
		}
		return t.Texture
	}
	made, err := p.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, o.rect.W, o.rect.H)
	if err != nil {
		return nil
	}
	picture := p.easel.paint(o.sheet, o.variant, int(o.rect.W), int(o.rect.H))
	_ = made.Update(nil, unsafe.Pointer(&picture.Pixels[0]), 4*picture.W)
	mode := sdl.BlendMode(sdl.BLENDMODE_NONE)
	if p.easel.translucent() {
		mode = sdl.BLENDMODE_BLEND
	}
	_ = made.SetBlendMode(mode)
	p.textures[key] = texture{made, p.frame}
	p.bytes += 4 * len(picture.Pixels)
	return made
}

func (p *painter) dropTextures() {
	if p.raster != nil {
		p.raster.trim(0)
	}
	for _, t := range p.textures {
		_ = t.Destroy()
	}
	clear(p.textures)
	p.bytes = 0
}

// nextFrame is called before each picture, with the window's count of pixels.
// It drops old textures a few at a time, since dropping thousands at once would delay a picture.
func (p *painter) nextFrame(pixels int) {
	p.frame++
	if p.raster != nil {
		p.raster.trim(bytesPerPixel * pixels)
	}
	if len(p.textures) <= maxTextures && p.bytes <= bytesPerPixel*pixels {
		return
	}
	dropped := 0
	for key, t := range p.textures {
		if dropped == mostDropped {
			return
		}
		if t.usedAt < p.frame-recentFrames {
			dropped++
			_ = t.Destroy()
			delete(p.textures, key)
			p.bytes -= 4 * int(key.w) * int(key.h)
		}
	}
}

// close destroys the renderer, which takes its textures with it.
func (p *painter) close() { _ = p.renderer.Destroy() }
