package gfx

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

const title = "Snake Pit Arcade"

// A driver may resize its buffers only as it swaps them, and so crop or lose the
// first pictures at a new size. Mesa does on X11. So does SDL on KMS, where
// KMSDRM_GLES_SwapWindow (SDL_kmsdrmopengles.c) makes its surfaces again.
const settlingPictures = 4

// errNoDisplay is returned when there is nowhere to open a window.
var errNoDisplay = errors.New("cannot open a window: no display was found. Start the game from a desktop or a console, or set DISPLAY or WAYLAND_DISPLAY")

// Window is the game's one window, and the canvas that is shown in it.
type Window struct {
	Canvas
	// Frames counts the pictures shown.
	Frames int

	window      *sdl.Window
	place       Place
	covered     bool // the window filled its display when last looked at
	accelerated bool // drawn through OpenGL or the like, which may be software
	onGPU       bool
	refresh     int // of the display, in Hz
	painter     *painter
	damage      damage
	pixels      Point // the size of what the painter draws on
	units       Point // the same in the mouse's units, which differ on a dense display
	stale       bool  // the painter must be made again
	exposed     bool  // everything must be shown again
	repeats     int   // how many more pictures must be shown, even if nothing changes
}

// StartVideo starts SDL's video, and fails if there is no real display.
func StartVideo() error {
	sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1")
	sdl.SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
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

// IsSDL3 reports whether SDL is sdl2-compat, whose patch numbers start at 50.
func IsSDL3() bool {
	var version sdl.Version
	sdl.GetVersion(&version)
	return version.Patch >= 50
}

// Open opens the window.
func Open(place Place) (*Window, error) {
	w := &Window{place: place.fitted(), accelerated: chooseRenderer(), stale: true}
	// Room for the fullest board, so that a growing snake does not allocate.
	w.ops = make([]op, 0, 4096)
	w.damage.rects = make([]sdl.Rect, 0, patchRows*patchCols/2)
	var err error
	w.window, err = createWindow(w.place, w.accelerated)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	w.typeface, err = openTypeface()
	if err == nil {
		err = w.rebuild()
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	w.show()
	if width, height := w.window.GetSize(); w.units != (Point{int(width), int(height)}) {
		w.Resize()
	}
	w.covered, w.refresh = w.coversDisplay(), refreshRate(w.place.Display)
	return w, nil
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
	w.setMinSize()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(p.W), int32(p.H), 32, sdl.PIXELFORMAT_ARGB8888)
	if err == nil {
		copy(surface.Pixels(), unsafe.Slice((*byte)(unsafe.Pointer(&p.Pixels[0])), 4*len(p.Pixels)))
		w.window.SetIcon(surface)
		surface.Free()
	}
}

// Reset builds the renderer and its textures again before the next picture.
func (w *Window) Reset() { w.stale = true }

// Expose shows the whole of the next picture, changed or not.
func (w *Window) Expose() {
	w.exposed = true
	if w.accelerated {
		w.repeats = settlingPictures
	}
}

// Exposed reports whether the window has lost its picture.
func (w *Window) Exposed() bool { return w.exposed }

// Settling reports whether the picture must be shown again, changed or not.
func (w *Window) Settling() bool { return w.repeats > 0 }

// Logical converts the mouse's position to the canvas.
func (w *Window) Logical(x, y int32) Point {
	pixel := sdl.Rect{X: x * int32(w.pixels.X) / int32(max(w.units.X, 1)), Y: y * int32(w.pixels.Y) / int32(max(w.units.Y, 1)), W: 1, H: 1}
	pixel = w.fit.upright(pixel)
	return w.fit.logical(int(pixel.X), int(pixel.Y))
}

// RefreshRate is the display's, in Hz, if a GPU is drawing in step with it, and otherwise 0.
func (w *Window) RefreshRate() int {
	if !w.onGPU {
		return 0
	}
	return w.refresh
}

// Readable reports whether the window is large enough for its small text.
func (w *Window) Readable() bool { return w.fit.frame.X >= LeastWidth && w.fit.frame.Y >= LeastHeight }

// Textures counts the textures in memory.
func (w *Window) Textures() int {
	if w.painter.raster != nil {
		return len(w.painter.raster.sprites)
	}
	return len(w.painter.textures)
}

// Begin starts a new picture.
func (w *Window) Begin() error {
	w.ops = w.ops[:0]
	if w.stale {
		return w.rebuild()
	}
	if w.Settling() && w.outputChanged() {
		return w.measure()
	}
	return nil
}

// Show puts the picture on the screen, unless it is there already. It reports
// false if the window changed under it, and the picture must be made again.
func (w *Window) Show() bool {
	changed := w.damage.compare(&w.Canvas)
	if len(changed) == 0 && !w.exposed && !w.Settling() {
		return true
	}
	w.painter.nextFrame(max(w.pixels.X*w.pixels.Y, 2*Width*Height))
	var err error
	if w.exposed || w.accelerated {
		// Every screen covers its canvas, so only a border needs clearing.
		bounds := w.bounds()
		hasBorder := int(bounds.W) != w.pixels.X || int(bounds.H) != w.pixels.Y
		if hasBorder || w.accelerated {
			w.painter.clear()
		}
		w.painter.paint(w.ops, bounds)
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
	w.repeats = max(w.repeats-1, 0)
	w.exposed, w.stale = false, err != nil
	return err == nil
}
