package ui

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/input"
)

// Handle gives an event to the screen on top, unless it means the same everywhere.
func (st *Stage) Handle(e input.Event) {
	if st.takeSwitch(e) || !st.holds.admit(e, st.Needs.Menu != nil || st.Needs.Typing) {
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
	barred := st.Settings.Kiosk && (e.Action == input.Fullscreen || e.Action == input.Mute)
	switch {
	case st.Needs.Raw || (st.Needs.Typing && e.Types()) || barred:
		e.Action = input.Unbound
	case e.Action == input.Start:
		e.Action = input.Confirm
	}
	if st.Settings.DashToggle && st.isUnderWay() && (e.Is(input.Dash) || e.Is(input.Confirm)) {
		st.Input.ToggleDash(e)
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
			st.Notify(st.F("Sound: %s", st.OnOff(!st.Settings.Mute)))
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

// hold is a key, or the direction of a pad, that may repeat.
type hold struct {
	device input.Device
	key    sdl.Scancode
}

// holds stops a key that is still held down from play from repeating in the menu or field that follows.
type holds struct {
	fromMenus []hold // pressed since a menu or field came up
	dropText  bool   // SDL sends a key's text straight after the key
}

// admit reports whether an event should reach the screen.
func (h *holds) admit(e input.Event, inMenu bool) bool {
	if e.Kind == input.Typed {
		dropText := h.dropText
		h.dropText = false
		return !dropText
	}
	if e.Kind != input.Press {
		return true
	}
	h.dropText = false
	held := hold{e.Device, e.Key}
	switch {
	case !inMenu:
		h.fromMenus = h.fromMenus[:0]
	case slices.Contains(h.fromMenus, held):
	case !e.Repeat:
		h.fromMenus = append(h.fromMenus, held)
	default:
		h.dropText = e.Types()
		return false
	}
	return true
}
