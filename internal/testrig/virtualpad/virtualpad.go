// Package virtualpad plugs SDL's virtual joysticks in, for tests and
// benchmarks. go-sdl2 does not bind them. Call it on SDL's thread.
package virtualpad

/*
#cgo pkg-config: sdl2
#include <SDL.h>
*/
import "C"

import (
	"github.com/veandco/go-sdl2/sdl"
)

// Pad is a virtual joystick.
type Pad struct {
	joystick *C.SDL_Joystick
}

// Gamepad plugs in a pad that SDL has a mapping for. Its buttons and axes have
// the numbers of SDL's game-controller constants.
func Gamepad() (*Pad, error) {
	return attach(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, C.SDL_CONTROLLER_AXIS_MAX, C.SDL_CONTROLLER_BUTTON_MAX, 0)
}

// Branded plugs in a Gamepad with the USB identity of a real one.
func Branded(vendor, product uint16) (*Pad, error) {
	return open(C.SDL_JoystickAttachVirtualEx(&C.SDL_VirtualJoystickDesc{
		version: C.SDL_VIRTUAL_JOYSTICK_DESC_VERSION, _type: C.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
		naxes: C.SDL_CONTROLLER_AXIS_MAX, nbuttons: C.SDL_CONTROLLER_BUTTON_MAX,
		vendor_id: C.Uint16(vendor), product_id: C.Uint16(product),
	}))
}

func attach(kind C.SDL_JoystickType, axes, buttons, hats C.int) (*Pad, error) {
	return open(C.SDL_JoystickAttachVirtual(kind, axes, buttons, hats))
}

func open(index C.int) (*Pad, error) {
	if index < 0 {
		return nil, sdl.GetError()
	}
	return &Pad{C.SDL_JoystickOpen(index)}, nil
}

// Button presses or releases a button.
func (p *Pad) Button(button int, down bool) {
	state := C.Uint8(sdl.RELEASED)
	if down {
		state = sdl.PRESSED
	}
	C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), state)
}

// Axis tilts an axis.
func (p *Pad) Axis(axis int, value int16) {
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(value))
}

// Unplug pulls the pad out.
func (p *Pad) Unplug() {
	id := C.SDL_JoystickInstanceID(p.joystick)
	C.SDL_JoystickClose(p.joystick)
	for index := range C.SDL_NumJoysticks() {
		if C.SDL_JoystickGetDeviceInstanceID(index) == id {
			C.SDL_JoystickDetachVirtual(index)
			return
		}
	}
}

// ArcadeStick plugs in a joystick that SDL has no mapping for: two axes and eight buttons.
func ArcadeStick() (*Pad, error) { return attach(C.SDL_JOYSTICK_TYPE_UNKNOWN, 2, 8, 0) }
