package program

import (
	"context"
	"time"

	"snakepit/internal/match"
)

const (
	// A thinking program is looked at ten times within its limit, and at least this often.
	longestGlance = 20 * time.Millisecond
	// A program may seem idle for a moment while its answer is on the way.
	idleGrace = 250 * time.Millisecond
	// However busy the machine, no answer is awaited for longer than so many limits and this grace.
	backstop      = 10
	backstopGrace = 5 * time.Second
)

// stopwatch times one answer. It counts glances and does not read the clock, so time after Ctrl+Z is not held against a program.
type stopwatch struct {
	limit   time.Duration // for the answer, or 0 for none
	glance  time.Duration // between two looks at the program
	thought time.Duration // the processor time that it has used
	idle    time.Duration // how long it has wanted no processor
	waited  time.Duration // in all
}

func (w *stopwatch) tick(m *meter) {
	if !m.survey() {
		w.idle += w.glance
	}
	w.thought += m.spent()
	w.waited += w.glance
}

// listen waits for a line, for as long as a limit allows, or with 0 for ever. It gives the time that the program used.
func (p *process) listen(ctx context.Context, limit time.Duration) (string, time.Duration, error) {
	watch := stopwatch{limit: limit, glance: longestGlance}
	if limit > 0 {
		watch.glance = min(max(limit/10, time.Millisecond), longestGlance)
	}
	glances := time.NewTicker(watch.glance)
	defer glances.Stop()
	for {
		select {
		case reply, open := <-p.answers:
			watch.thought += p.meter.spent()
			if !open {
				return "", watch.thought, p.whyEnded()
			}
			if reply.err == nil {
				reply.err = watch.checkThought()
			}
			return reply.line, watch.thought, reply.err
		case <-p.exited: // a child may be holding the pipe open, or answering in its place
			if reply, came := p.lastWord(); came {
				return reply.line, watch.thought, reply.err
			}
			return "", watch.thought, p.whyEnded()
		case <-glances.C:
			watch.tick(p.meter)
			if err := p.checkLate(watch); err != nil {
				return "", watch.thought, err
			}
		case <-ctx.Done():
			return "", watch.thought, ctx.Err()
		}
	}
}

func (w *stopwatch) checkThought() error {
	if w.limit > 0 && w.thought > w.limit {
		return faultf(match.Slow, "it was too slow: it thought for more than %v", w.limit)
	}
	return nil
}

func (p *process) checkLate(w stopwatch) error {
	switch {
	case w.limit == 0:
		return nil
	case w.idle > w.limit+idleGrace:
		return p.whyIdle(w.limit)
	case w.waited > backstop*w.limit+backstopGrace:
		return faultf(match.Slow, "it was too slow: it had %v, and was still at work after %v", w.limit, w.waited.Round(time.Second))
	}
	return w.checkThought()
}

// whyIdle tells a program that is sleeping from one that is waiting for its next line: only that one wakes when its input ends.
func (p *process) whyIdle(limit time.Duration) error {
	p.closeInput()
	if p.awaitEnd() {
		return faultf(match.Silent, "it did not answer within %v, and was waiting for more input; the usual cause is a print that was not flushed", limit)
	}
	return faultf(match.Slow, "it was too slow: it slept or waited for more than %v", limit)
}

// awaitEnd reports whether the program ends within partingTime. Time spent waiting for a processor does not count.
func (p *process) awaitEnd() bool {
	watch := stopwatch{glance: longestGlance}
	for watch.idle+watch.thought < partingTime && watch.waited < backstopGrace {
		if p.awaitExit(watch.glance) {
			return true
		}
		watch.tick(p.meter)
	}
	return false
}

// lastWord waits a moment for an answer that was written just before the program ended.
func (p *process) lastWord() (_ answer, came bool) {
	select {
	case reply, open := <-p.answers:
		return reply, open
	case <-time.After(partingTime):
		return answer{}, false
	}
}

func (p *process) whyEnded() error {
	if p.awaitEnd() {
		return faultf(match.Crashed, "it ended before it answered (%v)", p.cmd.ProcessState)
	}
	return faultf(match.Crashed, "it closed its output")
}
