package party

import "snakepit/rules"

// Power is what a pick-up gives.
type Power uint8

// The powers.
const (
	Shield   Power = iota // stops one crash, and turns the snake aside
	Ghost                 // for a while the snake passes through all others, and they through it
	Scissors              // for a while, running into another snake cuts off the rest of it
	powerCount
)

// PowerBeats is how long a ghost or scissors last.
const PowerBeats = 70

// A pick-up comes this many beats apart, and waits for nearly as long.
const (
	pickupEvery = 100
	PickupBeats = 90
)

// Pickup is the power on the board. There is none while Left is 0.
type Pickup struct {
	Power Power
	Cell  rules.Cell
	Left  int // beats
	taken bool
}

func (p Pickup) liesOn(c rules.Cell) bool { return p.Left > 0 && p.Cell == c }

// Pickup is the power on offer.
func (g *Game) Pickup() Pickup { return g.pickup }

func (g *Game) agePowers() {
	for _, s := range g.snakes {
		s.GhostLeft = max(s.GhostLeft-1, 0)
		s.ScissorsLeft = max(s.ScissorsLeft-1, 0)
		s.SafeLeft = max(s.SafeLeft-1, 0)
	}
	g.pickup.Left = max(g.pickup.Left-1, 0)
}

func (g *Game) offerPickup() {
	if g.options.NoPickups || g.beats%pickupEvery != pickupEvery/2 {
		return
	}
	if at, found := g.freeCell(); found {
		g.pickup = Pickup{Power: Power(g.random.Intn(int(powerCount))), Cell: at, Left: PickupBeats}
		g.events = append(g.events, Event{PickupOffered, Nobody, Nobody, at, g.pickup.Power})
	}
}

func (g *Game) grant(seat int) {
	s := g.snakes[seat]
	switch g.pickup.Power {
	case Shield:
		s.Shield = true
	case Ghost:
		s.GhostLeft = PowerBeats
	case Scissors:
		s.ScissorsLeft = PowerBeats
	}
	g.pickup.taken = true
	g.events = append(g.events, Event{TookPickup, seat, Nobody, g.pickup.Cell, g.pickup.Power})
}

// turnAside points a snake that a shield has stopped at a free cell, if there is one.
func (g *Game) turnAside(s *Snake) {
	head := s.Body.Head()
	for _, d := range [...]rules.Dir{head.Ahead, head.Ahead.Left(), head.Ahead.Right()} {
		if to, open := g.Next(head.Cell, d); open && !g.bodies.Has(to) {
			s.Heading = d
			return
		}
	}
}

// cutAll cuts each snake where another's scissors have gone in. What is cut off becomes apples.
func (g *Game) cutAll(plans *[PitSeats]plan) {
	for cutter, p := range plans {
		if !p.cuts || p.dies {
			continue
		}
		for seat, s := range g.snakes {
			if seat == cutter || !s.Alive || s.passesThrough() {
				continue
			}
			wasCut := false
			for s.Body.Len() > 1 && g.segmentsOn(p.to, seat) > 0 {
				g.drop(g.retract(seat))
				wasCut = true
			}
			if wasCut {
				s.owed = max(leastLength-s.Body.Len(), 0)
				g.announce(WasCut, seat, cutter, p.to)
			}
		}
	}
}
