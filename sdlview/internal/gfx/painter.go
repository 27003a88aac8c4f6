package gfx

import (
	"slices"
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
	// Small textures are filled again, not destroyed: to destroy one, SDL's software renderer searches them all.
	maxSpares, largestSpare = 256, 128 * 128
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

// spare is a texture that no picture has.
type spare struct {
	*sdl.Texture
	w, h int16
}

// painter carries out ops on an SDL renderer. It ignores the renderer's
// errors: a lost device is reported by an event, and then all is built anew.
type painter struct {
	renderer *sdl.Renderer
	textures map[textureKey]texture
	spares   []spare
	bytes    int // in the textures
	frame    int
	easel    easel
	clip     sdl.Rect // a field, because a local passed to C would be allocated
}

func newPainter(renderer *sdl.Renderer) *painter {
	return &painter{renderer: renderer, textures: map[textureKey]texture{}}
}

func (p *painter) clear() {
	_ = p.renderer.SetClipRect(nil)
	_ = p.renderer.SetDrawColor(Black.channels())
	_ = p.renderer.Clear()
}

// paint draws the ops that touch an area.
func (p *painter) paint(ops []op, area sdl.Rect) {
	p.clip = area
	_ = p.renderer.SetClipRect(&p.clip)
	p.paintClipped(ops)
}

func (p *painter) paintClipped(ops []op) {
	area := p.clip
	for i := range ops {
		o := &ops[i]
		switch r := &o.rect; {
		case r.X >= area.X+area.W || r.X+r.W <= area.X || r.Y >= area.Y+area.H || r.Y+r.H <= area.Y:
		case o.layer != nil:
			p.paintClipped(o.layer.canvas.ops)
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

// texture finds or makes an op's texture. It is made at the size it is shown,
// so that drawing is a plain copy.
func (p *painter) texture(o *op) *sdl.Texture {
	key := textureKey{o.sheet.id, o.variant, int16(o.rect.W), int16(o.rect.H)}
	if t, found := p.textures[key]; found {
		if t.usedAt != p.frame {
			p.textures[key] = texture{t.Texture, p.frame}
		}
		return t.Texture
	}
	made, err := p.blank(key.w, key.h)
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
	p.textures[key], p.bytes = texture{made, p.frame}, p.bytes+4*len(picture.Pixels)
	return made
}

func (p *painter) blank(w, h int16) (*sdl.Texture, error) {
	for i, s := range slices.Backward(p.spares) {
		if s.w == w && s.h == h {
			p.spares = slices.Delete(p.spares, i, i+1)
			return s.Texture, nil
		}
	}
	return p.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, int32(w), int32(h))
}

func (p *painter) retire(s spare) {
	if int(s.w)*int(s.h) > largestSpare {
		_ = s.Destroy()
		return
	}
	if len(p.spares) == maxSpares {
		_ = p.spares[0].Destroy()
		p.spares = slices.Delete(p.spares, 0, 1)
	}
	p.spares = append(p.spares, s)
}

func (p *painter) dropTextures() {
	for _, s := range p.spares {
		_ = s.Destroy()
	}
	p.spares = p.spares[:0]
	for _, t := range p.textures {
		_ = t.Destroy()
	}
	clear(p.textures)
	p.bytes = 0
}

// nextFrame is called before each picture, with the window's count of pixels.
// It drops old textures a few at a time, since a crowd's all at once would cost a picture.
func (p *painter) nextFrame(pixels int) {
	p.frame++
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
			p.retire(spare{t.Texture, key.w, key.h})
			delete(p.textures, key)
			p.bytes -= 4 * int(key.w) * int(key.h)
		}
	}
}

// close destroys the renderer, which takes its textures with it.
func (p *painter) close() { _ = p.renderer.Destroy() }
