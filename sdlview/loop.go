package sdlview

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/input"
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
	st    *ui.Stage
	clock clock

	warm        bool // the first picture is up, and the slower devices are started
	minimised   bool
	nextPoll    time.Duration
	cursorUntil time.Duration
	cursorShown bool
	applied     ui.Needs
}

// wait sleeps until there is something to do, and returns the event that woke it, if any.
func (l *loop) wait() sdl.Event {
	sleep := min(l.st.Needs.WakeAt, l.nextPoll) - l.clock()
	if sleep <= 0 {
		return nil
	}
	// SDL counts in milliseconds. Waking early would only mean waking twice.
	return sdl.WaitEventTimeout(int((sleep + time.Millisecond - 1) / time.Millisecond))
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
		happened = true
	}
	if st.Finish() || happened {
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
	st.Compose()
	if st.Top() == nil {
		return nil
	}
	if !l.minimised && !st.Window.Show() {
		st.Animate()
	}
	if !l.warm {
		l.warmUp()
	}
	l.meetNeeds()
	return nil
}
