package sdlview

import (
	"fmt"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

const (
	// Waking this late for a deadline means that the program was held up.
	stallTime = 300 * time.Millisecond

	// How often the pads are read: in play, in menus, and to notice a new one.
	padPollSteering = 8 * time.Millisecond
	padPollMenus    = 25 * time.Millisecond
	padPollAbsent   = time.Second

	// In play, the cursor hides once the mouse has rested this long.
	cursorRest = 2 * time.Second
)

// clock tells the time since the program began. Tests bring their own.
type clock func() time.Duration

func newClock() clock {
	start := time.Now()
	last, slept := start, time.Duration(0)
	return func() time.Duration {
		// The steady clock stops while the machine is suspended and the wall
		// clock does not. Counting that time makes a suspend look like a stall.
		now := time.Now()
		if gap := now.Round(0).Sub(last.Round(0)) - now.Sub(last); gap > time.Second {
			slept += gap
		}
		last = now
		return now.Sub(start) + slept
	}
}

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

func (l *loop) handle(event sdl.Event) {
	st := l.st
	switch e := event.(type) {
	case *sdl.QuitEvent:
		if !st.Settings.Kiosk {
			st.Quit()
		}
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE && !st.Settings.Kiosk {
			st.Hooks.Dropped(e.File)
		}
	case *sdl.WindowEvent:
		l.windowChanged(e.Event)
	case *sdl.RenderEvent:
		st.Window.Reset()
	case *sdl.AudioDeviceEvent:
		if e.Type == sdl.AUDIODEVICEREMOVED && e.IsCapture == 0 {
			st.Audio.DevicesChanged()
		}
	case *sdl.JoyDeviceAddedEvent:
		l.nextPoll = 0
		st.Input.Handle(event, st.Now)
	default:
		st.Input.Handle(event, st.Now)
		if st.Input.Last == input.Mouse && event.GetType() == sdl.MOUSEMOTION {
			l.cursorUntil = st.Now + cursorRest
		}
	}
}

func (l *loop) windowChanged(change uint8) {
	switch change {
	case sdl.WINDOWEVENT_SIZE_CHANGED:
		l.st.Window.Resize()
	case sdl.WINDOWEVENT_EXPOSED:
		l.st.Window.Expose()
	case sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_MAXIMIZED:
		l.minimised = false
		l.st.Window.Expose()
	case sdl.WINDOWEVENT_MINIMIZED:
		l.minimised = true
		l.st.Handle(input.Event{Kind: input.Interrupted})
	case sdl.WINDOWEVENT_FOCUS_LOST:
		l.st.Handle(input.Event{Kind: input.Interrupted})
	}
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

// warmUp does what can wait until the player has something to look at.
func (l *loop) warmUp() {
	st := l.st
	st.Window.Furnish(st.Art.Icon.Picture(0, 64, 64))
	st.Report("", st.Input.StartPads())
	l.loadMappings()
	l.setSound()
	l.warm, st.Needs.WakeAt = true, l.clock()
}

func (l *loop) loadMappings() {
	st := l.st
	st.Input.AddMappings(st.Settings.Sticks)
	st.Go(func() func() {
		path, lines, err := st.Launch.Home.PadMappings()
		return func() {
			if unread := st.Input.AddMappings(lines); len(unread) > 0 {
				err = fmt.Errorf("%s:%d: not a mapping", path, unread[0])
			}
			st.Report("", err)
		}
	})
}

func (l *loop) setSound() {
	if l.st.Needs.Silent {
		l.st.Audio.Close()
		return
	}
	if err := l.st.Audio.Set(l.st.Needs.Tune, &l.st.Settings); err != nil {
		l.st.ReportBriefly("No sound device: playing silently.", err)
		l.st.WakeAt(l.clock())
	}
}

// meetNeeds puts into effect what the screen asked for as it drew.
func (l *loop) meetNeeds() {
	st, needs := l.st, l.st.Needs
	needs.InPlay = needs.InPlay || st.Settings.Kiosk
	l.setSound()
	switch {
	case needs.Typing && !l.applied.Typing:
		sdl.StartTextInput()
	case !needs.Typing && l.applied.Typing:
		sdl.StopTextInput()
	}
	switch {
	case needs.InPlay && !l.applied.InPlay:
		sdl.DisableScreenSaver()
	case !needs.InPlay && l.applied.InPlay:
		sdl.EnableScreenSaver()
	}
	l.applied = needs

	mousing := st.Input.Last == input.Mouse
	shown := (!needs.Steering && !needs.Silent && !st.Settings.Kiosk && st.Input.Last != input.Pad) || (mousing && st.Before(l.cursorUntil))
	if shown != l.cursorShown {
		l.cursorShown = shown
		toggle := sdl.DISABLE
		if shown {
			toggle = sdl.ENABLE
		}
		_, _ = sdl.ShowCursor(toggle) // some displays have no cursor
	}
}
