package gfx

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

const title = "Snake Pit Arcade"

// errNoDisplay is returned when there is nowhere to open a window.
var errNoDisplay = errors.New("cannot open a window: no display was found. Start the game from a desktop or a console, or set DISPLAY or WAYLAND_DISPLAY")

// Window is the game's one window, and the canvas that is shown in it.
type Window struct {
	Canvas
	// Frames counts the pictures shown.
	Frames int

	window      *sdl.Window
	scale       float64
	fullscreen  bool
	accelerated bool
	painter     *painter
	damage      damage
	pixels      Point // the size of what the painter draws on
	units       Point // the same in the mouse's units, which differ on a dense display
	stale       bool  // the painter must be made again
	exposed     bool  // everything must be shown again
}

// StartVideo starts SDL's video, and fails if there is no real display.
func StartVideo() error {
	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1")
	sdl.SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
	sdl.SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
	sdl.SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
	sdl.SetHint("SDL_APP_NAME", title)
	if err := checkSeat(); err != nil {
		return err
	}
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w (SDL: %w)", errNoDisplay, err)
	}
	// With no display SDL falls back to a driver that shows nothing.
	if isHeadless() && os.Getenv("SDL_VIDEODRIVER") == "" {
		sdl.Quit()
		return errNoDisplay
	}
	sdl.StopTextInput()
	return nil
}

// Open opens the window. With a scale of 0 it picks a size to suit the desktop.
func Open(scale float64, fullscreen bool) (*Window, error) {
	w := &Window{scale: scale, fullscreen: fullscreen, accelerated: chooseRenderer(), stale: true}
	// Room for the fullest board, so that a growing snake does not allocate.
	w.ops, w.damage.rects = make([]op, 0, 4096), make([]sdl.Rect, 0, patchRows*patchCols/2)
	flags := uint32(sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI)
	if fullscreen {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	if w.accelerated {
		flags |= sdl.WINDOW_HIDDEN // SDL makes the window again for a renderer, which would flicker
	}
	width, height := w.normalSize()
	var err error
	if w.window, err = sdl.CreateWindow(title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, width, height, flags); err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	if w.typeface, err = openTypeface(); err == nil {
		err = w.rebuild()
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	w.window.Show()
	return w, nil
}

func (w *Window) normalSize() (width, height int32) {
	scale := w.scale
	if scale == 0 {
		scale = 1
		if desktop, err := sdl.GetDisplayUsableBounds(0); err == nil {
			room := fitInto(int(desktop.W), int(desktop.H)-40).fifths // less a title bar
			scale = float64(min(room, max(room*3/4, 5))) / 5
		}
	}
	return int32(math.Round(Width * scale)), int32(math.Round(Height * scale))
}

// Close destroys the window.
func (w *Window) Close() {
	if w.painter != nil {
		w.painter.close()
	}
	if w.typeface != nil {
		w.typeface.close()
	}
	_ = w.window.Destroy()
}

// SDL is the window itself.
func (w *Window) SDL() *sdl.Window { return w.window }

// SetIconAndMinSize gives the window its least size and its icon, which can wait until it shows something.
func (w *Window) SetIconAndMinSize(p *Picture) {
	width, height := w.normalSize()
	w.window.SetMinimumSize(min(640, width), min(480, height))
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(p.W), int32(p.H), 32, sdl.PIXELFORMAT_ARGB8888)
	if err == nil {
		copy(surface.Pixels(), unsafe.Slice((*byte)(unsafe.Pointer(&p.Pixels[0])), 4*len(p.Pixels)))
		w.window.SetIcon(surface)
		surface.Free()
	}
}

// SetFullscreen switches between the whole desktop and a normal centred window.
func (w *Window) SetFullscreen(on bool) {
	if on == w.fullscreen {
		return
	}
	w.fullscreen, w.stale = on, true
	if on {
		_ = w.window.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP) // if refused, the window still works
		return
	}
	display, _ := w.window.GetDisplayIndex()
	_ = w.window.SetFullscreen(0)
	// Some window managers maximise a window that was born the size of the desktop.
	w.window.Restore()
	w.window.SetSize(w.normalSize())
	centred := int32(sdl.WINDOWPOS_CENTERED_MASK | max(display, 0))
	w.window.SetPosition(centred, centred)
}

// Reset builds the renderer and its textures again before the next picture.
func (w *Window) Reset() { w.stale = true }

// Expose shows the whole of the next picture, changed or not.
func (w *Window) Expose() { w.exposed = true }

// Logical converts the mouse's position to the canvas.
func (w *Window) Logical(x, y int32) Point {
	return w.fit.logical(int(x)*w.pixels.X/max(w.units.X, 1), int(y)*w.pixels.Y/max(w.units.Y, 1))
}

// Accelerated reports whether a GPU is drawing.
func (w *Window) Accelerated() bool { return w.accelerated }

// Textures counts the textures in memory.
func (w *Window) Textures() int { return len(w.painter.textures) }

// Begin starts a new picture.
func (w *Window) Begin() error {
	w.ops = w.ops[:0]
	if w.stale {
		return w.rebuild()
	}
	return nil
}

// Show puts the picture on the screen, unless it is there already. It reports
// false if the window changed under it, and the picture must be made again.
func (w *Window) Show() bool {
	changed := w.damage.compare(&w.Canvas)
	if len(changed) == 0 && !w.exposed {
		return true
	}
	var err error
	if w.exposed || w.accelerated {
		// Every screen covers its canvas, so only a border needs clearing.
		if bounds := w.bounds(); int(bounds.W) != w.pixels.X || int(bounds.H) != w.pixels.Y || w.accelerated {
			w.painter.clear()
		}
		w.painter.paint(w.ops, w.bounds())
	} else {
		for _, area := range changed {
			w.painter.paint(w.ops, area)
		}
	}
	switch {
	case w.accelerated:
		w.painter.renderer.Present()
	case w.exposed:
		err = cmp.Or(w.painter.renderer.Flush(), w.window.UpdateSurface())
	default:
		err = cmp.Or(w.painter.renderer.Flush(), w.window.UpdateSurfaceRects(changed))
	}
	w.Frames++
	w.exposed, w.stale = false, err != nil
	return err == nil
}
