package party

import (
	"cmp"
	"slices"

	"snakepit/rules"
)

// PitSeats is the most players in a Pit.
const PitSeats = 16

// What earns points in a Pit.
const (
	killPoints     = 5
	unbeatenPoints = 3 // for not having died when the walls first close
	outlastPoints  = 1 // for each opponent that is out of the round
)

// isInRound reports whether a snake is alive, or will be again.
func (s *Snake) isInRound() bool { return s.Alive || s.BackIn > 0 }

// passesThrough reports whether a snake and all others pass through each other.
func (s *Snake) passesThrough() bool { return s.GhostLeft > 0 || s.SafeLeft > 0 }

func (g *Game) areOpponents(seat, other int) bool {
	return other != Nobody && g.options.Teams[seat] != g.options.Teams[other]
}

// score gives out a beat's points once all its deaths are known.
// A killer must be alive to earn, so two snakes that kill each other get nothing for it.
func (g *Game) score() {
	for _, e := range g.events {
		if e.IsDeath() {
			g.scoreDeath(e)
		}
		if e.Kind == WallsClosed && g.closed == 1 {
			g.scoreUnbeaten()
		}
	}
}

func (g *Game) scoreUnbeaten() {
	for _, s := range g.snakes {
		if s.Alive && !s.cameBack {
			s.Points += unbeatenPoints
		}
	}
}

func (g *Game) scoreDeath(e Event) {
	if g.areOpponents(e.Seat, e.By) && g.snakes[e.By].Alive {
		g.snakes[e.By].Points += killPoints
	}
	if g.beats*g.Beat() < pitCloseAt && !g.snakes[e.Seat].retired {
		// It comes back just before an even beat, so that it steps at once, as at the start of a round.
		g.snakes[e.Seat].BackIn = awayBeats + g.beats%2
		return
	}
	for seat, s := range g.snakes {
		if s.isInRound() && g.areOpponents(seat, e.Seat) {
			s.Points += outlastPoints
		}
	}
}

// sortByBoard orders the seats by their snakes' lengths and places, so that
// a seat's number never decides who gets a kill, or who comes back where.
func (g *Game) sortByBoard() {
	slices.SortStableFunc(g.order, func(a, b int) int { return g.compare(g.snakes[a], g.snakes[b]) })
}

func (g *Game) compare(a, b *Snake) int {
	one, other := a.Body.Head(), b.Body.Head()
	return cmp.Or(a.Length()-b.Length(), g.maze.Index(one.Cell)-g.maze.Index(other.Cell), int(one.Ahead)-int(other.Ahead))
}

// blameTraps gives the kill to an opponent that has left a snake no way out.
// Otherwise the trapped snake could deny it the points by crashing into a wall.
func (g *Game) blameTraps(plans *[PitSeats]plan) {
	for seat := range g.snakes {
		if p := &plans[seat]; p.dies && p.how == Crashed && !g.areOpponents(seat, p.by) {
			if trapper := g.trapperOf(seat); trapper != Nobody {
				p.by = trapper
			}
		}
	}
}

// trapperOf is an opponent that blocks one of a snake's ways, or Nobody if any way is free.
func (g *Game) trapperOf(seat int) int {
	trapper, head := Nobody, g.snakes[seat].Body.Head()
	for _, d := range [...]rules.Dir{head.Ahead.Left(), head.Ahead.Right(), head.Ahead} {
		to, open := g.Next(head.Cell, d)
		if open && !g.bodies.Has(to) {
			return Nobody
		}
		for _, other := range g.order {
			if open && g.segmentsOn(to, other) > 0 && g.areOpponents(seat, other) && !g.snakes[other].passesThrough() {
				trapper = other
			}
		}
	}
	return trapper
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
