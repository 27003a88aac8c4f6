package spampede

import "snakepit/rules"

// guard is what keeps a reverse from killing.
type guard uint8

const (
	unguarded guard = iota
	reversed        // the next step finds a free way, or waits
	waiting         // as reversed, until the player turns: that turn is obeyed
)

func (g *Game) turn(d rules.Dir) {
	if d == g.body.Head().Behind || d == g.heading {
		return
	}
	g.heading = d
	if g.guard == waiting {
		g.guard = unguarded
	}
}

func (g *Game) reverse() {
	g.body.Reverse()
	g.heading = g.body.Head().Ahead
	g.guard = reversed
	g.event = Reversed
	g.findFreeWay()
}

// findFreeWay keeps the heading if it is free, or else takes one that is.
func (g *Game) findFreeWay() bool {
	away := g.body.Head().Ahead
	for _, d := range [...]rules.Dir{g.heading, away, away.Left(), away.Right()} {
		if _, free := g.look(d); free {
			g.heading = d
			return true
		}
	}
	return false
}

// look finds where a step would lead, and whether it is safe.
func (g *Game) look(d rules.Dir) (rules.Cell, bool) {
	to, open := g.maze.Next(g.body.Head().Cell, d)
	if !open {
		return to, false
	}
	tailLeaves := g.owed == 0 && to == g.body.Tail().Cell
	return to, tailLeaves || g.free.Has(to) || g.spam.Has(to)
}

func (g *Game) step() {
	g.standing.Steps++
	if g.guard != unguarded && !g.findFreeWay() {
		g.guard = waiting
		return
	}
	g.guard = unguarded
	to, safe := g.look(g.heading)
	if !safe {
		g.die()
		return
	}
	if to != g.body.Head().Toward(g.heading) {
		g.event = Teleported
	}
	g.move(to)
	if g.spam.Remove(to) {
		g.event = Ate
		g.standing.Score += Points
		g.owed += g.level.Growth
		g.eaten++
	}
	g.serve()
}

func (g *Game) move(to rules.Cell) {
	g.body.Advance(to, g.heading)
	if g.owed > 0 {
		g.owed--
	} else {
		g.free.Add(g.body.Retract())
	}
	g.free.Remove(to)
}

func (g *Game) die() {
	g.event, g.phase = Died, Crashed
	g.lives--
	if g.lives == 0 {
		g.phase, g.standing.Outcome = Over, rules.Lose
	}
}
