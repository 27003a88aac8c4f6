package seat

import (
	"context"
	"slices"

	"snakepit/internal/match"
	"snakepit/rules"
)

// maxTurns is how far ahead of the game a person's fingers may run.
const maxTurns = 3

// Person holds what someone has pressed until the match asks for it.
type Person struct {
	// Dashing is whether the button is down.
	Dashing bool

	match *match.Match
	seat  int
	turns []rules.Dir
	moves []match.Command
}

// NewPerson makes the seat of a person, here or across a network.
func NewPerson(m *match.Match, seat int) *Person {
	return &Person{match: m, seat: seat, turns: make([]rules.Dir, 0, maxTurns)}
}

// Steer queues a turn, unless it would change nothing or double back.
func (p *Person) Steer(d rules.Dir) {
	heading := p.match.Clocked.Heading(p.seat)
	if len(p.turns) > 0 {
		heading = p.turns[len(p.turns)-1]
	}
	if len(p.turns) < maxTurns && d != heading && d != heading.Opposite() {
		p.turns = append(p.turns, d)
	}
}

// Play queues a move, in a game of turns.
func (p *Person) Play(c match.Command) { p.moves = append(p.moves, c) }

// Forget empties the queue.
func (p *Person) Forget() { p.turns, p.moves = p.turns[:0], p.moves[:0] }

// Ask gives one queued turn or move. A clock does not wait for a person, but a game of turns does.
func (p *Person) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	switch clocked := p.match.Clocked; {
	case clocked == nil && len(p.moves) == 0:
		return commands, ErrNotReady
	case clocked == nil:
		commands, p.moves = append(commands, p.moves[0]), slices.Delete(p.moves, 0, 1)
	case clocked.StepIsDue(p.seat):
		if dash, changes := clocked.Dash(p.seat, p.Dashing); changes {
			commands = append(commands, dash)
		}
		if len(p.turns) > 0 {
			commands, p.turns = append(commands, clocked.Turn(p.seat, p.turns[0])), slices.Delete(p.turns, 0, 1)
		}
	}
	return commands, nil
}
