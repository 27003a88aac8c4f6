// Package program seats someone's own program. It is told the whole state as
// one line of JSON, and answers with one line.
package program

import (
	"context"
	"errors"
	"fmt"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
)

const (
	// The first answer must wait for a runtime to start, or a compiler.
	startingTime = 5 * time.Second
	// A program that has been told of the end has this long to finish what it is writing.
	partingTime = 250 * time.Millisecond
)

// Seat is a program in one seat of one match. It blocks while the program thinks.
type Seat struct {
	match   *match.Match
	seat    int
	process *process // nil until it has been started
	fault   error    // why it could not be
	warm    bool     // it has answered once
	owes    bool     // an answer to a question that has been withdrawn
}

// New starts a seat's program, if the match has a permit. Close it when the match ends.
func New(m *match.Match, seat int) *Seat {
	s := &Seat{match: m, seat: seat, fault: errors.New("only the command line can start a program")}
	if permit := m.Setup.Permit; permit != nil {
		s.process, s.fault = launch(m.Setup.Entrant(seat).Command, permit.Stderr)
		if s.fault == nil {
			s.process.tell(describe(start, m, seat, nil))
		}
	}
	return s
}

// Forfeit is the error of a program that has lost its seat.
type Forfeit struct {
	Seat    int
	Entrant match.Entrant
	Cause   error
}

func (f *Forfeit) Error() string { return fmt.Sprintf("%s forfeits: %v", f.Entrant, f.Cause) }

// Ask puts a turn to the program, when it has a move to make. Any fault of the program's is a *Forfeit.
func (s *Seat) Ask(ctx context.Context, commands []match.Command) ([]match.Command, error) {
	moves := s.match.Rules.Moves(s.seat)
	if len(moves) == 0 {
		return commands, nil
	}
	commands, err := s.takeTurn(ctx, commands, moves)
	if err == nil || ctx.Err() != nil {
		return commands, ctx.Err()
	}
	forfeit := &Forfeit{s.seat, s.match.Setup.Entrant(s.seat), err}
	if s.process != nil {
		s.process.stop(0)
	}
	if permit := s.match.Setup.Permit; permit != nil && !errors.Is(s.fault, errStopped) {
		fmt.Fprintln(permit.Stderr, "snakepit:", textfile.Printable(forfeit.Error()))
	}
	s.process, s.fault = nil, errStopped
	return commands, forfeit
}

var errStopped = errors.New("it has been stopped")

func (s *Seat) takeTurn(ctx context.Context, commands []match.Command, moves []string) ([]match.Command, error) {
	if s.process == nil {
		return commands, s.fault
	}
	if s.owes {
		if _, err := s.listen(ctx); err != nil {
			return commands, err
		}
	}
	if err := s.process.checkSilent(); err != nil {
		return commands, err
	}
	s.process.tell(describe(turn, s.match, s.seat, moves))
	answer, err := s.listen(ctx)
	if err != nil {
		return commands, err
	}
	return obey(commands, answer, moves, s.match, s.seat)
}

func (s *Seat) listen(ctx context.Context) (string, error) {
	limit := s.match.Setup.Permit.MoveTime
	if limit > 0 && !s.warm {
		limit += startingTime
	}
	answer, err := s.process.listen(ctx, limit)
	s.owes, s.warm = err != nil, s.warm || err == nil
	return answer, err
}

// Close tells the program of the end, and sees that it and its children are gone.
func (s *Seat) Close() {
	if s.process != nil {
		s.process.tell(describe(end, s.match, s.seat, nil))
		s.process.stop(partingTime)
		s.process, s.fault = nil, errStopped
	}
}
