package runner

import (
	"context"
	"time"

	"snakepit/internal/match"
)

// A computer waits this long after the last move, so that its play can be
// followed. Moves are logged this far apart too, however long they took.
const (
	movePace  = 450 * time.Millisecond
	againPace = 220 * time.Millisecond // when the same seat goes again
)

func (r *Runner) updateTurns(ctx context.Context, now time.Duration) (time.Duration, error) {
	if r.referred {
		return Never, nil
	}
	p := &r.places[r.Match.Mover()]
	if p.person == nil && r.clock < r.next {
		var err error
		if p.background != nil && !p.background.Busy() {
			_, err = p.ask(ctx)
		}
		return now + r.next - r.clock, err
	}
	answered, err := p.await(ctx)
	if r.thinking = !answered && err == nil && p.person == nil; !answered {
		return Never, err
	}
	r.Retry()
	if r.Referee != nil {
		r.referred = true
		r.Referee(p.commands[0])
		return Never, nil
	}
	return now, r.move(p.commands[0])
}

func (r *Runner) move(c match.Command) error {
	mover := r.Match.Mover()
	if err := r.Match.Apply(c, r.Match.Elapsed()+movePace); err != nil {
		return err
	}
	if r.next = r.clock + movePace; r.Match.Mover() == mover {
		r.next = r.clock + againPace
	}
	if r.Match.Standing().Over() {
		r.finish()
	}
	return nil
}
