package gfx

import "github.com/veandco/go-sdl2/sdl"

// Turn is how far the picture is turned clockwise, in quarters, for a screen that is mounted on its side or upside down.
type Turn uint8

func (t Turn) undone() Turn { return (4 - t) % 4 }

// size is what a size becomes, turned either way.
func (t Turn) size(p Point) Point {
	if t%2 == 1 {
		return Point{p.Y, p.X}
	}
	return p
}

// rect finds where a part of a frame goes when the frame is turned.
func (t Turn) rect(r sdl.Rect, frame Point) sdl.Rect {
	for ; t > 0; t-- {
		r = sdl.Rect{X: int32(frame.Y) - r.Y - r.H, Y: r.X, W: r.H, H: r.W}
		frame = Point{frame.Y, frame.X}
	}
	return r
}

// picture copies one picture into another, turned.
func (t Turn) picture(into, from *Picture) {
	frame := Point{from.W, from.H}
	size := t.size(frame)
	into.blank(size.X, size.Y)
	index := func(x, y int) int {
		at := t.rect(sdl.Rect{X: int32(x), Y: int32(y), W: 1, H: 1}, frame)
		return int(at.Y)*into.W + int(at.X)
	}
	step := index(1, 0) - index(0, 0)
	for y := range from.H {
		first := index(0, y)
		for x, color := range from.row(y) {
			into.Pixels[first+x*step] = color
		}
	}
}

// IsMountedTurned reports whether the picture is turned and fills the screen. Then it is
// the screen that lies on its side, and the picture's right is the player's right.
func (w *Window) IsMountedTurned() bool { return w.place.Turn != 0 && w.place.Fullscreen }

// SetTurn turns the picture and the mouse, from the next picture on.
func (w *Window) SetTurn(turn Turn) {
	if turn == w.place.Turn {
		return
	}
	reshape := (turn+w.place.Turn)%2 == 1
	w.place.Turn, w.stale = turn, true
	if reshape {
		w.place.Width, w.place.Height = w.place.Height, w.place.Width
		w.place = w.place.fitted()
		w.setMinSize()
	}
	if reshape && !w.place.Fullscreen {
		w.window.SetSize(int32(w.place.Width), int32(w.place.Height))
	}
}
