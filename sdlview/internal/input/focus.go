package input

import (
	"os"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/gfx"
)

// The compositor's answer about its keyboard is trusted for this long.
const keyboardRecheck = time.Second

// focus decides whether the pads are meant for this program. SDL's own rule
// (SDL_PrivateJoystickShouldIgnoreEvent) asks for the keyboard's focus, which
// a Wayland seat with no keyboard gives to nobody.
type focus struct {
	has, lost bool

	hasKeyboard, keyboardKnown bool
	recheckAt                  time.Duration
}

// SetFocus notes that the window gained or lost the keyboard's focus.
func (d *Devices) SetFocus(has bool) {
	d.focus.has, d.focus.lost, d.focus.recheckAt = has, !has, 0
	d.held.active = d.held.active && has
}

// admitsPads reports false while another program has the focus.
func (f *focus) admitsPads(now time.Duration) bool {
	if f.has || os.Getenv(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS) == "1" {
		return true
	}
	switch driver, _ := sdl.GetCurrentVideoDriver(); driver {
	case "x11", "windows", "cocoa":
		return false
	case "wayland":
		if now >= f.recheckAt {
			f.hasKeyboard, f.keyboardKnown = gfx.WaylandHasKeyboard()
			f.recheckAt = now + keyboardRecheck
		}
		if f.keyboardKnown {
			return !f.hasKeyboard
		}
	}
	return !f.lost // where the focus may never come, only losing it counts
}
