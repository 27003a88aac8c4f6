package sdlview

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/input"
)

func (l *loop) handle(event sdl.Event) {
	st := l.st
	switch e := event.(type) {
	case *sdl.QuitEvent:
		if l.compositorGone() {
			st.PopTo(0) // nobody could see a question
		} else if !st.Settings.Kiosk {
			st.Quit()
		}
		l.closeAsked = false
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
			st.Audio.DeviceLost()
		}
	case *sdl.JoyDeviceAddedEvent:
		l.nextPoll = 0
		st.Input.Handle(event, st.Now)
	default:
		st.Input.Handle(event, st.Now)
		if kind := event.GetType(); kind >= sdl.KEYDOWN && kind <= sdl.MOUSEWHEEL {
			l.alertUntil = st.Now + alertTime
		}
		if st.Input.Last == input.Mouse && event.GetType() == sdl.MOUSEMOTION {
			l.cursorUntil = st.Now + cursorRest
		}
	}
}

func (l *loop) windowChanged(change uint8) {
	if l.st.Settings.Kiosk && (change == sdl.WINDOWEVENT_EXPOSED || change == sdl.WINDOWEVENT_FOCUS_LOST) {
		l.placeAt = l.st.Now + placeRest // a window manager may have come or gone
	}
	switch change {
	case sdl.WINDOWEVENT_SIZE_CHANGED:
		l.st.Window.Resize()
		l.placeAt = l.st.Now + placeRest
	case sdl.WINDOWEVENT_MOVED:
		l.placeAt = l.st.Now + placeRest
	case sdl.WINDOWEVENT_CLOSE:
		l.closeAsked = true
	case sdl.WINDOWEVENT_EXPOSED:
		l.st.Window.Expose()
	case sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_MAXIMIZED:
		l.minimised = false
		l.st.Window.Expose()
	case sdl.WINDOWEVENT_MINIMIZED:
		l.minimised = true
		l.st.Handle(input.Event{Kind: input.Interrupted})
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		l.st.Input.SetFocus(true)
	case sdl.WINDOWEVENT_FOCUS_LOST:
		l.st.Input.SetFocus(false)
		l.st.Handle(input.Event{Kind: input.Interrupted})
	}
}

// wakeUp is padded, because SDL copies a whole event's worth of bytes from it.
type wakeUp struct {
	sdl.CommonEvent
	_ [sdlEventSize]byte
}

const sdlEventSize = 56

// newWake makes a function that ends the loop's sleep. Any goroutine may call it, one at a time.
func newWake() func() {
	event := &wakeUp{CommonEvent: sdl.CommonEvent{Type: sdl.USEREVENT}} // made once, since a late computer wakes the loop in play
	// If SDL's queue is full or the display has gone, the loop is awake anyway.
	push := func() { _, _ = sdl.PushEvent(event) }
	return func() { survivingLoss(push) }
}

func isPress(event sdl.Event) bool {
	key, isKey := event.(*sdl.KeyboardEvent)
	return (isKey && key.Type == sdl.KEYDOWN && key.Repeat == 0) || event.GetType() == sdl.CONTROLLERBUTTONDOWN
}
