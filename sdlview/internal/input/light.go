package input

// // go-sdl2 links SDL, but does not bind these.
// extern int SDL_GameControllerSetLED(void *, unsigned char, unsigned char, unsigned char);
// extern void SDL_GameControllerSetPlayerIndex(void *, int);
import "C"

import (
	"unsafe"

	"snakepit/sdlview/internal/gfx"
)

// NoSeat is the seat of a pad that has left its own.
const NoSeat = -1

// ShowSeat sets a pad's player number and the colour of its light, if it has them.
func (d *Devices) ShowSeat(device Device, seat int, color gfx.Color) {
	if device.Kind != Pad || d.pads[device.Index].controller == nil {
		return
	}
	controller := unsafe.Pointer(d.pads[device.Index].controller)
	C.SDL_GameControllerSetPlayerIndex(controller, C.int(seat))
	C.SDL_GameControllerSetLED(controller, C.uchar(color>>16&0xff), C.uchar(color>>8&0xff), C.uchar(color&0xff))
}
