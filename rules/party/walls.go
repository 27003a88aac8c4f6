package party

import "snakepit/rules"

// When the walls close in, in milliseconds.
const (
	CloseAt    = 20_000 // for the first time in a round
	closeEvery = 2_000
	closeWarns = 1_400 // how long the warning before each lasts

	// In a Pit the walls wait longer, and then hurry, so that those who are out soon play again.
	pitCloseAt    = 30_000
	pitCloseEvery = 1_500
)

// ClosesAt is when the walls first close, in milliseconds from the start of a round.
func (g *Game) ClosesAt() int {
	if g.options.Pit {
		return pitCloseAt
	}
	return CloseAt
}

// closeIn warns of the next ring of wall, or closes it.
func (g *Game) closeIn() {
	every := closeEvery
	if g.options.Pit {
		every = pitCloseEvery
	}
	now, next := g.beats*g.Beat(), g.ClosesAt()+g.closed*every
	switch {
	case now >= next-closeWarns && now-g.Beat() < next-closeWarns:
		g.closing = g.nextRing()
		g.announce(WallsWarned, Nobody, Nobody, rules.Cell{})
	case now >= next:
		for row := range g.walls {
			g.walls[row] |= g.closing[row]
			g.apples[row] &^= g.closing[row]
		}
		g.closing = Cells{}
		g.closed++
		if g.walls.Has(g.pickup.Cell) {
			g.pickup = Pickup{}
		}
		g.announce(WallsClosed, Nobody, Nobody, rules.Cell{})
		for seat, s := range g.snakes {
			if s.Alive && g.walls.Has(s.Body.Head().Cell) {
				g.kill(seat, Crushed, Nobody)
			}
		}
	}
}

// nextRing is the floor outside a rectangle that shrinks to nothing in sixteen closings.
func (g *Game) nextRing() (ring Cells) {
	const closings = 16
	rows, cols := g.arena.Rows, g.arena.Cols
	top := 1 + (g.closed+1)*(rows-1)/(2*closings)
	left := 1 + (g.closed+1)*(cols-1)/(2*closings)
	for i := range g.maze.Size() {
		c := g.maze.Cell(i)
		outside := min(c.Row, rows-1-c.Row) < top || min(c.Col, cols-1-c.Col) < left
		if outside && !g.walls.Has(c) {
			ring.Add(c)
		}
	}
	return ring
}
