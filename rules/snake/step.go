package snake

import "snakepit/rules"

// step moves the players at one instant, and then the rivals.
func (g *Game) step() {
	g.steps++
	targets, dies := g.fates()
	for seat, s := range g.players {
		if dies[seat] {
			g.kill(seat)
		} else if s.alive {
			g.advance(seat, targets[seat])
		}
	}
	// A later seat's tail or death may have freed the cell that a head entered.
	for _, s := range g.players {
		if s.alive {
			g.occupied[g.maze.Index(s.body.Head().Cell)] = true
		}
	}
	switch {
	case g.options.Mode == Party:
		g.replaceApples()
		g.judgeRound()
		if _, won := g.RoundWinner(); !won && g.effort > maxEffort {
			g.end(rules.Tie)
		}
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

// fates settles where each head goes and who dies before anything moves, so
// that seat order decides nothing. Heads that swap places run into each other.
func (g *Game) fates() (targets [MaxSeats]rules.Cell, dies [MaxSeats]bool) {
	for seat, s := range g.players {
		if !s.alive {
			continue
		}
		to, open := g.maze.Next(s.body.Head().Cell, s.heading)
		targets[seat], dies[seat] = to, !open || g.blocked(to)
		for other := range seat {
			if open && g.players[other].alive && targets[other] == to {
				dies[seat], dies[other] = true, true
			}
		}
	}
	return targets, dies
}

// kill leaves the body as it lay, for the picture. In a party it is no longer in the way.
func (g *Game) kill(seat int) {
	s := g.players[seat]
	s.alive = false
	g.events = append(g.events, Event{Kind: Died, Seat: seat, Cell: s.body.Head().Cell})
	if g.options.Mode == Party {
		for i := range s.body.Len() {
			g.occupied[g.maze.Index(s.body.At(i).Cell)] = false
		}
	}
}

// blocked reports whether a cell holds a snake that will not have left it this
// step. A tail that is due to leave does so even if its owner dies.
func (g *Game) blocked(c rules.Cell) bool {
	if !g.isOccupied(c) {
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
