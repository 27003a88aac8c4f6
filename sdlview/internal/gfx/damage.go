package gfx

import "github.com/veandco/go-sdl2/sdl"

// The canvas is divided into patches of 30 logical pixels.
const (
	patchSize = 30
	patchCols = Width / patchSize
	patchRows = Height / patchSize
)

// patches holds, for each patch, a hash of the ops that touch it, in order.
type patches [patchRows][patchCols]uint64

func (p *patches) hash(c *Canvas) {
	bounds, size := c.fit.upright(c.bounds()), int32(c.fit.scaled(patchSize))
	*p = patches{}
	for i := range c.ops {
		o := &c.ops[i]
		r := c.fit.upright(o.rect)
		x, y := r.X-bounds.X, r.Y-bounds.Y
		hash := o.hash()
		lastRow, lastCol := min((y+r.H-1)/size, patchRows-1), min((x+r.W-1)/size, patchCols-1)
		for row := max(y/size, 0); row <= lastRow; row++ {
			for col := max(x/size, 0); col <= lastCol; col++ {
				if o.layer != nil {
					hash = o.layer.hashes[row][col]
				}
				p[row][col] = stir(p[row][col], hash)
			}
		}
	}
}

// damage finds what differs between two pictures: the patches whose hashes changed.
type damage struct {
	shown, next patches
	rects       []sdl.Rect
}

// compare returns the areas that changed since the last call. It reuses the slice.
func (d *damage) compare(c *Canvas) []sdl.Rect {
	bounds, size := c.fit.upright(c.bounds()), int32(c.fit.scaled(patchSize))
	d.next.hash(c)
	d.rects = d.rects[:0]
	for row := range int32(patchRows) {
		for col := int32(0); col < patchCols; col++ {
			first := col
			for col < patchCols && d.next[row][col] != d.shown[row][col] {
				col++
			}
			if col > first {
				d.add(sdl.Rect{X: bounds.X + first*size, Y: bounds.Y + row*size, W: (col - first) * size, H: size})
			}
		}
	}
	for i, r := range d.rects {
		d.rects[i] = c.fit.turned(r)
	}
	d.shown = d.next
	return d.rects
}

// add joins a run of patches to the one above it, if they line up.
func (d *damage) add(run sdl.Rect) {
	for i := range d.rects {
		if above := &d.rects[i]; above.X == run.X && above.W == run.W && above.Y+above.H == run.Y {
			above.H += run.H
			return
		}
	}
	d.rects = append(d.rects, run)
}

func (o *op) hash() uint64 {
	r := o.rect
	hash := stir(1, uint64(uint16(r.X))|uint64(uint16(r.Y))<<16|uint64(uint16(r.W))<<32|uint64(uint16(r.H))<<48)
	hash = stir(hash, uint64(o.color)<<32|uint64(o.variant))
	if o.sheet != nil {
		hash = stir(hash, o.sheet.id)
	}
	return hash
}

func stir(hash, value uint64) uint64 {
	hash = (hash ^ value) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}
