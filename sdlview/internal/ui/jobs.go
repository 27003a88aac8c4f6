package ui

import (
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Jobs runs slow work off the loop's thread. Each piece of work returns a
// function, or nil, that the loop then runs; only that may touch the stage.
type Jobs struct {
	mutex    sync.Mutex
	finished []func()
	stopped  bool
	running  int
	lastDisk chan struct{} // closed when the latest disk job is done
}

// wakeUp is padded, because SDL copies a whole event's worth of bytes from it.
type wakeUp struct {
	sdl.CommonEvent
	_ [sdlEventSize]byte
}

const sdlEventSize = 56

// Go starts work at once.
func (j *Jobs) Go(work func() (done func())) {
	j.running++
	go func() {
		defer j.passOnPanic()
		done := work()
		j.Post(func() {
			j.running--
			if done != nil {
				done()
			}
		})
	}()
}

// passOnPanic moves a panic to the loop's thread, which alone can shut SDL down.
func (j *Jobs) passOnPanic() {
	if cause := recover(); cause != nil {
		trace := debug.Stack()
		j.Post(func() { panic(fmt.Sprintf("%v\n\n%s", cause, trace)) })
	}
}

// OnDisk starts work after all earlier disk work, so writes keep their order.
func (j *Jobs) OnDisk(work func() (done func())) {
	previous, this := j.lastDisk, make(chan struct{})
	j.lastDisk = this
	j.Go(func() func() {
		defer close(this)
		if previous != nil {
			<-previous
		}
		// Posted before this closes, so that stop finds it.
		if done := work(); done != nil {
			j.Post(done)
		}
		return nil
	})
}

// Post has the loop run a function. Any goroutine may call it.
func (j *Jobs) Post(done func()) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.finished = append(j.finished, done)
	if !j.stopped && len(j.finished) == 1 {
		// If SDL's queue is full, the loop is awake anyway.
		_, _ = sdl.PushEvent(&wakeUp{CommonEvent: sdl.CommonEvent{Type: sdl.USEREVENT}})
	}
}

// Finish runs what has been posted, and reports whether there was anything.
func (j *Jobs) Finish() bool {
	j.mutex.Lock()
	finished := j.finished
	j.finished = nil
	j.mutex.Unlock()
	for _, done := range finished {
		done()
	}
	return len(finished) > 0
}

// Busy reports whether any work is unfinished.
func (j *Jobs) Busy() bool { return j.running > 0 }

// stop waits for the disk until a deadline, and reports whether it finished.
func (j *Jobs) stop(deadline <-chan time.Time) bool {
	j.mutex.Lock()
	j.stopped = true
	j.mutex.Unlock()
	if j.lastDisk == nil {
		return true
	}
	select {
	case <-j.lastDisk:
		j.Finish()
		return true
	case <-deadline:
		return false
	}
}
