package sdlview

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/ui"
)

// A pad counts as in use for this long after a press: time to think about a move.
const padRest = 5 * time.Minute

// warmUp does what can wait until the player has something to look at.
func (l *loop) warmUp() {
	st := l.st
	st.Window.SetIconAndMinSize(st.Art.Icon.Picture(0, 64, 64))
	st.Report("", st.Input.StartPads())
	l.loadMappings()
	l.startSound()
	// The next turn is due at once. It counts as late, and so pauses a game, only if all this was very slow.
	st.Needs.WakeAt = st.Now
	if now := l.clock(); now-st.Now <= coldStallTime {
		st.Needs.WakeAt = now
	}
	l.warm, l.sdlSleeps = true, driverSleeps()
}

func (l *loop) loadMappings() {
	st := l.st
	if unread := st.Input.AddMappings(st.Settings.Sticks); len(unread) > 0 {
		st.Report("", fmt.Errorf("the sticks setting: entry %d is not a mapping", unread[0]))
	}
	l.jobs.Go(func() func() {
		path, lines, err := l.home.PadMappings()
		return func() {
			if unread := st.Input.AddMappings(lines); len(unread) > 0 {
				err = fmt.Errorf("%s:%d: not a mapping", path, unread[0])
			}
			st.Report("", err)
		}
	})
}

// Play allocates so little that Go would never collect what the menus, or a computer's
// plan for the level, left behind. So the loop asks for one collection, this long into play.
const tidyDelay = 1200 * time.Millisecond

// meetNeeds puts into effect what the screen asked for as it drew.
func (l *loop) meetNeeds() {
	st, needs := l.st, l.st.Needs
	l.setSound()
	if needs.Steering && !l.applied.Steering {
		l.tidyAt = st.Now + tidyDelay
	}
	if needs.Steering && !needs.Thinking && st.Now >= l.tidyAt {
		l.tidyAt = ui.Never
		go debug.FreeOSMemory()
	}
	switch {
	case needs.Typing && !l.applied.Typing:
		sdl.StartTextInput()
	case !needs.Typing && l.applied.Typing:
		sdl.StopTextInput()
	}
	l.setScreenSaver()
	l.applied = needs
}

// setScreenSaver holds the screen saver off in play, and while a pad is in use, since the desktop does not notice pads.
func (l *loop) setScreenSaver() {
	st := l.st
	allowed := !st.Needs.InPlay && !st.Settings.Kiosk && !st.ScheduleWake(st.Input.PadUsedAt+padRest)
	switch {
	case allowed == sdl.IsScreenSaverEnabled():
	case allowed:
		sdl.EnableScreenSaver()
	default:
		sdl.DisableScreenSaver()
	}
}
