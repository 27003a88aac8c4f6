package snake

import "snakepit/rules"

const maxSeats = 4

// step moves the players at one instant, and then the rivals.
func (g *Game) step() {
	g.steps++
	// Every fate is settled before anything moves, so seat order decides nothing.
	var targets [maxSeats]rules.Cell
	var dies [maxSeats]bool
	for seat, s := range g.players {
		if s.alive {
			var open bool
			targets[seat], open = g.maze.Next(s.body.Head().Cell, s.heading)
			dies[seat] = !open || g.blocked(targets[seat])
		}
	}
	for seat, s := range g.players {
		if dies[seat] {
			s.alive = false
			g.events = append(g.events, Event{Kind: Died, Seat: seat, Cell: s.body.Head().Cell})
		} else if s.alive {
			g.advance(seat, targets[seat])
		}
	}
	switch {
	case !g.players[0].alive:
		g.loseLife()
	case g.apples.Len() == 0:
		g.clearLevel()
	default:
		g.ageBonuses()
		for _, rival := range g.rivals {
			g.wander(rival)
		}
	}
}

// blocked reports whether a cell holds a snake that will not have left it this step.
func (g *Game) blocked(c rules.Cell) bool {
	if !g.Occupied(c) {
		return false
	}
	for _, s := range g.players {
		if s.alive && s.owed == 0 && s.body.Tail().Cell == c {
			return false
		}
	}
	return true
}

func (g *Game) advance(seat int, to rules.Cell) {
	s := g.players[seat]
	if to != s.body.Head().Toward(s.heading) {
		g.events = append(g.events, Event{Kind: Teleported, Seat: seat, Cell: to})
	}
	g.move(s, to)
	g.takeBonus(seat, to)
	first, last := g.Footprint(seat, to)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			// Most cells have no apple, and that is no fault here.
			_ = g.eat(seat, rules.Cell{Row: row, Col: col})
		}
	}
}

func (g *Game) move(s *Snake, to rules.Cell) {
	s.body.Advance(to, s.heading)
	if s.owed > 0 {
		s.owed--
	} else {
		g.retract(s)
	}
	g.occupied[g.maze.Index(to)] = true
}

func (g *Game) retract(s *Snake) { g.occupied[g.maze.Index(s.body.Retract())] = false }

func (g *Game) loseLife() {
	g.lives--
	g.phase = Crashed
	if g.lives == 0 {
		g.end(rules.Lose)
	}
}

func (g *Game) clearLevel() {
	g.phase = Cleared
	if g.options.Mode == Classic || g.stage == len(g.options.Levels)-1 {
		g.end(rules.Win)
	}
}
