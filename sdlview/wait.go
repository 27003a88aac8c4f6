package sdlview

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Some video drivers wait for an event by polling every millisecond. With those, the loop saves CPU by
// napping between polls of its own. For alertTime after a key or the mouse is used, it lets SDL poll, to answer quickly.
const (
	napSteering = 4 * time.Millisecond
	napMenus    = padPollMenus
	alertTime   = time.Second
)

// wait sleeps until there may be something to do, and returns the event that woke it, if any.
func (l *loop) wait() sdl.Event {
	now, needs := l.clock(), &l.st.Needs
	sleep := min(needs.WakeAt, l.nextPoll) - now
	if sleep <= 0 {
		return nil
	}
	if l.sdlSleeps || needs.Thinking || now < l.alertUntil {
		return sdl.WaitEventTimeout(milliseconds(sleep))
	}
	event := sdl.PollEvent()
	if event != nil {
		return event
	}
	nap := napMenus
	if needs.Steering {
		nap = napSteering
	}
	sdl.Delay(uint32(milliseconds(min(sleep, nap))))
	return nil
}

// driverSleeps reports whether the video driver can wait for an event. For any other,
// such as KMS, SDL_WaitEventTimeout (SDL_events.c) looks for one every millisecond.
func driverSleeps() bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	switch driver {
	case "x11", "wayland", "windows", "cocoa":
		return true
	}
	return false
}

// milliseconds rounds up, since waking early would only mean waking twice.
func milliseconds(d time.Duration) int { return int((d + time.Millisecond - 1) / time.Millisecond) }
