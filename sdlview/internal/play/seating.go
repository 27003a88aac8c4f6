package play

import (
	"slices"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/input"
)

// seatOf finds the seat that a device steers. Someone alone may use any device.
// With no seating from the join screen, the nth person has the nth set of keys
// and the nth pad.
func (v *View) seatOf(device input.Device) (int, bool) {
	if len(v.Seating) > 0 {
		seat := slices.Index(v.Seating, device)
		return seat, seat >= 0
	}
	only, people := -1, 0
	for seat, player := range v.live.Match.Setup.Players {
		if player != match.Human {
			continue
		}
		if people == device.Index {
			return seat, true
		}
		only = seat
		people++
	}
	return only, people == 1
}

// takeHelm is TakeHelm for the seat that the switches steer.
func (v *View) takeHelm() {
	seat, seated := v.seatOf(input.Device{Kind: input.Switch})
	if !seated {
		seat = -1
	}
	TakeHelm(v.st, v.live.Runner, seat, v.Board)
}

// missingSeat is the first seat whose pad has been pulled out, or -1.
func (v *View) missingSeat() int {
	return slices.IndexFunc(v.Seating, func(d input.Device) bool { return !v.st.Input.Connected(d) })
}

// welcome gives a pad that has no seat the place of one that was pulled out.
// The same pad coming back needs nothing: it is the same device as before.
func (v *View) welcome(pad input.Device) {
	if seat := v.missingSeat(); seat >= 0 && !slices.Contains(v.Seating, pad) {
		v.Seating[seat] = pad
	}
}

func (v *View) pauseTitle() string {
	if seat := v.missingSeat(); seat >= 0 {
		return v.st.F("Plug P%d's pad back in", seat+1)
	}
	return v.st.T("Paused")
}

// rumbleTheDead shakes the pad of each person whose snake has just died.
func (v *View) rumbleTheDead(match.Command) {
	for seat, was := range v.alive {
		v.alive[seat] = v.live.Match.Clocked.Alive(seat)
		justDied := was && !v.alive[seat]
		switch {
		case !justDied || v.live.Steerer(seat) == nil:
		case seat < len(v.Seating):
			v.st.Rumble(v.Seating[seat])
		case len(v.alive) == 1:
			v.st.Rumble(v.st.Input.LastDevice)
		}
	}
}

// readDashes tells each person's seat whether their dash is held.
func (v *View) readDashes() {
	people, nth := 0, 0
	for seat := range v.alive {
		if v.live.Steerer(seat) != nil {
			people++
		}
	}
	for seat := range v.alive {
		person, devices := v.live.Steerer(seat), v.st.Input
		switch {
		case person == nil:
			continue
		case people == 1:
			person.Dashing = devices.AnyDashing()
		case seat < len(v.Seating):
			person.Dashing = devices.Dashing(v.Seating[seat])
		default:
			person.Dashing = devices.Dashing(input.Device{Kind: input.Keyboard, Index: nth}) || devices.Dashing(input.Device{Kind: input.Pad, Index: nth})
		}
		nth++
	}
}
