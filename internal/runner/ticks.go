package runner

import (
	"context"
	"errors"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/seat"
	"snakepit/internal/seat/program"
	"snakepit/rules"
)

// Once every person is out of a round, the computers finish it this many times as fast.
const fastForward = 3

// ticks is the flow of a game on a clock.
type ticks struct{ *Runner }

func (r ticks) newPerson(i int) seat.Person { return seat.NewSteerer(r.Match.Clocked, i) }
func (r ticks) give(c match.Command) error  { return r.Match.Apply(c, min(r.clock, r.next)) }

// vacate leaves the snake to run straight on.
func (ticks) vacate(int) {}

func (r ticks) start(now time.Duration) {
	r.next = r.clock + r.interval()
	r.openBoard(now)
	// Classic starts at once, at its own Start button. A contest has no such button.
	if r.state == Running && r.Match.Setup.IsContest() && r.Steerer(0) != nil {
		r.startCountdown(now)
	}
}

func (r ticks) resume(now time.Duration) {
	if r.state == Running || r.state == Counting {
		r.startCountdown(now)
	}
}

// Steerer is the queue of the person in a seat, or nil.
func (r *Runner) Steerer(i int) *seat.Steerer {
	person, _ := r.places[i].person.(*seat.Steerer)
	return person
}

func (r *Runner) interval() time.Duration {
	interval := r.Match.Clocked.Interval()
	if person := r.Steerer(0); person != nil && person.Dashing && r.Match.Clocked.Pace().DashHurries {
		interval /= 2
	}
	switch {
	case r.onlyComputersLeft():
		return interval / fastForward
	case r.Slow:
		return 2 * interval
	}
	return interval
}

// onlyComputersLeft reports whether people were playing against computers, and are all out for good.
func (r *Runner) onlyComputersLeft() bool {
	game, revives := r.Match.Rules.(match.Reviving)
	anyPerson := false
	for i, p := range r.places {
		if p.person != nil {
			if r.Match.Clocked.Alive(i) || (revives && game.WillComeBack(i)) {
				return false
			}
			anyPerson = true
		}
	}
	return anyPerson && len(r.places) > 1
}

// Steer turns a person's snake.
func (r *Runner) Steer(ctx context.Context, i int, d rules.Dir, now time.Duration) error {
	person, clocked := r.Steerer(i), r.Match.Clocked
	if person == nil || r.paused || r.state == Resting || r.state == Over {
		return nil
	}
	if !clocked.Pace().StepOnPress {
		person.Steer(d)
		if r.state == Waiting && d != clocked.Heading(i).Opposite() {
			r.Go(now)
		}
		return nil
	}
	if d == clocked.Heading(i).Opposite() {
		return nil
	}
	person.Forget() // there is no queue here, so the last press stands
	person.Steer(d)
	if r.state != Running {
		return nil
	}
	r.sync(now)
	return r.tick(ctx, r.clock, now)
}

func (r ticks) update(ctx context.Context, now time.Duration) (time.Duration, error) {
	if r.state == Waiting && r.places[0].person == nil {
		r.Go(now)
	}
	if r.state == Counting {
		r.countDown(now)
	} else if r.state != Waiting && r.clock >= r.next {
		// Deadlines advance by the interval, so the pace never drifts; but
		// a step that is very late must not bring the next one with it.
		at := r.next
		if r.clock-at > r.interval()/2 {
			at = r.clock
		}
		if err := r.tick(ctx, at, now); err != nil {
			if _, playsOn := errors.AsType[*program.Forfeit](err); !playsOn {
				r.finish()
			}
			return Never, err
		}
	}
	switch {
	case r.state == Over || r.state == Waiting || r.thinking:
		return Never, nil
	case r.state == Counting:
		return r.countAt, r.prompt(ctx)
	}
	return now + r.next - r.clock, r.prompt(ctx)
}

// prompt lets the computers think about the next tick while the clock runs up to it.
func (r *Runner) prompt(ctx context.Context) error {
	for i := range r.places {
		if p := &r.places[i]; p.background != nil && !p.background.Busy() && r.state != Resting {
			if _, err := p.ask(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// gather gets every seat's commands, and reports whether it has them all.
// People go last, so that nothing leaves their queues for a tick that must wait.
func (r *Runner) gather(ctx context.Context) (bool, error) {
	for _, people := range [...]bool{false, true} {
		all := true
		for i := range r.places {
			if p := &r.places[i]; (p.person != nil) == people {
				answered, err := p.await(ctx)
				if err != nil {
					return false, err
				}
				all = all && answered
			}
		}
		r.thinking = !all
		if r.thinking {
			return false, nil
		}
	}
	return true, nil
}

// tick gives the seats' commands and then the clock's.
func (r *Runner) tick(ctx context.Context, at, now time.Duration) error {
	wasResting := r.state == Resting
	if !wasResting {
		if all, err := r.gather(ctx); !all {
			return err
		}
		for _, p := range r.places {
			for _, c := range p.commands {
				if err := r.Match.Apply(c, at); err != nil {
					return err
				}
			}
		}
	}
	r.Retry()
	if err := r.Match.Apply(match.Tick, at); err != nil {
		return err
	}
	r.last, r.next = at, at+r.interval()
	switch rest := r.Match.Clocked.Rest(); {
	case r.Match.Standing().Over():
		r.finish()
	case rest > 0:
		r.state, r.next = Resting, at+rest
		r.Forget()
	case wasResting:
		r.openBoard(now)
	}
	return nil
}
