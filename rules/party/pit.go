package party

import (
	"cmp"
	"slices"

	"snakepit/rules"
)

// PitSeats is the most players in a Pit.
const PitSeats = 16

// In a Pit the walls wait longer, and then hurry, so that those who are out soon play again. In milliseconds.
const (
	pitCloseAt    = 30_000
	pitCloseEvery = 1_500
)

// What earns points in a Pit.
const (
	killPoints     = 5
	unbeatenPoints = 3 // for not having died when the walls first close
	outlastPoints  = 1 // for each opponent that is out of the round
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

// score settles a beat once all its deaths are known. Only the living earn, so trading lives pays nothing.
func (g *Game) score() {
	for _, e := range g.events {
		if e.IsDeath() {
			g.scoreDeath(e)
		}
		for _, s := range g.snakes {
			if e.Kind == WallsClosed && g.closed == 1 && s.Alive && !s.cameBack {
				s.Points += unbeatenPoints
			}
		}
	}
}

func (g *Game) scoreDeath(e Event) {
	if g.areOpponents(e.Seat, e.By) && g.snakes[e.By].Alive {
		g.snakes[e.By].Points += killPoints
	}
	if g.beats*g.Beat() < pitCloseAt && !g.snakes[e.Seat].retired {
		// It comes back just before an even beat, as a round begins.
		g.snakes[e.Seat].BackIn = awayBeats + g.beats%2
		return
	}
	for seat, s := range g.snakes {
		if s.isInRound() && g.areOpponents(seat, e.Seat) {
			s.Points += outlastPoints
		}
	}
}

// sortByBoard orders the seats by what is on the board, so that they decide neither whose a kill is, nor who comes back where.
func (g *Game) sortByBoard() {
	slices.SortStableFunc(g.order, func(a, b int) int { return g.compare(g.snakes[a], g.snakes[b]) })
}

func (g *Game) compare(a, b *Snake) int {
	one, other := a.Body.Head(), b.Body.Head()
	return cmp.Or(a.Length()-b.Length(), g.maze.Index(one.Cell)-g.maze.Index(other.Cell), int(one.Ahead)-int(other.Ahead))
}

// blameTraps gives a kill to an opponent that has left a snake no way out, so that choosing the wall denies it nothing.
func (g *Game) blameTraps(plans *[PitSeats]plan) {
	for seat := range g.snakes {
		if p := &plans[seat]; p.dies && p.how == Crashed && !g.areOpponents(seat, p.by) {
			if trapper := g.trapperOf(seat); trapper != Nobody {
				p.by = trapper
			}
		}
	}
}

func (g *Game) trapperOf(seat int) int {
	trapper, head := Nobody, g.snakes[seat].Body.Head()
	for _, d := range [...]rules.Dir{head.Ahead.Left(), head.Ahead.Right(), head.Ahead} {
		to, open := g.Next(head.Cell, d)
		if open && !g.bodies.Has(to) {
			return Nobody
		}
		for _, other := range g.order {
			if open && g.lying[g.maze.Index(to)][other] > 0 && g.areOpponents(seat, other) && !g.snakes[other].passesThrough() {
				trapper = other
			}
		}
	}
	return trapper
}

// bringBack counts down for the dead.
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
