package input

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
	// Two listings of one pad report a press within this time of each other.
	echoWindow = 30 * time.Millisecond
)

// heldDirection is the pad direction that repeats, as a held key would.
type heldDirection struct {
	event  Event
	active bool
	next   time.Duration
}

// echo catches a pad that the system lists twice, as some adapters and
// launchers do. Nothing identifies the two listings but that they always act
// together: so a pad whose every press so far has had a twin is not heard.
type echo struct {
	last    Event // this pad's latest press
	lastAt  time.Duration
	echoes  bool // its presses so far were all another pad's
	doubted bool // last is held back, in case its twin is yet to come
	proven  bool // it has made a press of its own
}

func newEcho() echo { return echo{lastAt: -time.Hour} }

func (d *Devices) button(index int, button Button, down bool, now time.Duration) {
	action, controller := d.bindings.forButton(button), d.pads[index].controller
	if !down {
		d.letGo(index, action)
		d.deliver(Event{Kind: Release, Device: Device{Pad, index}, Action: Unbound, Button: button})
		return
	}
	e := Event{Kind: Press, Device: Device{Pad, index}, Action: action, Button: button}
	if (button == sdl.CONTROLLER_BUTTON_START && controller.Button(selectButton) == sdl.PRESSED) ||
		(button == selectButton && controller.Button(sdl.CONTROLLER_BUTTON_START) == sdl.PRESSED) {
		e.Kind, e.Action = Leave, Unbound
	}
	d.press(e, now)
}

func (d *Devices) tilt(index int, now time.Duration) {
	p := d.pads[index]
	before := p.stick.pointing
	p.stick.move(p.leftStick(), d.adapted.DeadZone)
	if p.stick.pointing == before {
		return
	}
	d.letGo(index, before)
	if p.stick.pointing != Unbound {
		d.press(Event{Kind: Press, Device: Device{Pad, index}, Action: p.stick.pointing, Button: NoButton}, now)
	}
}

func (d *Devices) press(e Event, now time.Duration) {
	if !d.focus.admitsPads(now) {
		return
	}
	d.PadUsedAt = now
	p := d.pads[e.Device.Index]
	p.last, p.lastAt = e, now
	switch {
	case !p.proven && d.hasTwin(p):
		p.echoes = true
	case p.echoes:
		p.doubted = true
	default:
		p.proven = true
		if _, steers := e.Dir(); steers {
			p.steered = true
			d.held = heldDirection{event: e, active: true, next: now + repeatDelay}
			d.held.event.Repeat = true
		}
		d.send(e)
	}
}

// hasTwin reports whether another pad made the same press at the same moment.
func (d *Devices) hasTwin(p *pad) bool {
	for _, other := range d.pads {
		apart := max(other.lastAt-p.lastAt, p.lastAt-other.lastAt)
		if other != p && other.proven && apart <= echoWindow && other.last.Action == p.last.Action && other.last.Button == p.last.Button {
			return true
		}
	}
	return false
}

// releaseDoubted sends the presses whose twins never came. Those pads are real.
func (d *Devices) releaseDoubted(now time.Duration) (sent bool) {
	for _, p := range d.pads {
		if !p.doubted || now <= p.lastAt+echoWindow {
			continue
		}
		p.doubted = false
		if !d.hasTwin(p) {
			p.echoes, p.proven = false, true
			d.send(p.last)
			sent = true
		}
	}
	return sent
}

func (d *Devices) repeat(now time.Duration) bool {
	if !d.held.active || now < d.held.next {
		return false
	}
	d.held.next = now + repeatInterval
	d.send(d.held.event)
	return true
}

func (d *Devices) letGo(index int, action Action) {
	if d.held.event.Device.Index == index && d.held.event.Action == action {
		d.held.active = false
	}
}
