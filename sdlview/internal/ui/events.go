package ui

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/input"
)

// Handle gives an event to the screen on top, unless it means the same everywhere.
func (st *Stage) Handle(e input.Event) {
	if !st.holds.admit(e, st.Needs.Menu != nil || st.Needs.Typing) {
		return
	}
	if e.Kind == input.Click && !e.RightButton {
		if action, found := st.spotAt(e.At); found {
			e = input.Event{Kind: input.Press, Device: e.Device, Action: action}
		}
	}
	if e.IsPerson() {
		st.TouchedAt = st.Now
	}
	switch kiosk := st.Settings.Kiosk; {
	case st.Needs.Raw || (st.Needs.Typing && e.Types()) || (kiosk && (e.Action == input.Fullscreen || e.Action == input.Mute)):
		e.Action = input.Unbound
	case e.Action == input.Start:
		e.Action = input.Confirm
	}
	switch {
	case st.Top() == nil:
	case e.IsKey(sdl.SCANCODE_END) && e.Ctrl && e.Alt: // the admin's way out of a kiosk
		st.Quit()
	case e.Kind == input.Leave:
		st.Hooks.Leave()
	case e.Is(input.Fullscreen):
		_, place := st.Window.FollowPlace() // the window manager may just have changed it
		st.Change(func(s *settings.Settings) { s.Fullscreen = !place.Fullscreen })
	case e.Is(input.Mute):
		st.Change(func(s *settings.Settings) { s.Mute = !s.Mute })
		if !st.Machine.Locked(settings.MuteKey) {
			st.Notify("Sound: " + onOff(!st.Settings.Mute))
		}
	default:
		st.Top().Handle(e)
		if e.Kind == input.Unmapped {
			st.Hooks.Unmapped(e)
		}
	}
}

// Rumble shakes a pad, unless the player has turned that off.
func (st *Stage) Rumble(device input.Device) {
	if st.Settings.Rumble {
		st.Input.Rumble(device)
	}
}
