package input

import "time"

// A stick presses a direction past one threshold and lets go below a lower
// one, so that a thumb resting near either does not chatter. These
// are the thresholds at the usual dead zone; another moves both in proportion.
const (
	pressTilt   = 16000
	releaseTilt = 10000
	usualZone   = 50
	fullTilt    = 32768
	// An axis that stays near the centre this long rests there, wherever it was first seen.
	recentreTime = time.Second
)

// stick turns an analogue stick into one direction at a time.
type stick struct {
	pointing    Action           // Unbound at rest
	rest        [2]int           // a worn or faulty axis rests off centre
	offCentreAt [2]time.Duration // when each axis was last seen away from the centre
}

// observe takes the first position seen as the stick's rest, and corrects that
// if it turns out that a thumb was holding it there.
func (s *stick) observe(position [2]int, now time.Duration, first bool) {
	for axis, value := range position {
		if first {
			s.rest[axis] = value
		}
		if first || max(value, -value) >= releaseTilt {
			s.offCentreAt[axis] = now
		} else if now-s.offCentreAt[axis] > recentreTime {
			s.rest[axis] = 0
		}
	}
}

// tilt measures how far an axis is pushed one way, of the travel left beyond its rest.
func tilt(value, rest int) int {
	rest = max(rest, 0)
	return (value - rest) * fullTilt / max(fullTilt-rest, releaseTilt)
}

func (s *stick) move(position [2]int, deadZone int) {
	press, release := pressTilt*deadZone/usualZone, releaseTilt*deadZone/usualZone
	x, y := position[0], position[1]
	tilts := [...]int{Up: tilt(-y, -s.rest[1]), Right: tilt(x, s.rest[0]), Down: tilt(y, s.rest[1]), Left: tilt(-x, -s.rest[0])}
	strongest := Up
	for a := Right; a <= Left; a++ {
		if tilts[a] > tilts[strongest] {
			strongest = a
		}
	}
	if s.pointing != Unbound && tilts[s.pointing] < release {
		s.pointing = Unbound
	}
	// On a diagonal, the direction held keeps its place until clearly beaten.
	if tilts[strongest] >= press && (s.pointing == Unbound || 4*tilts[strongest] > 5*tilts[s.pointing]) {
		s.pointing = strongest
	}
}
