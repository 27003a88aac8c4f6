// Package seat is whoever gives one seat's commands.
package seat

import (
	"context"
	"errors"

	"snakepit/internal/match"
	"snakepit/internal/seat/program"
)

// Seat gives the commands of one seat in one match.
type Seat interface {
	// Ask appends the seat's commands for the match as it stands: those before
	// the next tick, or its move. It may be asked again after ErrNotReady.
	Ask(ctx context.Context, commands []match.Command) ([]match.Command, error)
}

// ErrNotReady is the answer of a seat that has yet to make up its mind.
var ErrNotReady = errors.New("the seat has no answer yet")

// Maker makes the seat for a match.
type Maker func(*match.Match) Seat

// Close frees whatever a seat holds, such as a running program.
func Close(s Seat) {
	if closer, holds := s.(interface{ Close() }); holds {
		closer.Close()
	}
}

// Empty is a seat that has been left, in a game that goes on by itself.
type Empty struct{}

// Ask gives no command.
func (Empty) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	return commands, nil
}

// Computer makes a computer player for a seat, or starts its program. It thinks on the goroutine that asks it.
func Computer(seat int, player match.Player) Maker {
	return func(m *match.Match) Seat {
		if player == match.Program {
			return program.New(m, seat)
		}
		return bot(m.Rules.Computer(seat, player))
	}
}

type bot match.Bot

func (b bot) Ask(ctx context.Context, commands []match.Command) ([]match.Command, error) {
	return b(ctx, commands)
}
