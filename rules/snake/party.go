package snake

import "snakepit/rules"

// The size of a party, and how many rounds take the match.
const (
	MinSeats    = 2
	MaxSeats    = 4
	RoundsToWin = 3
)

// Rounds can be drawn for ever, and each costs far more than a step, so a few
// bytes of replay could take hours to check. A party is therefore a tie once
// its effort passes this, which on the built-in board takes thousands of rounds.
const (
	maxEffort   = 200_000_000
	roundEffort = 1000 // besides what depends on the board's size
)

// Wins counts the rounds of a party that the seat has taken.
func (s *Snake) Wins() int { return s.wins }

// Round counts a party's rounds from 1, draws included.
func (g *Game) Round() int { return g.round }

// RoundWinner is the seat that took the round just ended, unless it was a draw.
func (g *Game) RoundWinner() (seat int, ok bool) {
	if alive, last := g.survivors(); alive == 1 {
		return last, true
	}
	return 0, false
}

func (g *Game) survivors() (count, lastSeat int) {
	for seat, s := range g.players {
		if s.alive {
			count, lastSeat = count+1, seat
		}
	}
	return count, lastSeat
}

func (g *Game) startParty() {
	o, board := g.options, g.options.Levels[0]
	g.random = rules.NewRand(o.Seed, board.Hash(), int(o.Mode), o.Seats)
	g.interval, g.growth = board.Interval, board.Growth
	g.appleQuota = board.Food + len(board.FixedFood())
	g.useMaze(rules.NewMaze(board), board.Starts()[0].Cell)
	g.events = make([]Event, 0, 2*MaxSeats)
	for len(g.players) < o.Seats {
		g.players = append(g.players, &Snake{})
	}
	g.startRound()
}

// startRound gives the heads to the seats in reading order. Two seats take the
// first and the last, which on a symmetric board are opposite each other.
func (g *Game) startRound() {
	board := g.options.Levels[0]
	starts := board.Starts()
	if len(g.players) == MinSeats {
		starts[1] = starts[len(starts)-1]
	}
	g.phase = Running
	g.effort += roundEffort + 4*len(g.players)*g.maze.Size()
	clear(g.occupied)
	for seat, s := range g.players {
		g.spawn(s, starts[seat].Cell, starts[seat].Ahead)
	}
	for g.apples.Len() > 0 {
		g.apples.Remove(g.apples.At(0))
	}
	for _, c := range board.FixedFood() {
		g.apples.Add(c)
	}
	g.replaceApples()
}

// replaceApples makes up the number of apples while there is room. Unlike
// scatterApples, it allocates nothing.
func (g *Game) replaceApples() {
	for g.apples.Len() < g.appleQuota {
		var chosen rules.Cell
		free := 0
		g.effort += g.floor.Len()
		for i := range g.floor.Len() {
			if c := g.floor.At(i); !g.isOccupied(c) && !g.apples.Has(c) {
				// Keeping the nth free cell one time in n makes them all as likely.
				free++
				if g.random.Intn(free) == 0 {
					chosen = c
				}
			}
		}
		if free == 0 {
			return
		}
		g.apples.Add(chosen)
	}
}

// judgeRound ends the round once at most one snake is alive.
func (g *Game) judgeRound() {
	alive, seat := g.survivors()
	if alive > 1 {
		return
	}
	g.phase = Crashed
	if alive == 0 {
		return
	}
	winner := g.players[seat]
	winner.wins++
	switch {
	case winner.wins < RoundsToWin:
	case seat == 0:
		g.end(rules.Win)
	default:
		g.end(rules.Lose)
	}
}
