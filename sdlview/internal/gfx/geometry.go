// Package gfx owns the window and draws on it.
//
// Screens describe their whole picture, in logical pixels, every time anything
// happens. The canvas compares that with the last picture and paints only what
// differs, so no screen has to track what it changed.
package gfx

// The size of the logical canvas.
const (
	Width  = 960
	Height = 540
)

// Point is a place in logical pixels.
type Point struct{ X, Y int }

// Rect is an area in logical pixels.
type Rect struct{ X, Y, W, H int }

// R is shorthand for a Rect.
func R(x, y, w, h int) Rect { return Rect{x, y, w, h} }

// Whole is the entire canvas.
func Whole() Rect { return Rect{0, 0, Width, Height} }

// Right is the first column past the rectangle.
func (r Rect) Right() int { return r.X + r.W }

// Bottom is the first row past the rectangle.
func (r Rect) Bottom() int { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether a point is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether two rectangles share a pixel.
func (r Rect) Overlaps(other Rect) bool {
	return max(r.X, other.X) < min(r.Right(), other.Right()) && max(r.Y, other.Y) < min(r.Bottom(), other.Bottom())
}

// Inset moves every side inward, or outward if n is negative.
func (r Rect) Inset(n int) Rect { return Rect{r.X + n, r.Y + n, r.W - 2*n, r.H - 2*n} }

// Moved shifts the rectangle.
func (r Rect) Moved(dx, dy int) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Centred is a rectangle of the given size in the middle of r.
func (r Rect) Centred(w, h int) Rect { return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h} }

// Color is 0xAARRGGBB. Zero draws nothing.
type Color uint32

// Colours that no theme changes.
const (
	Black Color = 0xff000000
	White Color = 0xffffffff
)

// Alpha is the colour with another opacity.
func (c Color) Alpha(a uint8) Color { return c&0xffffff | Color(a)<<24 }

// Mix moves a colour some percent of the way to another.
func (c Color) Mix(to Color, percent int) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		a, b := int(c>>shift&0xff), int(to>>shift&0xff)
		mixed |= Color(a+(b-a)*percent/100) << shift
	}
	return mixed
}

func (c Color) channels() (r, g, b, a uint8) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)
}
