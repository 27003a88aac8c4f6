// Package jobs runs slow work off the event loop's thread.
package jobs

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// Queue starts work, and holds its results for the loop. Each piece of work
// returns a function, or nil, that the loop then runs; only that may touch the loop's state.
type Queue struct {
	// AfterDisk, if set, is called between one piece of disk work and the next. Tests see there what a kill would leave.
	AfterDisk func()

	wake     func()
	mutex    sync.Mutex
	finished []func()
	spare    []func() // the list that Finish emptied last, so that waking the loop allocates nothing
	stopped  bool
	running  int
	lastDisk chan struct{} // closed when the latest disk job is done
}

// New makes a queue that calls wake, on any goroutine, when Finish has something to run.
func New(wake func()) *Queue {
	const room = 16
	return &Queue{wake: wake, finished: make([]func(), 0, room), spare: make([]func(), 0, room)}
}

// Go starts work at once.
func (q *Queue) Go(work func() (done func())) {
	q.running++
	q.Spawn(func() {
		done := work()
		q.Post(func() {
			q.running--
			if done != nil {
				done()
			}
		})
	})
}

// Spawn starts work that may never end, and that nobody waits for. A panic in
// it moves to the loop's thread, which alone can shut SDL down.
func (q *Queue) Spawn(work func()) {
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				trace := debug.Stack()
				q.Post(func() { panic(fmt.Sprintf("%v\n\n%s", cause, trace)) })
			}
		}()
		work()
	}()
}

// OnDisk starts work after all earlier disk work, so writes keep their order.
func (q *Queue) OnDisk(work func() (done func())) {
	previous, this := q.lastDisk, make(chan struct{})
	q.lastDisk = this
	q.Go(func() func() {
		defer close(this)
		if previous != nil {
			<-previous
		}
		// Post the result before closing the channel, so that Flush finds it.
		if done := work(); done != nil {
			q.Post(done)
		}
		if q.AfterDisk != nil {
			q.AfterDisk()
		}
		return nil
	})
}

// Post has the loop run a function. Any goroutine may call it.
func (q *Queue) Post(done func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.finished = append(q.finished, done)
	if !q.stopped && len(q.finished) == 1 {
		q.wake()
	}
}

// Wake has the loop take a turn. Any goroutine may call it.
func (q *Queue) Wake() { q.Post(func() {}) }

// Finish runs what has been posted, and reports whether there was anything.
func (q *Queue) Finish() bool {
	q.mutex.Lock()
	finished := q.finished
	q.finished, q.spare = q.spare, nil
	q.mutex.Unlock()
	for _, done := range finished {
		done()
	}
	clear(finished)
	q.spare = finished[:0]
	return len(finished) > 0
}

// Busy reports whether any work from Go or OnDisk is unfinished.
func (q *Queue) Busy() bool { return q.running > 0 }

// StopWaking ends the calls to wake. The loop calls it as it shuts down.
func (q *Queue) StopWaking() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.stopped = true
}

// Flush waits for the disk until ctx ends, and reports whether it finished.
func (q *Queue) Flush(ctx context.Context) bool {
	var waited chan struct{}
	for waited != q.lastDisk {
		waited = q.lastDisk
		select {
		case <-waited:
		case <-ctx.Done():
			return false
		}
		q.Finish() // which may start more disk work
	}
	return true
}

// Settle runs results as they come until no work is left. It stands in for the loop where there is none.
func (q *Queue) Settle() {
	q.Finish()
	for q.Busy() {
		time.Sleep(200 * time.Microsecond)
		q.Finish()
	}
}
