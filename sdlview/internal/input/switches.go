package input

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// While a switch is in use on one device, and for this long after, other pads are other people's.
const switchClaim = time.Minute

// Adaptation is how a player has asked for the devices to be read.
type Adaptation struct {
	Switches    bool
	DashToggles bool
	DeadZone    int // in percent
}

// Adapt changes how the devices are read.
func (d *Devices) Adapt(a Adaptation) {
	if a.Switches != d.adapted.Switches {
		d.ForgetHands()
	}
	d.adapted = a
}

// ForgetHands lets any pad be the switch again.
func (d *Devices) ForgetHands() {
	d.switchAt = -switchClaim
	for _, p := range d.pads {
		p.steered = false
	}
}

// IsSwitch reports whether an event is a press of something that switch interfaces send:
// a key for Confirm, a mouse button, or a pad's face button. Space and Enter count whatever they are bound to,
// or a slip on the Controls page would leave a player with nothing to press.
func (e Event) IsSwitch() bool {
	if e.Kind == Press && e.Device.Kind == Pad {
		return e.Button >= sdl.CONTROLLER_BUTTON_A && e.Button <= sdl.CONTROLLER_BUTTON_Y
	}
	confirms := e.Action == Confirm && e.Key != sdl.SCANCODE_LCTRL // Ctrl counts only as it comes up, so it cannot be held
	return e.Kind == Click || (e.Kind == Press && (confirms || e.Key == sdl.SCANCODE_SPACE || e.Key == sdl.SCANCODE_RETURN))
}

// IsSecondSwitch tells Enter from Space, the right mouse button from the left, and a pad's B from its A.
func (e Event) IsSecondSwitch() bool {
	if e.Device.Kind == Pad {
		return e.Button == sdl.CONTROLLER_BUTTON_B || e.Button == sdl.CONTROLLER_BUTTON_Y
	}
	return e.RightButton || (e.Device.Kind == Keyboard && e.Key != sdl.SCANCODE_SPACE)
}

// Ends reports whether an event is the release of a press.
func (e Event) Ends(press Event) bool {
	return e.Kind == Release && e.Device.Kind == press.Device.Kind && e.Key == press.Key && e.RightButton == press.RightButton &&
		(e.Device.Kind != Pad || (e.Device == press.Device && e.Button == press.Button))
}

// ClaimSwitch takes a device for the player's switch, unless it is a pad in other hands.
// So friends on the same couch play as they always do.
func (d *Devices) ClaimSwitch(device Device, now time.Duration) bool {
	switchIsElsewhere := device != d.switchFrom && now < d.switchAt+switchClaim
	if device.Kind == Pad && (d.pads[device.Index].steered || switchIsElsewhere) {
		return false
	}
	d.switchFrom, d.switchAt = device, now
	d.Last, d.LastDevice = Switch, Device{Kind: Switch}
	return true
}

func (d *Devices) isSwitchPad(device Device) bool {
	return d.adapted.Switches && device == d.switchFrom && !d.pads[device.Index].steered
}
