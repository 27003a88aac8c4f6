// Package program seats someone's own program. It is told the whole state as
// one line of JSON, and answers with one line.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
)

const (
	// The first answer must wait for a runtime to start, or a compiler.
	startingTime = 5 * time.Second
	// A program that has been told of the end has this long to finish what it is writing.
	partingTime = 250 * time.Millisecond
	// A game ends after so many turns with no score. A tour of every cell of the largest board takes fewer.
	maxBarren = 3000
)

// Seat is a program in one seat of one match. It blocks while the program thinks.
type Seat struct {
	match      *match.Match
	seat       int
	launch     *match.Launch
	console    io.Writer // is told why the program was stopped
	transcript io.Writer
	process    *process // nil unless it is running
	fault      error    // why it is not
	warm       bool     // it has answered once
	owes       bool     // it has yet to answer a question that was withdrawn
	score      int      // of all the seats together
	barren     int      // turns since the score changed
}

// New starts a seat's program, if the match has a permit. Close it when the match ends.
func New(m *match.Match, seat int) *Seat {
	s := &Seat{match: m, seat: seat, launch: new(match.Launch), console: io.Discard, transcript: io.Discard}
	permit, entrant := m.Setup.Permit, m.Setup.Entrant(seat)
	if permit == nil {
		s.fault = faultf(match.NotStarted, "only the command line can start a program")
		return s
	}
	if seat < len(permit.Launches) && permit.Launches[seat] != nil {
		s.launch = permit.Launches[seat]
	} else {
		s.launch.Command, s.launch.Stderr = entrant.Command, permit.Stderr
		s.console = permit.Stderr
	}
	if permit.Transcript != nil {
		s.transcript = permit.Transcript()
	}
	fmt.Fprintf(s.transcript, "# %s has seat %d, with seed %d\n", entrant.Name(), seat, m.Setup.Seed)
	s.process, s.fault = launch(s.launch.Command, cmp.Or(s.launch.Stderr, io.Discard), s.transcript)
	if s.fault == nil {
		s.process.tell(describe(start, m, seat, nil))
	}
	return s
}

// Ask puts a turn to the program, when it has a move to make. Any fault of the program's is a *Forfeit.
func (s *Seat) Ask(ctx context.Context, commands []match.Command) ([]match.Command, error) {
	moves := s.match.Rules.Moves(s.seat)
	if len(moves) == 0 {
		return commands, nil
	}
	if s.getsNowhere() {
		s.announce(fmt.Sprintf("%s has not scored in %d turns, so its game ends as it stands", s.match.Setup.Entrant(s.seat).Name(), maxBarren))
		return commands, match.ErrGaveUp
	}
	question := describe(turn, s.match, s.seat, moves)
	commands, err := s.takeTurn(ctx, commands, question, moves)
	forfeit, lost := errors.AsType[*Forfeit](err)
	if !lost || ctx.Err() != nil {
		return commands, ctx.Err()
	}
	forfeit.Seat, forfeit.Entrant = s.seat, s.match.Setup.Entrant(s.seat)
	if s.process != nil {
		s.process.stop()
	}
	s.process, s.fault = nil, forfeit
	if s.launch.Cause == "" {
		s.launch.Cause, s.launch.Turn = forfeit.Cause, question
		s.announce(forfeit.Error())
	}
	return commands, forfeit
}

func (s *Seat) announce(sentence string) {
	sentence = textfile.Printable(sentence)
	fmt.Fprintln(s.console, "snakepit:", sentence)
	fmt.Fprintln(s.transcript, "#", sentence)
}

// getsNowhere counts a turn, and reports whether too many have passed with no score.
func (s *Seat) getsNowhere() bool {
	score := 0
	for _, seat := range s.match.Result().Seats {
		score += seat.Score
	}
	if score != s.score {
		s.score, s.barren = score, 0
	}
	s.barren++
	return s.barren > maxBarren
}

func (s *Seat) takeTurn(ctx context.Context, commands []match.Command, question []byte, moves []string) ([]match.Command, error) {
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
	s.process.meter.spent() // what it does between its turns is not counted
	s.process.tell(question)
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
	answer, thought, err := s.process.listen(ctx, limit)
	s.owes = err != nil
	switch {
	case s.warm:
		s.launch.Answers++
		s.launch.Thought += thought
		s.launch.Longest = max(s.launch.Longest, thought)
	case err == nil:
		s.warm = true
		s.process.meter.survey() // by now it has started whatever does its thinking
	}
	return answer, err
}

// Close tells the program of the end, and sees that it and its children are gone.
func (s *Seat) Close() {
	if s.process != nil {
		s.process.tell(describe(end, s.match, s.seat, nil))
		s.process.closeInput()
		s.process.awaitEnd()
		s.process.stop()
		s.process, s.fault = nil, faultf(match.Crashed, "it has been stopped")
	}
}
