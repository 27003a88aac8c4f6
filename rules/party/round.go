package party

import (
	"slices"

	"snakepit/rules"
)

const (
	startLength = 6
	// A dash cannot burn a snake shorter than this.
	leastLength = 4
	// The fewest apples that a round keeps on the board.
	leastApples = 3
)

// When the walls close in, in milliseconds: first, then how often, and how long before each they warn.
const (
	CloseAt    = 20_000
	closeEvery = 2_000
	closeWarns = 1_400
)

// startRound moves the starts round the seats, so that over a match it matters to nobody which is best.
// Two seats take starts from opposite ends of the list, which on a symmetric arena are alike.
func (g *Game) startRound() {
	g.round, g.turn, g.phase, g.winner, g.beats, g.closed = g.round+1, g.turn+1, Running, Nobody, 0, 0
	arenas := g.options.Arenas
	if arena := arenas[g.turn%len(arenas)]; arena != g.arena {
		g.arena, g.maze, g.lying = arena, rules.NewMaze(arena), make([][PitSeats]uint8, len(arena.Tiles))
	}
	clear(g.lying)
	g.bodies, g.walls, g.closing, g.apples, g.pickup = Cells{}, Cells{}, Cells{}, Cells{}, Pickup{}
	for i, tile := range g.arena.Tiles {
		if tile == rules.Wall || tile.IsPortal() {
			g.walls.Add(g.maze.Cell(i))
		} else if tile == rules.Food {
			g.apples.Add(g.maze.Cell(i))
		}
	}
	starts := g.arena.Starts()
	for i := 1; g.options.Pit && i < len(starts); i++ {
		// In a crowd, neighbours matter more than places.
		j := g.random.Intn(i + 1)
		starts[i], starts[j] = starts[j], starts[i]
	}
	// With as many arenas as starts, or twice as many, each arena would always deal the same way.
	shift := g.turn + g.turn/len(arenas)*(1-len(arenas)%2)
	for seat, s := range g.snakes {
		place := (seat + shift) % len(starts)
		if len(g.snakes) == MinSeats && seat == 1 && 2*(shift%len(starts)) != len(starts)-1 {
			place = len(starts) - 1 - shift%len(starts)
		}
		start := starts[place]
		*s = Snake{
			Body: rules.NewBody(g.maze, start.Cell, start.Ahead), Heading: start.Ahead, Alive: !s.retired,
			Kills: s.Kills, Eaten: s.Eaten, Points: s.Points, retired: s.retired, owed: startLength - 1,
		}
		if s.Alive {
			g.lieOn(seat, start.Cell)
		}
	}
	g.replaceApples()
	g.announce(RoundBegan, Nobody, Nobody, rules.Cell{})
}

func (g *Game) beat() {
	g.moveSnakes()
	g.beats, g.time = g.beats+1, g.time+g.Beat()
	g.closeIn()
	g.agePowers()
	if g.options.Pit {
		g.bringBack()
		g.score()
	}
	g.replaceApples()
	g.judgeRound()
}

// freeCell picks an empty cell at random. On a crowded board it may find none.
func (g *Game) freeCell() (rules.Cell, bool) {
	const guesses = 8
	for range guesses {
		c := g.maze.Cell(g.random.Intn(g.maze.Size()))
		if !g.walls.Has(c) && !g.closing.Has(c) && !g.bodies.Has(c) && !g.apples.Has(c) && (g.pickup.Left == 0 || c != g.pickup.Cell) {
			return c, true
		}
	}
	return rules.Cell{}, false
}

// replaceApples adds at most one a beat.
func (g *Game) replaceApples() {
	if g.apples.Len() < max(g.arena.Food, leastApples) {
		if c, found := g.freeCell(); found {
			g.apples.Add(c)
		}
	}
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
		if g.closing, g.closed = (Cells{}), g.closed+1; g.walls.Has(g.pickup.Cell) {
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
	top, left := 1+(g.closed+1)*(rows-1)/(2*closings), 1+(g.closed+1)*(cols-1)/(2*closings)
	for i := range g.maze.Size() {
		if c := g.maze.Cell(i); !g.walls.Has(c) && (min(c.Row, rows-1-c.Row) < top || min(c.Col, cols-1-c.Col) < left) {
			ring.Add(c)
		}
	}
	return ring
}

// judgeRound ends the round once at most one team is left in it.
func (g *Game) judgeRound() {
	winner := Nobody
	for seat, s := range g.snakes {
		if team := g.options.Teams[seat]; s.isInRound() && winner != Nobody && team != winner {
			return
		} else if s.isInRound() {
			winner = team
		}
	}
	if g.phase, g.winner = RoundOver, winner; winner != Nobody {
		g.wins[winner]++
	}
	counted := slices.Max(g.wins[:])
	if g.options.Pit {
		counted = g.round
	}
	if counted == g.options.Rounds || g.round == mostRounds {
		g.phase = Over
	}
}
