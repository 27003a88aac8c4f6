// Package runner runs a match: it keeps its clock, asks its seats, and gives
// their commands. It has no clock of its own: whoever drives it says what time it is.
package runner

import (
	"context"
	"errors"
	"math"
	"time"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/seat"
	"snakepit/internal/seat/program"
)

// Never is when a runner next has something to do, if it is waiting for a seat or a person.
const Never = time.Duration(math.MaxInt64)

// longAgo dates the last tick of a board that has had none, so that nothing is drawn in mid-step.
const longAgo = time.Hour

// State is what a runner is doing.
type State uint8

// The states.
const (
	Unstarted State = iota
	Waiting         // for a person to steer
	Counting        // 3, 2, 1
	Running
	Resting // between lives, levels or rounds
	Over
)

// place is one seat, and its answer for the coming tick or move.
type place struct {
	seat       seat.Seat
	person     seat.Person      // the same seat, if it is a person's
	background *seat.Background // or if it thinks elsewhere
	commands   []match.Command
	answered   bool
}

// flow is what differs between a game on a clock and a game of turns.
type flow interface {
	newPerson(seat int) seat.Person
	start(now time.Duration)
	resume(now time.Duration)
	update(ctx context.Context, now time.Duration) (wakeAt time.Duration, err error)
	give(match.Command) error
	// vacate deals with the seat of a program that has forfeited, in a match that goes on.
	vacate(seat int)
}

// Runner runs one match.
type Runner struct {
	Match *match.Match
	// Slow halves the pace.
	Slow bool
	// Counted, if set, is told each number of a countdown, and 0 at its end.
	Counted func(n int)
	// Forfeited, if set, is told of a program that has lost its seat.
	Forfeited func(*program.Forfeit)
	// Referee, if set, is given the seats' moves in place of the match, which
	// then waits for Give or Retry. A network game's table is one.
	Referee func(match.Command)

	flow     flow
	queue    *jobs.Queue
	places   []place
	state    State
	paused   bool
	thinking bool // the next tick or move is due, and a seat has not answered
	referred bool // a move is with the Referee
	count    int
	countAt  time.Duration // when the count next changes

	// The match has its own clock, which stands still in pauses and countdowns.
	clock  time.Duration
	synced time.Duration // the driver's time at which clock was right
	last   time.Duration // of the last tick or move
	next   time.Duration // when the next is due
}

// New seats a match's players. With a queue, computers think in the background
// and Update never blocks. With nil, they think inside Update.
func New(m *match.Match, queue *jobs.Queue) *Runner {
	r := &Runner{Match: m, queue: queue, places: make([]place, len(m.Setup.Players)), clock: m.Elapsed()}
	r.last = r.clock - longAgo
	r.flow = ticks{r}
	if game, takesTurns := m.Rules.(match.Turns); takesTurns {
		r.flow = turns{r, game}
	}
	for i, player := range m.Setup.Players {
		r.Seat(i, player)
	}
	if m.Standing().Over() {
		r.state = Over
	}
	return r
}

// Seat gives a seat to a player, in place of whoever had it.
func (r *Runner) Seat(i int, player match.Player) {
	seat.Close(r.places[i].seat)
	switch {
	case !player.IsComputer():
		person := r.flow.newPerson(i)
		r.places[i] = place{seat: person, person: person}
	case r.queue == nil:
		r.places[i] = place{seat: seat.Computer(i, player)(r.Match)}
	default:
		background := seat.InBackground(r.Match, seat.Computer(i, player), r.queue)
		r.places[i] = place{seat: background, background: background}
	}
}

// IsPerson is false for a seat that a computer has.
func (r *Runner) IsPerson(i int) bool { return r.places[i].person != nil }

// Close stops the computer players.
func (r *Runner) Close() {
	for _, p := range r.places {
		seat.Close(p.seat)
	}
}

// State says what the runner is doing, or was when it was paused.
func (r *Runner) State() State { return r.state }

// Paused reports whether the clock was stopped.
func (r *Runner) Paused() bool { return r.paused }

// Thinking reports whether the match is held up by a computer.
func (r *Runner) Thinking() bool { return r.thinking && !r.paused }

// Update does what is due, and returns when to call it again. It should also
// be called after any input, and when the queue is woken.
func (r *Runner) Update(ctx context.Context, now time.Duration) (wakeAt time.Duration, err error) {
	r.sync(now)
	if r.paused || r.state == Unstarted || r.state == Over {
		return Never, nil
	}
	wakeAt, err = r.flow.update(ctx, now)
	if forfeit, lost := errors.AsType[*program.Forfeit](err); lost {
		return now, r.forfeit(forfeit)
	}
	return wakeAt, err
}

// forfeit takes a program's seat from it.
func (r *Runner) forfeit(f *program.Forfeit) error {
	r.Match.Blame(f.Seat, f.Fault)
	if err := r.Match.Apply(match.Forfeit(f.Seat), r.Match.Elapsed()); err != nil {
		return err
	}
	seat.Close(r.places[f.Seat].seat)
	r.places[f.Seat] = place{seat: seat.Empty{}}
	r.thinking = false
	if r.Match.CutShort() {
		r.finish()
	} else {
		r.flow.vacate(f.Seat)
	}
	if r.Forfeited != nil {
		r.Forfeited(f)
	}
	return nil
}

// finish ends the run. It stops the programs now, so that none runs on while the result is shown.
func (r *Runner) finish() {
	r.state = Over
	r.Close()
}

// Give gives a command out of turn, such as a reverse or an undo. Whatever the
// seats had queued or thought of no longer makes sense after it.
func (r *Runner) Give(c match.Command, now time.Duration) error {
	r.sync(now)
	r.Forget()
	r.Retry()
	return r.flow.give(c)
}

// Restart gives a command that sets up the board afresh, and waits to start as for any new board.
func (r *Runner) Restart(c match.Command, now time.Duration) error {
	if err := r.Give(c, now); err != nil {
		return err
	}
	r.paused = false
	r.last, r.next = r.clock-longAgo, r.clock+r.interval()
	r.openBoard(now)
	return nil
}

// Retry asks the seats afresh, as after a move that the referee refused.
func (r *Runner) Retry() {
	r.referred, r.thinking = false, false
	for i := range r.places {
		r.places[i].answered = false
	}
}

// ask gets a seat's answer, unless it has it, and reports whether it does now.
func (p *place) ask(ctx context.Context) (bool, error) {
	if p.answered {
		return true, nil
	}
	var err error
	p.commands, err = p.seat.Ask(ctx, p.commands[:0])
	if errors.Is(err, seat.ErrNotReady) {
		return false, nil
	}
	p.answered = err == nil
	return p.answered, err
}

// await is ask for an answer that is due now. It asks twice, because a seat in the background
// starts thinking when first asked, and wakes the queue for its answer only if asked again.
func (p *place) await(ctx context.Context) (bool, error) {
	if answered, err := p.ask(ctx); answered || err != nil {
		return answered, err
	}
	return p.ask(ctx)
}

// Forget drops whatever the people have pressed.
func (r *Runner) Forget() {
	for _, p := range r.places {
		if p.person != nil {
			p.person.Forget()
		}
	}
}
