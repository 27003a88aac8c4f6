package gfx

/*
// go-sdl2 does not bind OpenGL, and one function of it is all that we call.
static const char *glRendererName(void *getString) {
	const unsigned GL_RENDERER = 0x1F01;
	return getString ? ((const char *(*)(unsigned))getString)(GL_RENDERER) : 0;
}
*/
import "C"

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

func isHeadless() bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	return driver == "dummy" || driver == "offscreen" || driver == "evdev"
}

// hasFramebuffer reports whether SDL can show plain pixels without OpenGL.
func hasFramebuffer() bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	return driver == "x11" || driver == "windows" || isHeadless()
}

// chooseRenderer reports whether to try the GPU. It decides without loading
// OpenGL, because a software OpenGL costs several times the memory and CPU of
// SDL's own software renderer, and loading it is much of that cost.
func chooseRenderer() bool {
	if !hasFramebuffer() {
		return true
	}
	sdl.SetHint("SDL_FRAMEBUFFER_ACCELERATION", "0")
	if asked := os.Getenv("SDL_RENDER_DRIVER"); asked != "" {
		return asked != "software"
	}
	return !isHeadless() && hasGPU()
}

func hasGPU() bool {
	if runtime.GOOS != "linux" {
		return true
	}
	nodes, _ := filepath.Glob("/dev/dri/renderD*")
	_, err := os.Stat("/dev/nvidiactl")
	return len(nodes) > 0 || err == nil
}

// isSoftwareGL catches OpenGL that is drawn by the CPU, as over a remote desktop.
func isSoftwareGL(renderer *sdl.Renderer) bool {
	info, err := renderer.GetInfo()
	if err != nil || !strings.HasPrefix(info.Name, "opengl") {
		return false
	}
	name := strings.ToLower(C.GoString(C.glRendererName(sdl.GLGetProcAddress("glGetString"))))
	return slices.ContainsFunc([]string{"llvmpipe", "softpipe", "software", "gdi generic"}, func(software string) bool {
		return strings.Contains(name, software)
	})
}

// Resize fits the canvas to the window's new size before the next picture.
func (w *Window) Resize() {
	// A GPU's renderer follows its window. The software one draws on memory that is now gone.
	if !w.accelerated || w.painter == nil || w.measure() != nil {
		w.stale = true
	}
}

func (w *Window) rebuild() error {
	if w.painter != nil {
		w.painter.close()
		w.painter = nil
	}
	renderer, err := w.newRenderer()
	if err != nil {
		return fmt.Errorf("cannot draw in the window: %w", err)
	}
	w.painter, w.stale = newPainter(renderer), false
	if !w.accelerated {
		surface, err := w.window.GetSurface()
		if err != nil {
			return fmt.Errorf("cannot draw in the window: %w", err)
		}
		w.painter.raster = newRaster(surface)
	}
	return w.measure()
}

func (w *Window) newRenderer() (*sdl.Renderer, error) {
	if w.accelerated {
		sdl.SetHint("SDL_RENDER_BATCHING", "1")
		renderer, err := sdl.CreateRenderer(w.window, -1, sdl.RENDERER_ACCELERATED|sdl.RENDERER_PRESENTVSYNC)
		w.onGPU = err == nil && !isSoftwareGL(renderer)
		if w.onGPU {
			return renderer, nil
		}
		if err == nil && (!hasFramebuffer() || os.Getenv("SDL_RENDER_DRIVER") != "") {
			// Software OpenGL it must be. Do not wait for the display, so that the pacer can time what a picture costs.
			_ = sdl.GLSetSwapInterval(0)
			return renderer, nil
		}
		if err == nil {
			_ = renderer.Destroy()
		}
		w.accelerated = false
	}
	surface, err := w.window.GetSurface()
	if err != nil {
		return nil, err
	}
	return sdl.CreateSoftwareRenderer(surface)
}

// outputChanged reports whether a GPU's renderer has been resized, which can happen after the event that says so.
func (w *Window) outputChanged() bool {
	width, height, _ := w.painter.renderer.GetOutputSize()
	return Point{int(width), int(height)} != w.pixels
}

func (w *Window) measure() error {
	width, height, err := w.painter.renderer.GetOutputSize()
	if err != nil {
		return fmt.Errorf("cannot measure the window: %w", err)
	}
	unitsX, unitsY := w.window.GetSize()
	w.pixels, w.units = Point{int(width), int(height)}, Point{int(unitsX), int(unitsY)}
	fitted := fitTurned(w.pixels, w.place.Turn)
	if fitted.steps != w.fit.steps || fitted.turn != w.fit.turn {
		w.painter.dropTextures()
	}
	w.fit, w.painter.easel.turn = fitted, fitted.turn
	w.Expose()
	return nil
}

// ProbeRenderer names the renderer that a window would get, without showing one.
func ProbeRenderer() string {
	w := &Window{accelerated: chooseRenderer()}
	var err error
	w.window, err = sdl.CreateWindow(title, 0, 0, Width, Height, sdl.WINDOW_HIDDEN)
	if err == nil {
		defer w.Close()
		err = w.rebuild()
	}
	if err != nil {
		return "none: " + err.Error()
	}
	info, _ := w.painter.renderer.GetInfo()
	return info.Name
}
