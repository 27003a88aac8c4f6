package input

import (
	"fmt"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// pad is a place for one gamepad or joystick. Its index is its Device.Index,
// which it gets back when it is pulled out and plugged in again.
type pad struct {
	joystick   *sdl.Joystick       // nil while it is pulled out
	controller *sdl.GameController // nil if SDL has no mapping for it
	id         sdl.JoystickID
	guid       sdl.JoystickGUID
	family     family

	stick   stick
	rawAxes []rawAxis // of a joystick with no mapping
	sampled bool      // its axes have been read at rest
	steered bool      // it has pressed a direction, so it is nobody's switch
	echo
}

// StartPads begins to watch for gamepads. It can take a while, so it waits
// until the first picture is up.
func (d *Devices) StartPads() error {
	// Left to itself, SDL would wake every millisecond to read the pads.
	sdl.SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0")
	sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1") // focus decides instead
	if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
		return fmt.Errorf("no gamepads: %w", err)
	}
	d.started = true
	return nil
}

// Poll reads the pads, whose events then arrive through SDL's queue. It also
// sends the presses that time alone brings, and reports whether there were any.
func (d *Devices) Poll(now time.Duration) (sent bool) {
	if !d.started {
		return false
	}
	sdl.JoystickUpdate()
	for _, p := range d.pads {
		if p.joystick != nil {
			p.sample(now)
		}
	}
	// Events still in the queue come first: one may end a repeat, or show that a doubted press was an echo.
	if !d.HasPads() || sdl.HasEvents(sdl.JOYAXISMOTION, sdl.CONTROLLERBUTTONUP) {
		return false
	}
	sent = d.releaseDoubted(now)
	return d.repeat(now) || sent
}

// sample learns where a pad's axes rest.
func (p *pad) sample(now time.Duration) {
	if p.controller != nil {
		p.stick.observe(p.leftStick(), now, !p.sampled)
	} else if !p.sampled {
		p.rawAxes = make([]rawAxis, p.joystick.NumAxes())
		for i := range p.rawAxes {
			p.rawAxes[i].rest = int(p.joystick.Axis(i))
		}
	}
	p.sampled = true
}

func (p *pad) leftStick() [2]int {
	return [2]int{int(p.controller.Axis(sdl.CONTROLLER_AXIS_LEFTX)), int(p.controller.Axis(sdl.CONTROLLER_AXIS_LEFTY))}
}

// HasPads reports whether any gamepad or joystick is plugged in.
func (d *Devices) HasPads() bool {
	return slices.ContainsFunc(d.pads, func(p *pad) bool { return p.joystick != nil })
}

// Connected reports whether a device is there.
func (d *Devices) Connected(device Device) bool {
	return device.Kind != Pad || d.pads[device.Index].joystick != nil
}

// Rumble shakes a device, if it is a pad that can.
func (d *Devices) Rumble(device Device) {
	if device.Kind == Pad && d.pads[device.Index].joystick != nil {
		_ = d.pads[device.Index].joystick.Rumble(0xa000, 0x6000, 250) // many cannot
	}
}

func (d *Devices) handlePad(event sdl.Event, now time.Duration) {
	switch e := event.(type) {
	case *sdl.JoyDeviceAddedEvent:
		d.rescan()
	case *sdl.JoyDeviceRemovedEvent:
		if index := d.find(e.Which); index >= 0 {
			d.unplug(index)
		}
	case *sdl.ControllerButtonEvent:
		if index := d.find(e.Which); index >= 0 && d.pads[index].controller != nil {
			d.button(index, Button(e.Button), e.State == sdl.PRESSED, now)
		}
	case *sdl.ControllerAxisEvent:
		if index := d.find(e.Which); index >= 0 && d.pads[index].controller != nil && d.pads[index].sampled {
			d.tilt(index, now)
		}
	default:
		d.handleRaw(event, now)
	}
}

func (d *Devices) find(id sdl.JoystickID) int {
	return slices.IndexFunc(d.pads, func(p *pad) bool { return p.joystick != nil && p.id == id })
}

// rescan opens what is new, and what has been given a mapping. It goes by the
// whole list, because the index in an event is stale once another pad has gone.
func (d *Devices) rescan() {
	for deviceIndex := range sdl.NumJoysticks() {
		index := d.find(sdl.JoystickGetDeviceInstanceID(deviceIndex))
		isNew := index < 0
		if isNew {
			index = d.plug(deviceIndex)
		}
		if index < 0 {
			continue
		}
		if p := d.pads[index]; p.controller == nil && sdl.IsGameController(deviceIndex) {
			p.controller, p.sampled = sdl.GameControllerOpen(deviceIndex), false
			p.family = familyOf(deviceIndex)
		}
		if isNew {
			d.deliver(Event{Kind: PadFound, Device: Device{Pad, index}, Action: Unbound})
		}
	}
}

// plug opens a joystick and returns its place, or -1. One that was pulled out gets its old place back.
func (d *Devices) plug(deviceIndex int) int {
	joystick := sdl.JoystickOpen(deviceIndex)
	if joystick == nil {
		return -1
	}
	arrived := &pad{joystick: joystick, id: joystick.InstanceID(), guid: joystick.GUID(), stick: stick{pointing: Unbound}, echo: newEcho()}
	index := slices.IndexFunc(d.pads, func(p *pad) bool { return p.joystick == nil && p.guid == arrived.guid })
	if index < 0 {
		d.pads = append(d.pads, arrived)
		return len(d.pads) - 1
	}
	d.pads[index] = arrived
	return index
}

func (d *Devices) unplug(index int) {
	p := d.pads[index]
	if p.controller != nil {
		p.controller.Close()
	}
	p.joystick.Close()
	*p = pad{guid: p.guid, echo: newEcho()}
	d.held.active = false
	if d.Last == Pad && !d.HasPads() {
		d.Last = Keyboard
	}
	d.deliver(Event{Kind: PadLost, Device: Device{Pad, index}, Action: Unbound})
}
