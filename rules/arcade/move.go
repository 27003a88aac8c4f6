package arcade

import "snakepit/rules"

// How long a step that would kill is held, in milliseconds. At the end of a
// dead end a centipede gets longer, since reversing is what it came there to do.
const (
	grace        = 150
	deadEndGrace = 450
)

// Motion is how far something is through its last step, for a picture that glides.
type Motion struct {
	Beats int // that the step takes; 0 if it is standing still
	Left  int // until the next
}

// guard is what keeps a reverse from killing.
type guard uint8

const (
	unguarded guard = iota
	reversed        // the next step finds a free way, or waits
	waiting         // as reversed, until the player turns: that turn is obeyed
)

// mover is the player's snake, apart from where it lies.
type mover struct {
	heading rules.Dir
	owed    int // steps for which the tail stays still
	dashing bool
	motion  Motion
	strain  int // milliseconds of grace left, while a step is held
	guard   guard
}

// Heading is the way the next step goes.
func (g *Game) Heading() rules.Dir { return g.heading }

// Owed counts the steps for which the tail will stay still.
func (g *Game) Owed() int { return g.owed }

// Dashing reports whether the button is held.
func (g *Game) Dashing() bool { return g.dashing }

// Motion is how far the snake is through its step.
func (g *Game) Motion() Motion { return g.motion }

// StepIsDue reports whether the next Tick moves the snake, or tries to.
func (g *Game) StepIsDue() bool { return g.motion.Left <= 1 }

// Straining reports whether a step that would kill is being held.
func (g *Game) Straining() bool { return g.strain > 0 }

// Waiting reports whether a reverse left the centipede with nowhere to go.
func (g *Game) Waiting() bool { return g.guard == waiting }

// Safe reports whether a step that way would not kill, as things stand.
func (g *Game) Safe(d rules.Dir) bool { return g.look(d) != nowhere }

// look finds where a step would lead, if it is safe.
func (g *Game) look(d rules.Dir) spot {
	head := g.body.head()
	to := g.next(head.at, d)
	if to == nowhere || d == head.behind {
		return nowhere
	}
	if g.body.cells.has(to) && (g.owed > 0 || to != g.body.links[g.body.tail].at) {
		return nowhere
	}
	if c := g.creatureAt(to); (c != nil && c.Kind != Mouse) || g.boss.Hurts(to.cell()) {
		return nowhere
	}
	return to
}

func (g *Game) turn(d rules.Dir) {
	if d == g.body.head().behind || d == g.heading {
		return
	}
	g.heading = d
	if g.guard == waiting {
		g.guard = unguarded
	}
}

func (g *Game) reverse() {
	g.body.reverse()
	g.heading = g.body.head().ahead
	g.guard = reversed
	g.strain = 0
	g.motion = Motion{Left: 2} // time to see where the new head is
	g.findFreeWay()
	if g.chain.Left > 0 && !g.chain.reversed {
		g.chain.Left, g.chain.reversed = g.chain.Full, true
	}
	g.announce(Reversed, g.body.head().at, 0)
}

// findFreeWay keeps the heading if it is free, or else takes one that is.
func (g *Game) findFreeWay() bool {
	away := g.body.head().ahead
	for _, d := range [...]rules.Dir{g.heading, away, away.Left(), away.Right()} {
		if g.Safe(d) {
			g.heading = d
			return true
		}
	}
	return false
}

// moveSnake steps if a step is due and safe, and reports whether it did.
func (g *Game) moveSnake(beat int) bool {
	if !g.StepIsDue() {
		g.motion.Left--
		return false
	}
	wasDashing := g.motion.Beats == 1
	g.motion = Motion{Left: 1}
	if g.guard != unguarded && !g.findFreeWay() {
		g.guard = waiting
		return false
	}
	g.guard = unguarded
	to := g.look(g.heading)
	if to == nowhere {
		g.holdOn(beat)
		return false
	}
	from := g.body.head().at
	if g.strain > 0 {
		g.strain = 0
		g.announce(Escaped, from, 0)
	}
	g.motion = Motion{2, 2}
	if g.dashing {
		g.motion = Motion{1, 1}
		if !wasDashing {
			g.announce(DashBegan, from, 0)
		}
	}
	if to.cell() != from.cell().Toward(g.heading) {
		g.announce(Teleported, to, 0)
	}
	g.advance(to)
	g.collect(to)
	return true
}

// holdOn holds back a step that would kill, to give the player a moment to turn. When that runs out, the snake dies.
func (g *Game) holdOn(beat int) {
	if g.strain > 0 {
		g.strain -= beat
		if g.strain <= 0 {
			g.die()
		}
		return
	}
	g.strain = grace
	if g.options.Game == rules.ForSpampede && g.isInDeadEnd() {
		g.strain = deadEndGrace
	}
	g.announce(Strained, g.body.head().at, 0)
}

func (g *Game) isInDeadEnd() bool {
	ahead := g.body.head().ahead
	return !g.Safe(ahead) && !g.Safe(ahead.Left()) && !g.Safe(ahead.Right())
}

func (g *Game) advance(to spot) {
	g.standing.Steps++
	g.body.hasTrail = false
	if g.owed > 0 {
		g.owed--
	} else {
		g.body.retract()
	}
	g.body.advance(to, g.heading)
}
