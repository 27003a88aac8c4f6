package party

import "snakepit/rules"

// plan is what one beat holds for a snake. All are made before anything moves, so that seat order decides nothing.
type plan struct {
	moves bool
	to    rules.Cell
	dies  bool
	how   EventKind // it dies
	by    int       // the seat to blame, or Nobody
	cuts  bool      // its scissors go into another snake
}

func (p *plan) die(how EventKind, by int) { p.dies, p.how, p.by = true, how, by }

func (g *Game) moveSnakes() {
	if g.options.Pit {
		g.sortByBoard()
	}
	if g.beats%2 == 0 {
		g.steps++
		g.latchDashes()
	}
	// A snake that a shield stops keeps its tail where it is, which may stop another.
	// So plan again until no more are stopped.
	var stopped [PitSeats]bool
	for {
		before := stopped
		plans := g.planSteps(stopped)
		for seat, s := range g.snakes {
			crashes := plans[seat].dies && plans[seat].how == Crashed
			shielded := s.Shield || s.SafeLeft > 0
			// A shield is no help against a longer head.
			if crashes && shielded && !g.isOutweighed(seat, &plans) {
				stopped[seat] = true
			}
		}
		if stopped == before {
			g.carryOut(&plans, stopped)
			return
		}
	}
}

func (g *Game) planSteps(stopped [PitSeats]bool) (plans [PitSeats]plan) {
	for seat, s := range g.snakes {
		if g.StepIsDue(seat) {
			to, open := g.Next(s.Body.Head().Cell, s.Heading)
			plans[seat] = plan{moves: open, to: to, dies: !open, how: Crashed, by: Nobody}
		}
	}
	for _, seat := range g.order {
		if plans[seat].moves {
			g.foresee(seat, &plans, stopped)
		}
	}
	if g.options.Pit {
		g.blameTraps(&plans)
	}
	return plans
}

// latchDashes reads the buttons, which then count for both beats of the step.
func (g *Game) latchDashes() {
	for seat, s := range g.snakes {
		was := s.Dashing
		s.Dashing = s.Alive && s.Held && s.CanDash()
		if s.Dashing && !was {
			g.announce(DashBegan, seat, Nobody, s.Body.Head().Cell)
		}
	}
}

// meet reports whether a snake's step brings its head against another's: into the same cell, or face to face.
func (g *Game) meet(seat, other int, plans *[PitSeats]plan) bool {
	a, b := g.snakes[seat], g.snakes[other]
	if seat == other || !b.Alive || a.passesThrough() || b.passesThrough() {
		return false
	}
	ahead, open := g.Next(b.Body.Head().Cell, b.Heading)
	sameCell := plans[other].moves && plans[other].to == plans[seat].to
	faceToFace := open && plans[seat].to == b.Body.Head().Cell && ahead == a.Body.Head().Cell
	return sameCell || faceToFace
}

// foresee finds what a snake's step runs into.
func (g *Game) foresee(seat int, plans *[PitSeats]plan, stopped [PitSeats]bool) {
	s, p := g.snakes[seat], &plans[seat]
	for _, other := range g.order {
		o := g.snakes[other]
		segments := g.segmentsOn(p.to, other)
		if segments > 0 && g.StepIsDue(other) && o.owed == 0 && o.Body.Tail().Cell == p.to && !stopped[other] {
			segments-- // the tail leaves
		}
		switch {
		case g.meet(seat, other, plans):
			if s.Length() <= o.Length() {
				p.die(Outweighed, other)
			}
			if s.Length() >= o.Length() && !plans[other].dies {
				plans[other].die(Outweighed, seat)
			}
		case segments == 0 || s.passesThrough() || o.passesThrough():
		case s.ScissorsLeft > 0 && other != seat && p.to != o.Body.Head().Cell:
			p.cuts = true
		case !p.dies:
			p.die(Crashed, other)
		}
	}
}

func (g *Game) carryOut(plans *[PitSeats]plan, stopped [PitSeats]bool) {
	for seat, s := range g.snakes {
		if stopped[seat] {
			plans[seat], s.Stepped = plan{}, false
		}
		if stopped[seat] && s.SafeLeft == 0 {
			s.Shield = false
			g.announce(ShieldBroke, seat, Nobody, s.Body.Head().Cell)
		}
	}
	for seat, p := range plans {
		if p.dies {
			g.kill(seat, p.how, p.by)
		}
	}
	for seat, p := range plans {
		if p.moves && !p.dies {
			g.advance(seat, p.to)
		}
	}
	g.cutAll(plans)
	applesBefore := g.apples
	for seat, p := range plans {
		if p.moves && !p.dies {
			g.collect(seat, &applesBefore)
		}
	}
	if g.pickup.taken {
		g.pickup = Pickup{}
	}
	for seat, s := range g.snakes {
		if s.Alive && s.Dashing && g.beats%2 == 1 {
			g.burn(seat)
		}
	}
	for seat := range g.snakes {
		if stopped[seat] {
			g.turnAside(g.snakes[seat])
		}
	}
}

// isOutweighed reports whether a snake loses or ties a meeting of heads that another's step brings about.
func (g *Game) isOutweighed(seat int, plans *[PitSeats]plan) bool {
	for other, o := range g.snakes {
		if o.Alive && plans[other].moves && g.meet(other, seat, plans) && o.Length() >= g.snakes[seat].Length() {
			return true
		}
	}
	return false
}

func (g *Game) advance(seat int, to rules.Cell) {
	s := g.snakes[seat]
	s.Body.Advance(to, s.Heading)
	s.Stepped = true
	g.lieOn(seat, to)
	if s.owed > 0 {
		s.owed--
	} else {
		g.retract(seat)
	}
}

// collect takes what the head is on. It looks at the apples as they were
// before anyone ate, so that two ghosts on one apple both get it.
func (g *Game) collect(seat int, applesBefore *Cells) {
	s := g.snakes[seat]
	at := s.Body.Head().Cell
	if applesBefore.Has(at) {
		g.apples.Remove(at)
		s.Eaten++
		// A ghost can cross itself, so nothing else stops it from outgrowing the board.
		roomToGrow := max(g.maze.Size()-1-s.Body.Len(), 0)
		s.owed = min(s.owed+g.arena.Growth, roomToGrow)
		g.announce(Ate, seat, Nobody, at)
	}
	if g.pickup.liesOn(at) {
		g.grant(seat)
	}
}

// burn pays for a dash with a segment, which is left behind as an apple.
func (g *Game) burn(seat int) {
	switch s := g.snakes[seat]; {
	case s.Length() <= leastLength:
	case s.owed > 0:
		s.owed--
	default:
		g.drop(g.retract(seat))
	}
}

// kill turns a snake into apples, one for every other segment. Its body stays as it lay, for the picture.
func (g *Game) kill(seat int, how EventKind, by int) {
	s := g.snakes[seat]
	s.Alive, s.Dashing = false, false
	if g.areOpponents(seat, by) {
		g.snakes[by].Kills++
	}
	g.announce(how, seat, by, s.Body.Head().Cell)
	for i := range s.Body.Len() {
		at := s.Body.At(i).Cell
		g.leave(seat, at)
		if i%2 == 1 {
			g.drop(at)
		}
	}
}

func (g *Game) drop(at rules.Cell) {
	if !g.walls.Has(at) {
		g.apples.Add(at)
	}
}

func (g *Game) retract(seat int) rules.Cell {
	left := g.snakes[seat].Body.Retract()
	g.leave(seat, left)
	return left
}

// segmentsOn counts a seat's segments on a cell. A snake that has crossed itself can have several.
func (g *Game) segmentsOn(c rules.Cell, seat int) int { return int(g.lying[g.maze.Index(c)][seat]) }

func (g *Game) lieOn(seat int, c rules.Cell) {
	g.lying[g.maze.Index(c)][seat]++
	g.bodies.Add(c)
}

func (g *Game) leave(seat int, c rules.Cell) {
	here := &g.lying[g.maze.Index(c)]
	here[seat]--
	if *here == [PitSeats]uint8{} {
		g.bodies.Remove(c)
	}
}
