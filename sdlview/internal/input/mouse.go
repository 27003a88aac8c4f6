package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/gfx"
)

// A pushed pointer stops this far from the right and the bottom, so that its arrow stays in sight.
const arrowTip = 8

// locate finds the pointer from a mouse's place in the window and how far it was pushed.
// On a turned screen the system's pointer goes the wrong way, so only the push
// counts. A finger is where it touches, whichever way the screen is mounted.
func (d *Devices) locate(mouse uint32, x, y, pushX, pushY int32) gfx.Point {
	if !d.window.IsMountedTurned() || mouse == sdl.TOUCH_MOUSEID {
		return d.window.Logical(x, y)
	}
	return gfx.Point{
		X: min(max(d.Pointer.X+int(pushX), 0), gfx.Width-arrowTip),
		Y: min(max(d.Pointer.Y+int(pushY), 0), gfx.Height-arrowTip),
	}
}
