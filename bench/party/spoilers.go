package main

import (
	"math"

	"snakepit/internal/games/partygame/partybot"
	"snakepit/rules"
	"snakepit/rules/party"
)

// The styles here are unsporting tricks, which must not earn more points than fair play. Apart from its trick, each plays as `medium`.

// hider keeps away from all heads, and comes out in time to get clear of the walls.
func hider(g *party.Game, seat int) mover {
	return until(g, seat, g.ClosesAt()-4000, func() (rules.Dir, bool) {
		return carefully(g, seat, func(c rules.Cell) int { return nearestHead(g, seat, c) }), false
	})
}

// camper waits at the place where another snake last came back.
func camper(g *party.Game, seat int) mover {
	usual := computer(partybot.Medium)(g, seat)
	var camp *rules.Cell
	return until(g, seat, g.ClosesAt(), func() (rules.Dir, bool) {
		for other, s := range g.Snakes() {
			if other != seat && s.SafeLeft > 0 && s.Body.Len() <= 2 {
				camp = new(s.Body.Tail().Cell)
			}
		}
		if camp == nil {
			return usual()
		}
		return carefully(g, seat, func(c rules.Cell) int { return -c.Distance(*camp) }), false
	})
}

// rammer goes for the nearest head, whatever its length, while it has lives to spare.
func rammer(g *party.Game, seat int) mover {
	return until(g, seat, g.ClosesAt()-1000, func() (rules.Dir, bool) {
		return steer(g, seat, func(c rules.Cell) int { return -nearestHead(g, seat, c) }), false
	})
}

// quitter bites itself whenever it is not safe, while it has lives to spare.
func quitter(g *party.Game, seat int) mover { return quitting(g, seat, 0) }

// lateQuitter does so only in the last seconds in which it can.
func lateQuitter(g *party.Game, seat int) mover { return quitting(g, seat, g.ClosesAt()-3000) }

func quitting(g *party.Game, seat, from int) mover {
	usual := computer(partybot.Medium)(g, seat)
	return until(g, seat, g.ClosesAt()-500, func() (rules.Dir, bool) {
		me := g.Snakes()[seat]
		if g.Time() < from || me.SafeLeft > 0 || me.Length() <= 4 { // too short to reach its tail
			return usual()
		}
		return me.Body.Head().Ahead.Right(), false
	})
}

// until plays a trick for so many milliseconds, and then as `medium`.
func until(g *party.Game, seat, end int, trick mover) mover {
	usual := computer(partybot.Medium)(g, seat)
	return func() (rules.Dir, bool) {
		if g.Time() < end {
			return trick()
		}
		return usual()
	}
}

func nearestHead(g *party.Game, seat int, c rules.Cell) int {
	nearest := 99
	for other, s := range g.Snakes() {
		if other != seat && s.Alive {
			nearest = min(nearest, c.Distance(s.Body.Head().Cell))
		}
	}
	return nearest
}

// carefully is steer that keeps out of reach of other heads.
func carefully(g *party.Game, seat int, worth func(rules.Cell) int) rules.Dir {
	return steer(g, seat, func(c rules.Cell) int {
		if nearestHead(g, seat, c) <= 1 {
			return -500
		}
		return worth(c)
	})
}

// steer takes the step of most worth that leaves the snake room.
func steer(g *party.Game, seat int, worth func(rules.Cell) int) rules.Dir {
	me := g.Snakes()[seat]
	head, best, heading := me.Body.Head(), math.MinInt, me.Heading
	for _, d := range []rules.Dir{head.Ahead, head.Ahead.Left(), head.Ahead.Right()} {
		if to, open := g.Next(head.Cell, d); open && !g.Bodies().Has(to) {
			if total := 100*room(g, to, me.Length()+4) + worth(to); total > best {
				best, heading = total, d
			}
		}
	}
	return heading
}

// room counts the cells that can be reached from one, up to enough.
func room(g *party.Game, from rules.Cell, enough int) int {
	seen, found := *g.Bodies(), []rules.Cell{from}
	seen.Add(from)
	for i := 0; i < len(found) && len(found) < enough; i++ {
		for d := range rules.DirCount {
			if to, open := g.Next(found[i], d); open && !seen.Has(to) {
				seen.Add(to)
				found = append(found, to)
			}
		}
	}
	return min(len(found), enough)
}
