package seat

import (
	"context"
	"sync/atomic"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/replay"
)

// Background is a seat that may block, made into one that never does. It
// thinks on another goroutine about a twin of the match, so the real one can
// be drawn and changed meanwhile.
type Background struct {
	unseen    []match.Command // given to the match since the last question
	spare     []match.Command // the last question's, which are the worker's until it answers
	questions chan question
	answers   chan answer
	awaited   atomic.Bool // someone wants to be woken by the answer
	busy      bool        // a question is out
	closed    bool
	ctx       context.Context
	cancel    context.CancelFunc
}

// tickRoom holds the commands of a busy tick, so that no list has to grow in play.
const tickRoom = 64

type question struct {
	ctx    context.Context
	unseen []match.Command
}

type answer struct {
	commands []match.Command
	err      error
}

// InBackground seats whatever makeSeat makes. The queue is woken when an answer comes late.
func InBackground(m *match.Match, makeSeat Maker, queue *jobs.Queue) *Background {
	b := &Background{questions: make(chan question, 1), answers: make(chan answer, 1)}
	b.unseen, b.spare = make([]match.Command, 0, tickRoom), make([]match.Command, 0, tickRoom)
	b.ctx, b.cancel = context.WithCancel(context.Background())
	m.Listen(func(c match.Command) {
		if !b.closed {
			b.unseen = append(b.unseen, c)
		}
	})
	twin := replay.Twin(m)
	queue.Spawn(func() { b.work(twin, makeSeat, queue) })
	return b
}

func (b *Background) work(twin *replay.Cursor, makeSeat Maker, queue *jobs.Queue) {
	twin.CatchUp()
	seat := makeSeat(twin.Match)
	reply := answer{commands: make([]match.Command, 0, tickRoom)}
	for q := range b.questions {
		twin.Feed(q.unseen...)
		twin.CatchUp()
		reply.commands, reply.err = seat.Ask(q.ctx, reply.commands[:0])
		b.answers <- reply
		if b.awaited.Swap(false) {
			queue.Wake()
		}
	}
	// After Close only this goroutine uses unseen. Feed it to the twin, so that a program is told how the match ended.
	twin.Feed(b.unseen...)
	twin.CatchUp()
	Close(seat)
}

// Ask starts the thinking, and returns ErrNotReady until it is done. An answer
// that the match has moved on from is thrown away, and the question put again.
func (b *Background) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	b.awaited.Store(b.busy) // set before looking for the answer, so that no wake is missed
	if b.busy {
		select {
		case reply := <-b.answers:
			b.busy = false
			if len(b.unseen) == 0 {
				b.awaited.Store(false)
				return append(commands, reply.commands...), reply.err
			}
		default:
			if len(b.unseen) > 0 {
				b.cancel() // the question is out of date
			}
			return commands, ErrNotReady
		}
		b.awaited.Store(true) // the answer was out of date, and the caller is still waiting
	}
	if b.ctx.Err() != nil {
		b.ctx, b.cancel = context.WithCancel(context.Background())
	}
	b.questions <- question{b.ctx, b.unseen}
	b.unseen, b.spare = b.spare[:0], b.unseen
	b.busy = true
	return commands, ErrNotReady
}

// Busy reports whether a question is out.
func (b *Background) Busy() bool { return b.busy }

// Close ends the thinking, and does not wait for it.
func (b *Background) Close() {
	if !b.closed {
		b.closed = true
		b.cancel()
		close(b.questions)
	}
}
