package play

import (
	"snakepit/internal/match"
	"snakepit/rules"
)

// Autopilot reports whether a computer is giving commands.
func (l *Live) Autopilot() bool { return l.thinker != nil }

// SetAutopilot hands a one-player game to the computer, or takes it back.
func (l *Live) SetAutopilot(on bool) {
	if on == l.Autopilot() {
		return
	}
	l.thinker.stop()
	l.thinker = nil
	if on {
		clear(l.queues)
		l.Match.Setup.Practice = true
		l.thinker = newThinker(l.Match.Advisor())
		l.thinker.start()
	}
}

// Command gives a command between steps. Turns that were queued no longer make sense after it.
func (l *Live) Command(c match.Command) {
	l.sync()
	l.thinker.wait()
	clear(l.queues)
	l.apply(c, min(l.clock, l.nextTick))
	l.thinker.start()
}

// Steer turns a seat's snake.
func (l *Live) Steer(seat int, d rules.Dir) {
	heading := l.Board.Heading(seat)
	switch {
	case l.paused || l.phase == resting || l.phase == over:
	case !l.StepOnPress:
		l.queues[seat].push(d, heading)
	case l.phase == counting || !l.shown(): // there is no queue here, so the last press stands
		clear(l.queues)
		l.queues[seat].push(d, heading)
	case d != heading.Opposite():
		l.sync()
		l.phase = running
		clear(l.queues)
		l.queues[seat].push(d, heading)
		l.tick(l.clock)
	}
}
