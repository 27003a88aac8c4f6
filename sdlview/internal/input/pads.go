package input

import (
	"fmt"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
)

// pad is a place for one gamepad. Its index is its Device.Index.
type pad struct {
	controller *sdl.GameController // nil while it is pulled out
	id         sdl.JoystickID
	guid       sdl.JoystickGUID
	stick      stick
}

// heldDirection is the pad direction that repeats, as a held key would.
type heldDirection struct {
	event  Event
	active bool
	next   time.Duration
}

// StartPads begins to watch for gamepads. It can take a while, so it waits
// until the first picture is up.
func (d *Devices) StartPads() error {
	// Left to itself, SDL would wake every millisecond to read the pads.
	sdl.SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0")
	if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
		return fmt.Errorf("no gamepads: %w", err)
	}
	d.started = true
	return nil
}

// Poll reads the pads, whose events then arrive through SDL's queue. It also
// repeats a held direction, and reports whether it did.
func (d *Devices) Poll(now time.Duration) bool {
	if !d.started {
		return false
	}
	sdl.JoystickUpdate()
	// The direction may have been let go just now, so look before repeating it.
	if !d.held.active || now < d.held.next || sdl.HasEvents(sdl.JOYAXISMOTION, sdl.CONTROLLERBUTTONUP) {
		return false
	}
	d.held.next = now + repeatInterval
	d.send(d.held.event)
	return true
}

// HasPads reports whether any gamepad is plugged in.
func (d *Devices) HasPads() bool {
	return slices.ContainsFunc(d.pads, func(p *pad) bool { return p.controller != nil })
}

func (d *Devices) handlePad(event sdl.Event, now time.Duration) {
	switch e := event.(type) {
	case *sdl.JoyDeviceAddedEvent:
		d.plug(int(e.Which))
	case *sdl.JoyDeviceRemovedEvent:
		if index := d.find(e.Which); index >= 0 {
			d.unplug(index)
		}
	case *sdl.ControllerButtonEvent:
		if index := d.find(e.Which); index >= 0 {
			d.button(index, Button(e.Button), e.State == sdl.PRESSED, now)
		}
	case *sdl.ControllerAxisEvent:
		if index := d.find(e.Which); index >= 0 && e.Axis <= sdl.CONTROLLER_AXIS_LEFTY {
			d.tilt(index, now)
		}
	}
}

func (d *Devices) find(id sdl.JoystickID) int {
	return slices.IndexFunc(d.pads, func(p *pad) bool { return p.controller != nil && p.id == id })
}

func (d *Devices) plug(deviceIndex int) {
	id := sdl.JoystickGetDeviceInstanceID(deviceIndex)
	if d.find(id) >= 0 {
		return
	}
	controller := sdl.GameControllerOpen(deviceIndex)
	if controller == nil {
		return
	}
	arrived := &pad{controller: controller, id: id, guid: controller.Joystick().GUID(), stick: newStick()}
	index := slices.IndexFunc(d.pads, func(p *pad) bool { return p.controller == nil && p.guid == arrived.guid })
	if index < 0 {
		index, d.pads = len(d.pads), append(d.pads, nil)
	}
	d.pads[index] = arrived
	d.deliver(Event{Kind: PadFound, Device: Device{Pad, index}})
}

func (d *Devices) unplug(index int) {
	d.pads[index].controller.Close()
	d.pads[index].controller = nil
	d.held.active = false
	if d.Last == Pad && !d.HasPads() {
		d.Last = Keyboard
	}
	d.deliver(Event{Kind: PadLost, Device: Device{Pad, index}})
}

func (d *Devices) button(index int, button Button, down bool, now time.Duration) {
	action := d.bindings.ForButton(button)
	if down {
		d.press(Event{Kind: Press, Device: Device{Pad, index}, Action: action}, now)
	} else {
		d.letGo(index, action)
	}
}

func (d *Devices) tilt(index int, now time.Duration) {
	p := d.pads[index]
	before := p.stick.pointing
	p.stick.move(p.controller.Axis(sdl.CONTROLLER_AXIS_LEFTX), p.controller.Axis(sdl.CONTROLLER_AXIS_LEFTY))
	if p.stick.pointing == before {
		return
	}
	d.letGo(index, before)
	if p.stick.pointing != Unbound {
		d.press(Event{Kind: Press, Device: Device{Pad, index}, Action: p.stick.pointing}, now)
	}
}

func (d *Devices) press(e Event, now time.Duration) {
	if _, steers := e.Dir(); steers {
		d.held = heldDirection{e, true, now + repeatDelay}
		d.held.event.Repeat = true
	}
	d.send(e)
}

func (d *Devices) letGo(index int, action Action) {
	if d.held.event.Device.Index == index && d.held.event.Action == action {
		d.held.active = false
	}
}
