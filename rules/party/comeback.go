package party

import "snakepit/rules"

// How a dead snake comes back in a Pit.
const (
	awayBeats   = 28 // until it does
	safeBeats   = 28 // for which it then cannot be hurt
	placesTried = 24
	runway      = 10 // a place needs no more floor ahead than this, and no more distance from other heads
)

// bringBack counts down each dead snake's wait, and returns those whose wait is over.
func (g *Game) bringBack() {
	for _, seat := range g.order {
		if s := g.snakes[seat]; s.BackIn == 1 {
			g.comeBack(seat)
		} else if s.BackIn > 0 {
			s.BackIn--
		}
	}
}

func (g *Game) comeBack(seat int) {
	s := g.snakes[seat]
	at, heading, found := g.clearPlace()
	if !found {
		// It tries again after a step, unless the walls are moving.
		s.BackIn = 0
		if g.closed == 0 {
			s.BackIn = 2
		}
		return
	}
	// Reuse the body, since a beat must not allocate.
	for s.Body.Len() > 0 {
		s.Body.Retract()
	}
	s.Body.Advance(at, heading)
	*s = Snake{
		Body: s.Body, Heading: heading, Alive: true, Held: s.Held, SafeLeft: safeBeats,
		Kills: s.Kills, Eaten: s.Eaten, Points: s.Points, cameBack: true, owed: leastLength - 1,
	}
	g.lieOn(seat, at)
	g.announce(CameBack, seat, Nobody, at)
}

// clearPlace finds a place that is far from every head and faces open floor.
// It is the best of some drawn at random, so nobody can lie in wait there.
func (g *Game) clearPlace() (place rules.Cell, heading rules.Dir, found bool) {
	best := 0
	for range placesTried {
		c, free := g.freeCell()
		if !free {
			continue
		}
		distance := runway
		for _, s := range g.snakes {
			if s.Alive {
				distance = min(distance, c.Distance(s.Body.Head().Cell))
			}
		}
		for d := range rules.DirCount {
			if worth := distance * g.floorAhead(c, d); worth > best {
				place, heading, best = c, d, worth
			}
		}
	}
	return place, heading, best > 0
}

// floorAhead counts the empty cells in a straight line, up to a portal or an edge.
func (g *Game) floorAhead(from rules.Cell, d rules.Dir) (count int) {
	for ; count < runway; count++ {
		to, open := g.Next(from, d)
		if !open || to != from.Toward(d) || g.bodies.Has(to) || g.closing.Has(to) {
			break
		}
		from = to
	}
	return count
}
