package runner

import (
	"context"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/seat"
)

// A computer waits this long after the last move, so that its play can be
// followed. Moves are logged this far apart too, however long they took.
const (
	movePace  = 450 * time.Millisecond
	againPace = 220 * time.Millisecond // when the same seat goes again
)

// turns is the flow of a game whose seats move one at a time.
type turns struct {
	*Runner
	game match.Turns
}

func (turns) newPerson(int) seat.Person { return &seat.Mover{} }
func (r turns) start(time.Duration)     { r.next = r.clock + movePace }
func (turns) resume(time.Duration)      {}
func (r turns) vacate(i int)            { r.Seat(i, match.Easy) }

// Play chooses the move of the person in a seat.
func (r *Runner) Play(i int, c match.Command) { r.places[i].person.(*seat.Mover).Play(c) }

func (r turns) update(ctx context.Context, now time.Duration) (time.Duration, error) {
	if r.referred {
		return Never, nil
	}
	p := &r.places[r.game.Mover()]
	if p.person == nil && r.clock < r.next {
		var err error
		if p.background != nil && !p.background.Busy() {
			_, err = p.ask(ctx)
		}
		return now + r.next - r.clock, err
	}
	answered, err := p.await(ctx)
	r.thinking = !answered && err == nil && p.person == nil
	if !answered {
		return Never, err
	}
	r.Retry()
	if r.Referee != nil {
		r.referred = true
		r.Referee(p.commands[0])
		return Never, nil
	}
	return now, r.give(p.commands[0])
}

func (r turns) give(c match.Command) error {
	mover := r.game.Mover()
	if err := r.Match.Apply(c, r.Match.Elapsed()+movePace); err != nil {
		return err
	}
	r.next = r.clock + movePace
	if r.game.Mover() == mover {
		r.next = r.clock + againPace
	}
	if r.Match.Standing().Over() {
		r.finish()
	}
	return nil
}
