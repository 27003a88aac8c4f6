// Package party is the second edition of Snake Pit's Party, and the Pit, which is Party for a crowd.
//
// Time goes in beats. Every snake steps on the even ones, and a dashing snake on the odd ones too.
package party

import (
	"errors"
	"fmt"
	"slices"

	"snakepit/rules"
)

// The size of a party, and the rounds that can be asked for to win it.
const (
	MinSeats      = 2
	MaxSeats      = 4
	DefaultRounds = 3
	MaxRounds     = 9
)

// A match is a tie after this many rounds, since drawn rounds could go on for ever.
const mostRounds = 200

// Nobody is the seat or team of something that no player did.
const Nobody = -1

// Options define a match.
type Options struct {
	Seed   uint64
	Arenas []*rules.Level // played in turn, from one that the seed picks
	// Teams has the team of each seat, from 0. Where all play alone, each has a team of its own.
	Teams     []int
	Rounds    int // to win; in a Pit, to play
	NoPickups bool
	// Pit seats up to PitSeats, brings the dead back until the walls close, and is won on points.
	Pit bool
}

func (o Options) check() error {
	seats, most := len(o.Teams), MaxSeats
	if o.Pit {
		most = PitSeats
	}
	switch {
	case seats < MinSeats || seats > most:
		return fmt.Errorf("a party has %d to %d players, not %d", MinSeats, most, seats)
	case slices.Min(o.Teams) < 0 || slices.Max(o.Teams) >= most || slices.Min(o.Teams) == slices.Max(o.Teams):
		return errors.New("a party needs at least two teams")
	case o.Rounds < 1 || o.Rounds > MaxRounds:
		return fmt.Errorf("rounds must be 1 to %d, not %d", MaxRounds, o.Rounds)
	}
	for _, arena := range o.Arenas {
		if len(arena.Starts()) < seats {
			return fmt.Errorf("the level %q has too few heads for %d players", arena.Name, seats)
		}
		if arena.Rows > len(Cells{}) || arena.Cols > 62 {
			return fmt.Errorf("the level %q is too large", arena.Name)
		}
	}
	return rules.CheckCampaign(o.Arenas, rules.ForSnake)
}

// Phase is what the next Tick will do.
type Phase uint8

// The phases.
const (
	Running   Phase = iota
	RoundOver       // Tick begins the next
	Over
)

// Game is one match. What its accessors return is for reading only.
type Game struct {
	options  Options
	random   rules.Rand
	phase    Phase
	snakes   []*Snake
	order    []int         // the seats, in the order that settles kills and returns; see sortByBoard
	wins     [PitSeats]int // by team
	round    int
	rotation int // picks the arena and the starts; one more each round
	winner   int // the team that took the last round
	steps    int
	time     int
	events   []Event

	arena   *rules.Level
	maze    *rules.Maze
	beats   int               // in this round
	lying   [][PitSeats]uint8 // for each cell, how many of each seat's segments lie on it
	bodies  Cells
	walls   Cells // the map's, and those that have closed in
	closing Cells // about to be walls
	closed  int   // how many times the walls have closed in this round
	apples  Cells
	pickup  Pickup
}

// Snake is the snake of one seat.
type Snake struct {
	Body    *rules.Body
	Heading rules.Dir
	Alive   bool
	Held    bool // the dash button
	Dashing bool // in this step
	Stepped bool // false if a shield has just stopped it

	Shield                  bool
	GhostLeft, ScissorsLeft int // beats

	BackIn   int // in a Pit, the beats until a dead snake comes back; 0 if it will not
	SafeLeft int // the beats for which a snake that came back cannot be hurt

	Kills, Eaten int  // in the match
	Points       int  // in the match, if it is a Pit
	cameBack     bool // in this round
	retired      bool
	owed         int // steps for which the tail stays still
}

// Length is what decides a meeting of heads. It counts growth still to come.
func (s *Snake) Length() int { return s.Body.Len() + s.owed }

// New sets up a match, or says which option is wrong.
func New(o Options) (*Game, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	g := &Game{
		options: o,
		random:  rules.NewRand(o.Seed, o.Arenas[0].Hash(), len(o.Teams), o.Rounds),
		events:  make([]Event, 0, 8*len(o.Teams)),
	}
	for seat := range o.Teams {
		g.snakes = append(g.snakes, &Snake{})
		g.order = append(g.order, seat)
	}
	g.rotation = g.random.Intn(1 << 16)
	g.startRound()
	return g, nil
}

// Options are those that the match was made with.
func (g *Game) Options() Options { return g.options }

// Phase says what the next Tick will do.
func (g *Game) Phase() Phase { return g.phase }

// Standing sums up the match for the first seat. Its score is rounds won, or in a Pit its team's points.
func (g *Game) Standing() rules.Standing { return g.StandingOf(0) }

// StandingOf is Standing for any seat.
func (g *Game) StandingOf(seat int) rules.Standing {
	if g.options.Pit {
		return g.pitStanding(seat)
	}
	s := rules.Standing{Score: g.wins[g.options.Teams[seat]], Steps: g.steps}
	switch {
	case g.phase != Over:
	case s.Score == g.options.Rounds:
		s.Outcome = rules.Win
	case slices.Max(g.wins[:]) == g.options.Rounds:
		s.Outcome = rules.Lose
	default:
		s.Outcome = rules.Tie
	}
	return s
}

// Snakes lists the snakes by seat.
func (g *Game) Snakes() []*Snake { return g.snakes }

// Round counts the rounds from 1, draws included.
func (g *Game) Round() int { return g.round }

// RoundWinner is the team that took the round just ended, or Nobody.
func (g *Game) RoundWinner() int { return g.winner }

// Arena is the level that this round is played on.
func (g *Game) Arena() *rules.Level { return g.arena }

// Beat is the milliseconds from one Tick to the next.
func (g *Game) Beat() int { return max(g.arena.Interval/2, 1) }

// Beats counts the beats of this round.
func (g *Game) Beats() int { return g.beats }

// Time is the milliseconds played in the whole match.
func (g *Game) Time() int { return g.time }

// StepIsDue reports whether the next Tick moves a seat's snake.
func (g *Game) StepIsDue(seat int) bool {
	return g.snakes[seat].Alive && (g.beats%2 == 0 || g.snakes[seat].Dashing)
}

// Next is where a step leads, and whether it is clear of walls.
func (g *Game) Next(from rules.Cell, d rules.Dir) (rules.Cell, bool) {
	to, open := g.maze.Next(from, d)
	return to, open && !g.walls.Has(to)
}

// Walls are the map's walls and those that have closed in.
func (g *Game) Walls() *Cells { return &g.walls }

// Closing is the floor that is about to be wall.
func (g *Game) Closing() *Cells { return &g.closing }

// Bodies are where living snakes lie.
func (g *Game) Bodies() *Cells { return &g.bodies }

// Apples are those on the board.
func (g *Game) Apples() *Cells { return &g.apples }

// CanDash reports whether the snake has the length to spare.
func (s *Snake) CanDash() bool { return s.Length() > leastLength }
