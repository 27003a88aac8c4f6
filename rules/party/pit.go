package party

import "snakepit/rules"

// PitSeats is the most players in a Pit.
const PitSeats = 16

// In a Pit the walls wait longer, and then hurry, so that those who are out soon play again. In milliseconds.
const (
	pitCloseAt    = 30_000
	pitCloseEvery = 1_500
)

// What earns points in a Pit.
const (
	killPoints    = 5
	outlastPoints = 1 // for each opponent that is out of the round
)

// A dead snake is away for so many beats, and then safe for so many.
const (
	awayBeats = 28
	safeBeats = 28
)

// A snake comes back at the best of so many places. More floor ahead than runway, or more distance from a head, is no better.
const (
	placesTried = 24
	runway      = 10
)

// ClosesAt is when the walls first close, in milliseconds from the start of a round.
func (g *Game) ClosesAt() int {
	if g.options.Pit {
		return pitCloseAt
	}
	return CloseAt
}

// isInRound reports whether a snake is alive, or will be again.
func (s *Snake) isInRound() bool { return s.Alive || s.BackIn > 0 }

// passesThrough reports whether a snake and all others pass through each other.
func (s *Snake) passesThrough() bool { return s.GhostLeft > 0 || s.SafeLeft > 0 }

func (g *Game) areOpponents(seat, other int) bool {
	return other != Nobody && g.options.Teams[seat] != g.options.Teams[other]
}

// scoreDeaths settles this beat's deaths once all are known. Only the living earn, so trading lives pays nothing.
func (g *Game) scoreDeaths() {
	for _, e := range g.events {
		if !e.IsDeath() {
			continue
		}
		if g.areOpponents(e.Seat, e.By) && g.snakes[e.By].Alive {
			g.snakes[e.By].Points += killPoints
		}
		if g.beats*g.Beat() < pitCloseAt {
			// It comes back just before an even beat, as a round begins.
			g.snakes[e.Seat].BackIn = awayBeats + g.beats%2
			continue
		}
		for seat, s := range g.snakes {
			if s.isInRound() && g.areOpponents(seat, e.Seat) {
				s.Points += outlastPoints
			}
		}
	}
}

// bringBack counts down for the dead. Those that are due take places in the order of where they died, not of their seats.
func (g *Game) bringBack() {
	for {
		first := Nobody
		for seat, s := range g.snakes {
			if s.BackIn == 1 && (first == Nobody || g.outranks(seat, first)) {
				first = seat
			}
		}
		if first == Nobody {
			break
		}
		g.comeBack(first)
	}
	for _, s := range g.snakes {
		s.BackIn = max(s.BackIn-1, 0)
	}
}

// outranks orders two snakes by what is on the board: the longer first, and then by where and how the head lies.
func (g *Game) outranks(seat, other int) bool {
	a, b := g.snakes[seat], g.snakes[other]
	if a.Length() != b.Length() {
		return a.Length() > b.Length()
	}
	if a.Body.Head().Cell != b.Body.Head().Cell {
		return g.maze.Index(a.Body.Head().Cell) < g.maze.Index(b.Body.Head().Cell)
	}
	return a.Body.Head().Ahead < b.Body.Head().Ahead
}

func (g *Game) comeBack(seat int) {
	s := g.snakes[seat]
	at, heading, found := g.clearPlace()
	if !found {
		// It tries again after a step, unless the walls are moving.
		s.BackIn = 0
		if g.closed == 0 {
			s.BackIn = 3
		}
		return
	}
	for s.Body.Len() > 0 {
		s.Body.Retract()
	}
	s.Body.Advance(at, heading)
	*s = Snake{
		Body: s.Body, Heading: heading, Alive: true, Held: s.Held, SafeLeft: safeBeats,
		Kills: s.Kills, Eaten: s.Eaten, Points: s.Points, owed: leastLength - 1,
	}
	g.lieOn(seat, at)
	g.announce(CameBack, seat, Nobody, at)
}

// clearPlace is far from every head and faces open floor. It is drawn at random, so nobody can lie in wait.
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

// pitStanding gives a seat its team's points. The most win, and teams that share the most tie.
func (g *Game) pitStanding(seat int) rules.Standing {
	var points [PitSeats]int
	for other, s := range g.snakes {
		points[g.options.Teams[other]] += s.Points
	}
	standing := rules.Standing{Score: points[g.options.Teams[seat]], Steps: g.steps}
	rival := 0
	for other, team := range g.options.Teams {
		if g.areOpponents(seat, other) {
			rival = max(rival, points[team])
		}
	}
	switch {
	case g.phase != Over:
	case standing.Score > rival:
		standing.Outcome = rules.Win
	case standing.Score < rival:
		standing.Outcome = rules.Lose
	default:
		standing.Outcome = rules.Tie
	}
	return standing
}
