package gfx

import "github.com/veandco/go-sdl2/sdl"

// The scale is a whole number of fifteenths, so that a 15-pixel tile is whole pixels.
const scaleSteps = 15

// The smallest window in which the small text can be read.
const (
	LeastWidth  = Width * 3 / 5
	LeastHeight = Height * 3 / 5
)

// fit places the canvas in a window's pixels. It measures upright, as the player sees the window.
type fit struct {
	steps     int // the scale, in fifteenths
	left, top int
	turn      Turn
	frame     Point // the window's size
}

func fitInto(w, h int) fit {
	steps := max(min(scaleSteps*w/Width, scaleSteps*h/Height), 1)
	// Whole fifths also keep cells of 10 and 50 whole, which is worth a thin border.
	// So round down to fifths if the picture still fills 95% of the window one way.
	fifths := steps / 3
	if 100*Width*fifths >= 95*5*w || 100*Height*fifths >= 95*5*h {
		steps = max(3*fifths, 1)
	}
	return fit{steps: steps, left: (w - Width*steps/scaleSteps) / 2, top: (h - Height*steps/scaleSteps) / 2, frame: Point{w, h}}
}

func fitTurned(window Point, turn Turn) fit {
	frame := turn.size(window)
	f := fitInto(frame.X, frame.Y)
	f.turn = turn
	return f
}

// turned finds where an upright rectangle is in the window.
func (f *fit) turned(r sdl.Rect) sdl.Rect { return f.turn.rect(r, f.frame) }

// upright undoes turned.
func (f *fit) upright(r sdl.Rect) sdl.Rect {
	if f.turn == 0 {
		return r
	}
	return f.turn.undone().rect(r, f.turn.size(f.frame))
}

// scaled converts a logical position to the window's pixels.
func (f *fit) scaled(n int) int { return floorDiv(n*f.steps, scaleSteps) }

// size converts a logical length. It rounds up, so that tiles leave no seams.
func (f *fit) size(n int) int { return max((n*f.steps+scaleSteps-1)/scaleSteps, 1) }

// logical finds the logical pixel that covers an upright pixel of the window.
func (f *fit) logical(x, y int) Point {
	return Point{
		floorDiv(scaleSteps*(x-f.left+1)-1, f.steps),
		floorDiv(scaleSteps*(y-f.top+1)-1, f.steps),
	}
}

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
