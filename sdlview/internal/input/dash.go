package input

import (
	"cmp"
	"slices"

	"github.com/veandco/go-sdl2/sdl"
)

// Dashing reports whether a device's own dash is held: the key in its slot, or a pad's Dash or Confirm.
func (d *Devices) Dashing(device Device) bool {
	switch {
	case d.adapted.DashToggles || device.Kind == Switch:
		return d.latched[device]
	case device.Kind == Keyboard && device.Index < KeySlots:
		return d.down[d.bindings.Keys[Dash][device.Index]]
	case device.Kind == Pad && device.Index < len(d.pads):
		if pad := d.pads[device.Index].controller; pad != nil {
			confirms := pad.Button(d.bindings.Buttons[Confirm]) == sdl.PRESSED && !d.isSwitchPad(device)
			return confirms || pad.Button(d.bindings.Buttons[Dash]) == sdl.PRESSED
		}
	}
	return false
}

// AnyDashing is Dashing for someone alone, who may use any device, and the keyboard's Confirm too.
func (d *Devices) AnyDashing() bool {
	if d.adapted.DashToggles || d.anyLatched {
		return d.anyLatched
	}
	for slot := range KeySlots {
		if d.Dashing(Device{Keyboard, slot}) || (d.down[d.bindings.Keys[Confirm][slot]] && !d.adapted.Switches) {
			return true
		}
	}
	for index := range d.pads {
		if d.Dashing(Device{Pad, index}) {
			return true
		}
	}
	return false
}

// ToggleDash turns a dash on or off. The keyboard's Confirm is in no one set of keys, so it serves only someone alone.
func (d *Devices) ToggleDash(press Event) {
	d.anyLatched = !d.anyLatched
	if press.Action == Dash || press.Device.Kind != Keyboard {
		d.latched[press.Device] = !d.latched[press.Device]
	}
}

// EndDashes turns off every dash that was toggled on.
func (d *Devices) EndDashes() {
	clear(d.latched)
	d.anyLatched = false
}

// dashLabel names the handiest way to dash, for someone alone.
func (d *Devices) dashLabel() string {
	switch {
	case d.Last == Pad && d.bindings.Buttons[Dash] != NoButton:
		return d.ButtonLabel(d.bindings.Buttons[Dash])
	case d.Last == Pad:
		return d.ButtonLabel(d.bindings.Buttons[Confirm])
	}
	return d.DashKeyLabel()
}

// DashKeyLabel names the handiest key to dash with, for someone alone.
func (d *Devices) DashKeyLabel() string {
	if slices.Contains(d.bindings.Keys[Confirm][:], sdl.SCANCODE_SPACE) && !d.adapted.Switches {
		return "SPACE"
	}
	return cmp.Or(d.labels[Dash], d.labels[Confirm])
}
