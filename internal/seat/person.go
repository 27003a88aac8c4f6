package seat

import (
	"context"
	"slices"

	"snakepit/internal/match"
	"snakepit/rules"
)

// maxTurns is how far ahead of the game a person's fingers may run.
const maxTurns = 3

// Person is a seat that holds what someone has pressed until the match asks for it.
type Person interface {
	Seat
	// Forget drops what is held.
	Forget()
}

// Steerer is a person in a game on a clock, which does not wait for them.
type Steerer struct {
	// Dashing is whether the button is down.
	Dashing bool

	game  match.Clocked
	seat  int
	turns []rules.Dir
}

// NewSteerer makes the seat.
func NewSteerer(game match.Clocked, seat int) *Steerer {
	return &Steerer{game: game, seat: seat, turns: make([]rules.Dir, 0, maxTurns)}
}

// Steer queues a turn, unless it would change nothing or double back.
func (s *Steerer) Steer(d rules.Dir) {
	heading := s.Last()
	if len(s.turns) < maxTurns && d != heading && d != heading.Opposite() {
		s.turns = append(s.turns, d)
	}
}

// Last is the way that the snake will go once it has taken every queued turn.
func (s *Steerer) Last() rules.Dir {
	if len(s.turns) > 0 {
		return s.turns[len(s.turns)-1]
	}
	return s.game.Heading(s.seat)
}

// Next is the way that the snake will go on its next step.
func (s *Steerer) Next() rules.Dir {
	if len(s.turns) > 0 {
		return s.turns[0]
	}
	return s.game.Heading(s.seat)
}

// Forget empties the queue.
func (s *Steerer) Forget() { s.turns = s.turns[:0] }

// Ask gives the dash and one queued turn, when a step is due.
func (s *Steerer) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	if !s.game.Alive(s.seat) {
		s.Forget() // it may come back facing any way
	}
	if !s.game.StepIsDue(s.seat) {
		return commands, nil
	}
	if dash, changes := s.game.Dash(s.seat, s.Dashing); changes {
		commands = append(commands, dash)
	}
	if len(s.turns) > 0 {
		commands = append(commands, s.game.Turn(s.seat, s.turns[0]))
		s.turns = slices.Delete(s.turns, 0, 1)
	}
	return commands, nil
}

// Mover is a person in a game of turns, which waits for them.
type Mover struct {
	move   match.Command
	chosen bool
}

// Play chooses a move, in place of any that has not been taken yet.
func (m *Mover) Play(c match.Command) { m.move, m.chosen = c, true }

// Forget takes the move back.
func (m *Mover) Forget() { m.chosen = false }

// Ask gives the move.
func (m *Mover) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	if !m.chosen {
		return commands, ErrNotReady
	}
	m.chosen = false
	return append(commands, m.move), nil
}
