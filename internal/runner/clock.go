package runner

import (
	"time"

	"snakepit/internal/match"
)

const (
	countFrom = 3
	countBeat = 600 * time.Millisecond
	// A computer leaves a new board in view this long, for whoever is watching.
	computerStart = 700 * time.Millisecond
)

// sync brings the match's clock up to the driver's time.
func (r *Runner) sync(now time.Duration) {
	if !r.paused && r.state >= Running { // or Resting, or Over
		r.clock += now - r.synced
	}
	r.synced = now
}

// Start starts the match in the way that its rules ask.
func (r *Runner) Start(now time.Duration) {
	if r.state != Unstarted {
		return
	}
	r.sync(now)
	r.state = Running
	r.flow.start(now)
}

// openBoard begins a life, a level or a round.
func (r *Runner) openBoard(now time.Duration) {
	r.state = Running
	switch r.Match.Clocked.Pace().Start {
	case match.AfterCountdown:
		r.startCountdown(now)
	case match.OnSteering:
		if r.places[0].person != nil {
			r.state = Waiting
		} else if r.Slow {
			r.next += 2 * computerStart
		} else {
			r.next += computerStart
		}
	}
}

// Go starts a board that is waiting, and cuts a rest short.
func (r *Runner) Go(now time.Duration) {
	r.sync(now)
	if r.state == Waiting {
		r.state, r.next = Running, r.clock
	} else if r.state == Resting && !r.roundJustEnded() {
		r.next = min(r.next, r.clock)
	}
}

// roundJustEnded reports whether a press may still be meant for the last round of a Party, and so should skip nothing.
func (r *Runner) roundJustEnded() bool {
	clocked := r.Match.Clocked
	return clocked.Pace().Start == match.AfterCountdown && 3*r.SinceTick() < clocked.Rest()
}

// Pause stops the clock.
func (r *Runner) Pause(now time.Duration) {
	if r.state != Over && !r.paused {
		r.sync(now)
		// After a stall the clock is far past the next tick. Wind it back, as nobody saw that time.
		r.clock = min(r.clock, max(r.next, r.Match.Elapsed()))
		r.paused = true
		r.Forget()
	}
}

// Hold pauses at the time that the runner was last told. It is for the match's listeners, which are told no time.
func (r *Runner) Hold() { r.Pause(r.synced) }

// Resume starts the clock again, after a countdown if anything will move.
func (r *Runner) Resume(now time.Duration) {
	r.sync(now)
	r.Start(now)
	r.paused = false
	r.flow.resume(now)
}

// Count is the number that the countdown has reached.
func (r *Runner) Count() int { return min(r.count, countFrom) }

func (r *Runner) startCountdown(now time.Duration) {
	r.state = Counting
	r.count, r.countAt = countFrom+1, now // the next update takes it to countFrom
}

func (r *Runner) countDown(now time.Duration) {
	if now < r.countAt {
		return
	}
	r.count, r.countAt = r.count-1, now+countBeat
	if r.count == 0 {
		r.state = Running
	}
	if r.Counted != nil {
		r.Counted(r.count)
	}
}

// SinceTick is the time on the match's clock since its last tick.
func (r *Runner) SinceTick() time.Duration { return r.clock - r.last }

// Progress is how far the match is from its last tick to its next, from 0 to 1.
func (r *Runner) Progress() float64 {
	return min(float64(r.SinceTick())/float64(r.interval()), 1)
}
