package sdlview

import (
	"errors"

	"github.com/veandco/go-sdl2/sdl"
)

var errDisplayLost = errors.New("the display went away; your work was kept")

// survivingLoss calls do, and reports false if the display went away under it.
// SDL must not be called again after that.
func survivingLoss(do func()) (survived bool) {
	defer func() {
		if cause := recover(); cause != nil && cause != any(errDisplayLost) {
			panic(cause)
		}
	}()
	do()
	return true
}

// compositorGone reports whether SDL's request to quit means that Wayland has gone:
// Wayland_PumpEvents (SDL_waylandevents.c) then sends it with no request to close the window before it.
func (l *loop) compositorGone() bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	return driver == "wayland" && !l.closeAsked
}
