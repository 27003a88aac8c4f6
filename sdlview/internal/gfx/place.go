package gfx

import (
	"cmp"

	"github.com/veandco/go-sdl2/sdl"
)

// Place is where the window stands.
type Place struct {
	Fullscreen bool
	Display    int // counted from 0
	// The size when not fullscreen. Zero picks one to suit the desktop.
	Width, Height int
	// Exact keeps a size that is larger than the desktop.
	Exact bool
	Turn  Turn
}

// Displays counts the displays.
func Displays() int {
	count, _ := sdl.GetNumVideoDisplays()
	return count
}

// fitted mends a place that was chosen on other displays than today's.
func (p Place) fitted() Place {
	if p.Display >= Displays() {
		p.Display = 0
	}
	const titleBar = 40
	room := sdl.Rect{W: Width, H: Height + titleBar}
	if desktop, err := sdl.GetDisplayUsableBounds(p.Display); err == nil {
		room = desktop
	}
	tooLarge := p.Width > int(room.W) || p.Height > int(room.H)
	if p.Width != 0 && p.Height != 0 && (p.Exact || !tooLarge) {
		return p
	}
	// Take three quarters of the desktop, but no less than the canvas's own size where that fits.
	most := fitTurned(Point{int(room.W), int(room.H) - titleBar}, p.Turn).steps
	scale := fit{steps: min(most, max(most/4*3, scaleSteps))}
	return p.Sized(scale.scaled(Width), scale.scaled(Height))
}

// Sized is the place with room for an upright picture of a size.
func (p Place) Sized(width, height int) Place {
	size := p.Turn.size(Point{width, height})
	p.Width, p.Height = size.X, size.Y
	return p
}

// Upright is the size as the player sees it. It undoes Sized.
func (p Place) Upright() (width, height int) {
	size := p.Turn.size(Point{p.Width, p.Height})
	return size.X, size.Y
}

func (w *Window) setMinSize() {
	least := w.place.Sized(LeastWidth, LeastHeight)
	w.window.SetMinimumSize(int32(min(least.Width, w.place.Width)), int32(min(least.Height, w.place.Height)))
}

func createWindow(p Place, accelerated bool) (*sdl.Window, error) {
	flags := uint32(sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	// SDL makes the window again for a GPU's renderer, which would flicker. On X11, Window.show maps it.
	if accelerated || onX11() {
		flags |= sdl.WINDOW_HIDDEN
	}
	// On X11 SDL would only ask a manager, which may not be there yet, and then sleep while it waits.
	if p.Fullscreen && !onX11() {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	centred := centredOn(p.Display)
	return sdl.CreateWindow(title, centred, centred, int32(p.Width), int32(p.Height), flags)
}

func centredOn(display int) int32 { return int32(sdl.WINDOWPOS_CENTERED_MASK | display) }

func refreshRate(display int) int {
	mode, _ := sdl.GetCurrentDisplayMode(display)
	return cmp.Or(int(mode.RefreshRate), 60) // some drivers do not say
}

// SetFullscreen switches between the whole display and a centred window.
func (w *Window) SetFullscreen(on bool) {
	if on == w.place.Fullscreen {
		return
	}
	w.place.Fullscreen, w.stale = on, true
	if w.hasNoManager() {
		w.placeByHand()
		return
	}
	from, to := uint32(0), uint32(sdl.WINDOW_FULLSCREEN_DESKTOP)
	if !on {
		from, to = to, from
	}
	// SDL 2.26 misses what the window manager did, and skips a change that it thinks is made.
	// If either is refused, the window still works.
	_ = w.window.SetFullscreen(from)
	_ = w.window.SetFullscreen(to)
	if !on {
		// Some window managers maximise a window that was born the size of the desktop.
		w.window.Restore()
		w.centre()
	}
}

func (w *Window) centre() {
	w.window.SetSize(int32(w.place.Width), int32(w.place.Height))
	w.window.SetPosition(centredOn(w.place.Display), centredOn(w.place.Display))
}

// placeByHand does a missing window manager's work. SDL would only ask for it, and believe that it was done.
func (w *Window) placeByHand() {
	w.markFullscreen(false)
	sdl.PumpEvents() // SDL3 reads the mark, and will not resize a window that has it
	_ = w.window.SetFullscreen(0)
	if !w.place.Fullscreen {
		w.centre()
		return
	}
	w.cover()
	w.markFullscreen(true)
}

func (w *Window) cover() {
	display, _ := sdl.GetDisplayBounds(w.place.Display)
	w.window.SetPosition(display.X, display.Y)
	w.window.SetSize(display.W, display.H)
}

// TakeKeyboard asks for the screen and the keyboard, if the window has lost the keyboard.
func (w *Window) TakeKeyboard() {
	if w.window.GetFlags()&sdl.WINDOW_INPUT_FOCUS == 0 {
		w.raise()
	}
}

// FollowPlace catches up with what the player and the window manager did to the window.
func (w *Window) FollowPlace() (before, after Place) {
	before = w.place
	if display, err := w.window.GetDisplayIndex(); err == nil {
		w.place.Display, w.refresh = display, refreshRate(display)
	}
	if covers := w.coversDisplay(); covers != w.covered {
		w.covered, w.place.Fullscreen = covers, covers
	}
	if !w.place.Fullscreen && !w.covered && w.window.GetFlags()&sdl.WINDOW_MAXIMIZED == 0 {
		width, height := w.window.GetSize()
		w.place.Width, w.place.Height = int(width), int(height)
	}
	return before, w.place
}

func (w *Window) coversDisplay() bool {
	display, _ := sdl.GetDisplayBounds(w.place.Display)
	width, height := w.window.GetSize()
	return width == display.W && height == display.H
}
