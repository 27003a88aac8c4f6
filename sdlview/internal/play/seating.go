package play

import (
	"fmt"
	"slices"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/input"
)

// seatOf finds the seat that a device steers. Someone alone may use any device.
// With no seating from the join screen, the nth person has the nth set of keys
// and the nth pad.
func (s *Session) seatOf(device input.Device) (int, bool) {
	players, people := s.Match.Setup.Players, 0
	if s.isSeated() {
		seat := slices.Index(s.Seating, device)
		return seat, seat >= 0
	}
	only := -1
	for seat, player := range players {
		if player != match.Human {
			continue
		}
		if people == device.Index {
			return seat, true
		}
		only, people = seat, people+1
	}
	return only, people == 1
}

func (s *Session) isSeated() bool { return len(s.Seating) > 0 }

// missingSeat is the first seat whose pad has been pulled out, or -1.
func (s *Session) missingSeat() int {
	if !s.isSeated() {
		return -1
	}
	return slices.IndexFunc(s.Seating, func(d input.Device) bool { return !s.st.Input.Connected(d) })
}

// welcome gives a pad that has no seat the place of one that was pulled out.
// The same pad coming back needs nothing: it is the same device as before.
func (s *Session) welcome(pad input.Device) {
	if seat := s.missingSeat(); seat >= 0 && !slices.Contains(s.Seating, pad) {
		s.Seating[seat] = pad
	}
	if seat := slices.Index(s.Seating, pad); seat >= 0 && s.Reseated != nil {
		s.Reseated(seat, pad)
	}
}

func (s *Session) pauseTitle() string {
	if seat := s.missingSeat(); seat >= 0 {
		return fmt.Sprintf("Plug P%d's pad back in", seat+1)
	}
	return "Paused"
}

// rumbleTheDead shakes the pad of each person whose snake has just died.
func (s *Session) rumbleTheDead(match.Command) {
	for seat, was := range s.alive {
		s.alive[seat] = s.Match.Clocked.Alive(seat)
		switch {
		case !was || s.alive[seat] || s.Person(seat) == nil:
		case seat < len(s.Seating):
			s.st.Rumble(s.Seating[seat])
		case len(s.alive) == 1:
			s.st.Rumble(s.st.Input.LastDevice)
		}
	}
}

// readDashes tells each person's seat whether their dash is held.
func (s *Session) readDashes() {
	people, nth := 0, 0
	for seat := range s.alive {
		if s.Person(seat) != nil {
			people++
		}
	}
	for seat := range s.alive {
		person, devices := s.Person(seat), s.st.Input
		switch {
		case person == nil:
			continue
		case people == 1:
			person.Dashing = devices.AnyDashing()
		case seat < len(s.Seating):
			person.Dashing = devices.Dashing(s.Seating[seat])
		default:
			person.Dashing = devices.Dashing(input.Device{Kind: input.Keyboard, Index: nth}) || devices.Dashing(input.Device{Kind: input.Pad, Index: nth})
		}
		nth++
	}
}
