package ui

import (
	"time"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// Screen is one thing that the window can show. Only the top one runs.
type Screen interface {
	Handle(input.Event)
	// Update catches up with Stage.Now. It is called before every Draw.
	Update()
	// Draw describes the whole picture. It only reads: it may run twice, or not at all.
	Draw()
	// Close is called once, when the screen is left or the program exits.
	Close()
}

// Still is embedded by screens that have no clock and nothing to release.
type Still struct{}

// Update does nothing.
func (Still) Update() {}

// Close does nothing.
func (Still) Close() {}

// Overlay is embedded by screens that draw over the one below, and so come and
// go with no transition.
type Overlay struct{ Under Screen }

func (Overlay) isOverlay() {}

// Director keeps the stack of screens. When it is empty, the program ends.
type Director struct {
	stack     []Screen
	changed   bool
	wipeStart time.Duration
	wiping    bool
}

// Top is the screen on show, or nil.
func (d *Director) Top() Screen {
	if len(d.stack) == 0 {
		return nil
	}
	return d.stack[len(d.stack)-1]
}

// Depth counts the screens on the stack.
func (d *Director) Depth() int { return len(d.stack) }

// Push shows a screen, from which Pop comes back.
func (d *Director) Push(s Screen) {
	d.stack = append(d.stack, s)
	d.noteChange(s)
}

// Pop closes the screen on top.
func (d *Director) Pop() {
	top := d.Top()
	d.stack[len(d.stack)-1] = nil
	d.stack = d.stack[:len(d.stack)-1]
	top.Close()
	d.noteChange(top)
}

// Replace closes the screen on top, and shows another in its place.
func (d *Director) Replace(s Screen) {
	d.Pop()
	d.Push(s)
}

// PopTo closes screens until depth are left.
func (d *Director) PopTo(depth int) {
	for len(d.stack) > depth {
		d.Pop()
	}
}

// Cut shows the screen on top at once, with no transition.
func (d *Director) Cut() { d.changed, d.wiping = false, false }

func (d *Director) noteChange(s Screen) {
	if _, overlay := s.(interface{ isOverlay() }); !overlay {
		d.changed = true
	}
}

const wipeLength = 220 * time.Millisecond

func (st *Stage) updateWipe() {
	if st.changed {
		st.changed = false
		st.wiping, st.wipeStart = !st.Settings.ReducedMotion, st.Now
	}
	st.wiping = st.wiping && st.Now < st.wipeStart+wipeLength
}

// drawWipe uncovers a new screen from the left, through shrinking squares.
// The screen takes input all the while.
func (st *Stage) drawWipe() {
	const square = 60
	if !st.wiping {
		return
	}
	front := int((st.Now - st.wipeStart) * 2 * gfx.Width / wipeLength)
	for y := 0; y < gfx.Height; y += square {
		for x := 0; x < gfx.Width; x += square {
			side := min(square, (x+y/2+gfx.Width*2/3-front)/10)
			st.Fill(gfx.R(x, y, square, square).Centred(side, side), st.Art.Back)
		}
	}
	st.Animate()
}
