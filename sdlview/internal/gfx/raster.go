package gfx

import (
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// raster paints ops straight into a window's pixels, where there is no GPU. Pixel art is mostly runs of
// one colour, and rows that repeat. Kept in that form it is smaller than a texture, and quicker than SDL's blitters.
type raster struct {
	pixels []Color
	pitch  int // in pixels
	whole  sdl.Rect

	// All sprites share two lists, so that a new one allocates nothing.
	sprites map[textureKey]extent // into bands
	bands   []band
	runs    []run
}

const maxSprites = 6000

// extent is a part of a list.
type extent struct{ from, to int32 }

// band is some rows of a sprite that are all alike.
type band struct {
	top, bottom int16
	runs        extent
}

// run is some pixels of one colour, side by side. Transparent pixels are in no run.
type run struct {
	left, right int16
	color       Color
}

// newRaster is nil for a surface whose pixels are not Colors, which is left to SDL.
func newRaster(surface *sdl.Surface) *raster {
	if format := surface.Format.Format; format != sdl.PIXELFORMAT_RGB888 && format != sdl.PIXELFORMAT_ARGB8888 {
		return nil
	}
	pitch := int(surface.Pitch) / 4
	return &raster{
		pixels: unsafe.Slice((*Color)(surface.Data()), pitch*int(surface.H)), pitch: pitch,
		whole: sdl.Rect{W: surface.W, H: surface.H}, sprites: map[textureKey]extent{},
	}
}

// trim forgets every sprite once they take up more than so many bytes. Each is quick to make again.
func (r *raster) trim(bytes int) {
	held := len(r.runs)*int(unsafe.Sizeof(run{})) + len(r.bands)*int(unsafe.Sizeof(band{}))
	if held > bytes || len(r.sprites) > maxSprites {
		clear(r.sprites)
		r.bands, r.runs = r.bands[:0], r.runs[:0]
	}
}

// add keeps a picture as a sprite.
func (r *raster) add(key textureKey, p *Picture) extent {
	sprite := extent{from: int32(len(r.bands))}
	for y := range p.H {
		row := p.row(y)
		if y > 0 && slices.Equal(row, p.row(y-1)) {
			r.bands[len(r.bands)-1].bottom++
			continue
		}
		first := len(r.runs)
		for left, right := 0, 0; left < p.W; left = right {
			for right < p.W && row[right] == row[left] {
				right++
			}
			if row[left]>>24 != 0 {
				r.runs = append(r.runs, run{int16(left), int16(right), row[left]})
			}
		}
		r.bands = append(r.bands, band{int16(y), int16(y + 1), extent{int32(first), int32(len(r.runs))}})
	}
	sprite.to = int32(len(r.bands))
	r.sprites[key] = sprite
	return sprite
}

// box is a rectangle by its edges. The right and the bottom are just outside it.
type box struct{ left, top, right, bottom int }

func overlap(a, b sdl.Rect) box {
	return box{int(max(a.X, b.X)), int(max(a.Y, b.Y)), int(min(a.X+a.W, b.X+b.W)), int(min(a.Y+a.H, b.Y+b.H))}
}

// copy paints the part of a sprite that is inside clip.
func (r *raster) copy(sprite extent, o *op, clip sdl.Rect) {
	within, x, y := overlap(o.rect, clip), int(o.rect.X), int(o.rect.Y)
	for _, b := range r.bands[sprite.from:sprite.to] {
		top, bottom := max(y+int(b.top), within.top), min(y+int(b.bottom), within.bottom)
		if top >= bottom {
			continue
		}
		solid := box{top: top, bottom: bottom} // opaque runs that touch, painted so far only in the top row
		for _, run := range r.runs[b.runs.from:b.runs.to] {
			area := box{max(x+int(run.left), within.left), top, min(x+int(run.right), within.right), bottom}
			if area.left >= area.right {
				continue
			}
			color := run.color
			if o.color != White {
				color = multiplied(color, o.color)
			}
			if color < Black {
				r.blend(area, color)
				continue
			}
			if area.left != solid.right {
				r.repeatTopRow(solid)
				solid.left = area.left
			}
			solid.right = area.right
			r.fillTopRow(area, color)
		}
		r.repeatTopRow(solid)
	}
}

func (r *raster) fill(area box, color Color) {
	switch {
	case area.left >= area.right || area.top >= area.bottom:
	case color < Black:
		r.blend(area, color)
	default:
		r.fillTopRow(area, color)
		r.repeatTopRow(area)
	}
}

func (r *raster) row(area box, y int) []Color {
	return r.pixels[y*r.pitch+area.left : y*r.pitch+area.right]
}

func (r *raster) fillTopRow(area box, color Color) {
	row := r.row(area, area.top)
	for x := range row {
		row[x] = color
	}
}

func (r *raster) repeatTopRow(area box) {
	if area.left == area.right {
		return
	}
	top := r.row(area, area.top)
	for y := area.top + 1; y < area.bottom; y++ {
		copy(r.row(area, y), top)
	}
}

// blend mixes red and blue in one multiplication, as they are 16 bits apart.
func (r *raster) blend(area box, color Color) {
	const redAndBlue, green = 0xff00ff, 0xff00
	alpha := color>>24 + color>>31 // of 256
	ownRedAndBlue, ownGreen, rest := color&redAndBlue*alpha, color&green*alpha, 256-alpha
	for y := area.top; y < area.bottom; y++ {
		row := r.row(area, y)
		for x, under := range row {
			row[x] = Black | (ownRedAndBlue+under&redAndBlue*rest)>>8&redAndBlue | (ownGreen+under&green*rest)>>8&green
		}
	}
}

func multiplied(a, b Color) (product Color) {
	for shift := 0; shift < 32; shift += 8 {
		product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 0xff << shift
	}
	return product
}
