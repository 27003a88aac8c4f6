package ui

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/input"
)

// hold is a key, or the direction of a pad, that may repeat.
type hold struct {
	device input.Device
	key    sdl.Scancode
}

// holds keeps what is still held from play out of the menu or field that follows it.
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
	switch held := (hold{e.Device, e.Key}); {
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
