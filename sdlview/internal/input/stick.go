package input

// A stick presses a direction past one threshold and lets go below a lower
// one, so that a thumb resting near either does not chatter.
const (
	pressTilt   = 16000
	releaseTilt = 10000
)

// stick turns an analogue stick into one direction at a time.
type stick struct {
	pointing Action // Unbound at rest
}

func newStick() stick { return stick{pointing: Unbound} }

func (s *stick) move(x, y int16) {
	tilts := [...]int{Up: -int(y), Right: int(x), Down: int(y), Left: -int(x)}
	strongest := Up
	for a := Right; a <= Left; a++ {
		if tilts[a] > tilts[strongest] {
			strongest = a
		}
	}
	if s.pointing != Unbound && tilts[s.pointing] < releaseTilt {
		s.pointing = Unbound
	}
	// On a diagonal, the direction held keeps its place until clearly beaten.
	if tilts[strongest] >= pressTilt && (s.pointing == Unbound || 4*tilts[strongest] > 5*tilts[s.pointing]) {
		s.pointing = strongest
	}
}
