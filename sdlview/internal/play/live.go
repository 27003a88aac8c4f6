package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/ui"
)

const (
	countdownBeat = 600 * time.Millisecond
	fastForward   = 12
)

type phase uint8

const (
	unseen   phase = iota // until its first picture is shown
	counting              // 3, 2, 1
	running
	resting // between lives or levels
	over
)

// Live runs a match on the clock.
type Live struct {
	Match *match.Match
	Board Steered
	// StepOnPress makes a turn step the game at once, instead of being queued.
	StepOnPress bool

	st      *ui.Stage
	game    match.Clocked
	queues  []turnQueue
	thinker *thinker

	phase  phase
	paused bool
	slowed bool          // by the slow assist
	frame  int           // the window's count when the match began
	count  int           // the number showing in the countdown
	beatAt time.Duration // when it next changes
	banner Banner

	// The match has its own clock, which stands still in pauses and countdowns.
	clock    time.Duration
	synced   time.Duration // the Stage.Now at which clock was right
	lastTick time.Duration
	nextTick time.Duration
}

// newLive puts a new match on the clock.
func newLive(st *ui.Stage, m *match.Match, board Steered) *Live {
	l := &Live{
		Match: m, Board: board, st: st, game: m.Game.(match.Clocked),
		queues: make([]turnQueue, len(m.Setup.Players)), frame: st.Window.Frames,
	}
	l.slowed = st.Settings.SlowAssist
	m.Setup.Practice = m.Setup.Practice || l.slowed
	if m.Setup.HasComputer() {
		l.thinker = newThinker(m.Advisor())
	}
	if actor, acts := board.(Actor); acts {
		actor.Attach(l)
	}
	l.schedule(0)
	l.lastTick = -time.Hour // nothing is gliding yet
	if m.Standing().Over() {
		l.phase = over
	}
	return l
}

// Close stops the computer players.
func (l *Live) Close() { l.thinker.stop() }

// Over reports whether the match has ended.
func (l *Live) Over() bool { return l.phase == over }

// Paused reports whether the clock was stopped.
func (l *Live) Paused() bool { return l.paused }

// Pause stops the clock.
func (l *Live) Pause() {
	if l.phase != over && !l.paused {
		l.sync()
		// After a stall, the time that nobody saw is not played.
		l.clock = min(l.clock, l.nextTick)
		l.paused = true
		clear(l.queues)
	}
}

// Resume starts the clock again, after a countdown.
func (l *Live) Resume() {
	l.sync()
	l.paused = false
	if l.phase != resting {
		l.startCountdown()
	}
}

// Update takes the step that is due, if one is.
func (l *Live) Update() {
	l.sync()
	if l.paused || l.phase == over {
		return
	}
	l.st.Needs.InPlay, l.st.Needs.Steering = true, true
	switch l.phase {
	case unseen:
		l.begin()
	case counting:
		l.countDown()
	default:
		if l.clock >= l.nextTick {
			// Deadlines advance by the interval, so the pace never drifts; but
			// a step that is very late must not bring the next one with it.
			at := l.nextTick
			if l.clock-at > l.interval()/2 {
				at = l.clock
			}
			l.tick(at)
		}
	}
	if l.phase == running || l.phase == resting {
		l.st.WakeAt(l.st.Now + l.nextTick - l.clock)
	}
}

func (l *Live) sync() {
	if !l.paused && l.phase >= running {
		l.clock += l.st.Now - l.synced
	}
	l.synced = l.st.Now
}

func (l *Live) interval() time.Duration {
	interval := time.Duration(l.game.Interval()) * time.Millisecond
	if l.isForsaken() {
		return interval / fastForward
	}
	if l.slowed {
		return 2 * interval
	}
	return interval
}

// isForsaken reports whether every person is out, and waiting for computers to finish.
func (l *Live) isForsaken() bool {
	party, canBe := l.Board.(interface{ PeopleAreOut() bool })
	return canBe && party.PeopleAreOut()
}

// shown reports whether the match has had a picture yet.
func (l *Live) shown() bool { return l.st.Window.Frames != l.frame }

func (l *Live) begin() {
	switch {
	case !l.shown():
		l.st.Window.Expose() // so that there is a frame, even if it looks like the last
		l.st.WakeAt(l.st.Now)
	case l.Match.Setup.Mode == match.Classic:
		l.phase = running
	default:
		l.startCountdown()
		l.countDown()
	}
}

// tick gives the seats' commands and then the clock's.
func (l *Live) tick(at time.Duration) {
	for _, c := range l.thinker.wait() {
		l.apply(c, at)
	}
	for seat := range l.queues {
		if d, turned := l.queues[seat].pop(); turned {
			l.apply(l.Board.Turn(seat, d), at)
		}
	}
	l.apply(match.Tick, at)
	wasResting := l.phase == resting
	l.schedule(at)
	banner, stopped := l.Board.Banner()
	switch {
	case l.Match.Standing().Over():
		l.phase = over
	case stopped:
		l.phase, l.banner, l.nextTick = resting, banner, at+banner.After+banner.Hold
		clear(l.queues)
	case wasResting:
		l.startCountdown()
		l.countDown()
	}
}

func (l *Live) schedule(at time.Duration) {
	l.lastTick, l.nextTick = at, at+l.interval()
	if !l.Match.Standing().Over() {
		l.thinker.start()
	}
}

func (l *Live) apply(c match.Command, at time.Duration) {
	if err := l.Match.Apply(c, at); err != nil {
		l.st.Report("the rules refused a move", err)
		return
	}
	l.Board.Applied(c)
}

// Draw draws the board, and the countdown or the message between lives.
func (l *Live) Draw() {
	st, area := l.st, l.Board.Area()
	glide := glideAt(l.clock-l.lastTick, l.interval())
	l.Board.Draw(glide)
	if l.paused {
		return
	}
	if l.phase >= running && l.Match.Setup.Mode != match.Classic && (glide < art.Tile || l.phase == running) {
		st.Animate()
	}
	if l.phase == resting && !st.Before(st.Now+l.lastTick+l.banner.After-l.clock) {
		l.banner.Draw(st, area, area.Centre().Y-l.banner.Height()/2)
	}
	if l.phase == counting {
		l.drawCountdown(area)
	}
}

// glideAt is how many pixels into a step the picture is.
func glideAt(since, interval time.Duration) int {
	return int(min(since, interval) * art.Tile / max(interval, 1))
}
