package play

import (
	"context"

	"snakepit/internal/match"
	"snakepit/rules"
)

// turnQueue holds the turns that a player made faster than the game steps.
type turnQueue struct {
	turns [3]rules.Dir
	count int
}

// push adds a turn, unless it would change nothing or double back.
func (q *turnQueue) push(d, heading rules.Dir) {
	if q.count > 0 {
		heading = q.turns[q.count-1]
	}
	if q.count < len(q.turns) && d != heading && d != heading.Opposite() {
		q.turns[q.count] = d
		q.count++
	}
}

func (q *turnQueue) pop() (rules.Dir, bool) {
	if q.count == 0 {
		return 0, false
	}
	d := q.turns[0]
	copy(q.turns[:], q.turns[1:])
	q.count--
	return d, true
}

// thinker asks the computer players for their next commands on another thread,
// between two steps. They read the game, so wait for them before changing it.
type thinker struct {
	ask      chan struct{}
	answer   chan []match.Command
	thinking bool
}

func newThinker(advise match.Advisor) *thinker {
	t := &thinker{ask: make(chan struct{}, 1), answer: make(chan []match.Command, 1)}
	go func() {
		var commands []match.Command
		for range t.ask {
			commands = advise(context.Background(), commands[:0])
			t.answer <- commands
		}
	}()
	return t
}

func (t *thinker) start() {
	if t != nil && !t.thinking {
		t.thinking = true
		t.ask <- struct{}{}
	}
}

// wait returns the commands, which are valid until the next start.
func (t *thinker) wait() []match.Command {
	if t == nil || !t.thinking {
		return nil
	}
	t.thinking = false
	return <-t.answer
}

func (t *thinker) stop() {
	if t != nil {
		t.wait()
		close(t.ask)
	}
}
