package sdlview

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/jobs"
	"snakepit/internal/records"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/pace"
	"snakepit/sdlview/internal/ui"
)

const (
	// Running this late means that the program was held up. The first turn
	// starts the pads and the sound, which can take a while.
	stallTime     = 300 * time.Millisecond
	coldStallTime = 2 * time.Second

	// How often the pads are read: in play, in menus, and to notice a new one.
	padPollSteering = 8 * time.Millisecond
	padPollMenus    = 33 * time.Millisecond
	padPollAbsent   = time.Second

	// In play, the cursor hides once the mouse has rested this long.
	cursorRest = 2 * time.Second
)

// loop sleeps until an event or a deadline, then brings the screen up to date.
type loop struct {
	st      *ui.Stage
	home    store.Home
	jobs    *jobs.Queue
	records *records.Keeper
	clock   clock
	pacer   pace.Pacer

	warm        bool // the first picture is up, and the slower devices are started
	sdlSleeps   bool // SDL can wait for an event without polling
	closeAsked  bool
	minimised   bool
	nextPoll    time.Duration // when to read the pads
	alertUntil  time.Duration // the keys or the mouse count as in use until then
	placeAt     time.Duration // when to look at where the window stands
	tidyAt      time.Duration // when to collect the garbage
	cursorUntil time.Duration // when a resting mouse's cursor hides
	cursorShown bool          // the system's cursor, not the game's
	mouseTaken  bool
	applied     ui.Needs // as last put into effect
}

// turn handles everything that has happened, and shows the result.
func (l *loop) turn(event sdl.Event) error {
	st := l.st
	st.Now = l.clock()
	happened := st.Now >= st.Needs.WakeAt
	if l.warm && happened && st.Now-st.Needs.WakeAt > stallTime {
		st.Handle(input.Event{Kind: input.Interrupted})
	}
	if st.Now >= l.nextPoll {
		happened = st.Input.Poll(st.Now) || happened
		l.nextPoll = st.Now + l.pollInterval()
	}
	if event == nil {
		event = sdl.PollEvent()
	}
	for ; event != nil; event = sdl.PollEvent() {
		// Keys tapped at a frozen picture must not steer.
		if now := l.clock(); st.Needs.Steering && now-st.Now > stallTime {
			st.Now = now
			st.Handle(input.Event{Kind: input.Interrupted})
		}
		l.handle(event)
		if st.Needs.Steering && isPress(event) {
			l.pacer.Stop() // so that a turn shows at once
		}
		happened = true
	}
	if l.jobs.Finish() || happened {
		return l.show()
	}
	return nil
}

func (l *loop) pollInterval() time.Duration {
	switch {
	case !l.st.Input.HasPads():
		return padPollAbsent
	case l.st.Needs.Steering:
		return padPollSteering
	}
	return padPollMenus
}

func (l *loop) show() error {
	st := l.st
	if err := st.Window.Begin(); err != nil {
		return err
	}
	if st.Now >= l.placeAt {
		l.followPlace()
	}
	st.Update()
	st.WakeAt(l.placeAt)
	if st.Top() == nil {
		return nil
	}
	st.Draw()
	l.showCursor()
	if l.warm {
		st.WakeAt(l.records.Update(st.Now))
	}
	if !l.minimised {
		l.present()
	}
	if !l.warm {
		l.warmUp()
	}
	l.meetNeeds()
	return nil
}

// present shows a still picture at once, and a moving one when it is due.
func (l *loop) present() {
	st, window := l.st, l.st.Window
	l.pacer.Set(window.RefreshRate(), st.Needs.Lavish)
	moving, due := st.Needs.Moving || window.Settling(), l.pacer.Due(st.Now)
	if due || !moving || window.Exposed() {
		shown := window.Show()
		moving = moving || !shown // a picture that failed is tried again
	}
	if !moving {
		l.pacer.Stop()
		return
	}
	if due {
		l.pacer.Shown(st.Now, l.clock()-st.Now)
	}
	st.WakeAt(l.pacer.Next())
}
