package gfx

// Layer is a part of a picture that does not change, such as a level's floor
// and walls. It is described and hashed once, not once a frame.
type Layer struct {
	describe func(*Canvas)
	canvas   Canvas
	hashes   patches
}

// NewLayer makes a layer. It calls describe when first drawn, and when the scale changes.
func NewLayer(describe func(*Canvas)) *Layer { return &Layer{describe: describe} }

// Layer draws a layer.
func (c *Canvas) Layer(l *Layer) {
	if l.canvas.fit != c.fit {
		l.canvas = Canvas{fit: c.fit, typeface: c.typeface}
		l.describe(&l.canvas)
		l.hashes.hash(&l.canvas)
	}
	c.ops = append(c.ops, op{rect: c.bounds(), layer: l})
}
