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

func (g *Game) startRound() {
	g.round++
	g.rotation++
	g.phase, g.winner = Running, Nobody
	g.beats, g.closed = 0, 0
	g.layArena(g.options.Arenas[g.rotation%len(g.options.Arenas)])
	g.placeSnakes()
	g.replaceApples()
	g.announce(RoundBegan, Nobody, Nobody, rules.Cell{})
}

// layArena leaves nothing on the board but an arena's walls and fixed apples.
func (g *Game) layArena(arena *rules.Level) {
	if arena != g.arena {
		g.arena = arena
		g.maze = rules.NewMaze(arena)
		g.lying = make([][PitSeats]uint8, len(arena.Tiles))
	}
	clear(g.lying)
	g.bodies, g.walls, g.closing, g.apples = Cells{}, Cells{}, Cells{}, Cells{}
	g.pickup = Pickup{}
	for i, tile := range g.arena.Tiles {
		if tile == rules.Wall || tile.IsPortal() {
			g.walls.Add(g.maze.Cell(i))
		} else if tile == rules.Food {
			g.apples.Add(g.maze.Cell(i))
		}
	}
}

func (g *Game) placeSnakes() {
	starts := g.arena.Starts()
	if g.options.Pit { // shuffle, so that a player does not always start beside the same opponents
		for i := 1; i < len(starts); i++ {
			j := g.random.Intn(i + 1)
			starts[i], starts[j] = starts[j], starts[i]
		}
	}
	for seat, s := range g.snakes {
		start := starts[g.startFor(seat, len(starts))]
		*s = Snake{
			Body: rules.NewBody(g.maze, start.Cell, start.Ahead), Heading: start.Ahead, Alive: !s.retired,
			Kills: s.Kills, Eaten: s.Eaten, Points: s.Points, retired: s.retired, owed: startLength - 1,
		}
		if s.Alive {
			g.lieOn(seat, start.Cell)
		}
	}
}

// startFor picks which of so many starts a seat takes. The seats move on by one
// each round, so that nobody keeps the best start for a whole match.
func (g *Game) startFor(seat, starts int) int {
	shift := g.rotation
	// An even number of arenas can keep in step with the starts, so that a seat
	// has the same start on every visit to an arena. One more each lap prevents that.
	if arenas := len(g.options.Arenas); arenas%2 == 0 {
		shift += g.rotation / arenas
	}
	first := shift % starts
	// Two seats take opposite ends of the list, which are alike on a symmetric arena.
	if opposite := starts - 1 - first; len(g.snakes) == MinSeats && seat == 1 && opposite != first {
		return opposite
	}
	return (first + seat) % starts
}

func (g *Game) beat() {
	g.moveSnakes()
	g.beats++
	g.time += g.Beat()
	g.closeIn()
	g.agePowers()
	g.offerPickup()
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
		if !g.walls.Has(c) && !g.closing.Has(c) && !g.bodies.Has(c) && !g.apples.Has(c) && !g.pickup.liesOn(c) {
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

// judgeRound ends the round once at most one team is left in it.
func (g *Game) judgeRound() {
	winner := Nobody
	for seat, s := range g.snakes {
		if !s.isInRound() {
			continue
		}
		team := g.options.Teams[seat]
		if winner != Nobody && team != winner {
			return
		}
		winner = team
	}
	g.phase, g.winner = RoundOver, winner
	if winner != Nobody {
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
