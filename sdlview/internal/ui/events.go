package ui

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/input"
)

// Handle gives an event to the screen on top, unless it means the same everywhere.
func (st *Stage) Handle(e input.Event) {
	if !st.holds.admit(e, st.Needs.Menu != nil || st.Needs.Typing) {
		return
	}
	if e.Kind == input.Click && !e.Second {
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
		st.Change(func(s *settings.Settings) { s.Fullscreen = !s.Fullscreen })
	case e.Is(input.Mute):
		st.Change(func(s *settings.Settings) { s.Mute = !s.Mute })
		if !st.Launch.Machine.Locked(settings.MuteKey) {
			st.Notify("Sound: " + onOff(!st.Settings.Mute))
		}
	default:
		st.Top().Handle(e)
		if e.Kind == input.Unmapped {
			st.Hooks.Unmapped(e)
		}
	}
}

// Rumble shakes the pad of the person in a seat, in a live game.
func (st *Stage) Rumble(m *match.Match, seat int) {
	switch {
	case !st.Needs.Steering || m.Setup.Players[seat] != match.Human:
	case seat < len(st.Seating):
		st.RumbleDevice(st.Seating[seat])
	case len(m.Setup.Players) == 1:
		st.RumbleDevice(st.Input.LastDevice)
	}
}

// RumbleDevice shakes a pad, unless the player has turned that off.
func (st *Stage) RumbleDevice(device input.Device) {
	if st.Settings.Rumble {
		st.Input.Rumble(device)
	}
}
