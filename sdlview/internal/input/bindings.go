package input

import (
	"cmp"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// KeySlots is how many keys an action can have. Each slot of the four steering
// actions makes a set: the arrows, WASD and IJKL.
const KeySlots = 3

// Button is a gamepad's button, in SDL's numbering.
type Button = sdl.GameControllerButton

// NoButton is an action's button when it has none.
const NoButton Button = sdl.CONTROLLER_BUTTON_INVALID

// Bindings say which keys and buttons give each action. Keys are bound by
// position, so they are the same keys in any layout.
type Bindings struct {
	Keys    [ActionCount][KeySlots]sdl.Scancode
	Buttons [ActionCount]Button
}

// DefaultBindings are the controls as shipped.
func DefaultBindings() Bindings {
	return Bindings{
		Keys: [ActionCount][KeySlots]sdl.Scancode{
			Up:         {sdl.SCANCODE_UP, sdl.SCANCODE_W, sdl.SCANCODE_I},
			Right:      {sdl.SCANCODE_RIGHT, sdl.SCANCODE_D, sdl.SCANCODE_L},
			Down:       {sdl.SCANCODE_DOWN, sdl.SCANCODE_S, sdl.SCANCODE_K},
			Left:       {sdl.SCANCODE_LEFT, sdl.SCANCODE_A, sdl.SCANCODE_J},
			Confirm:    {sdl.SCANCODE_RETURN, sdl.SCANCODE_SPACE, sdl.SCANCODE_LCTRL},
			Back:       {sdl.SCANCODE_ESCAPE},
			Pause:      {sdl.SCANCODE_P},
			Dash:       {sdl.SCANCODE_RSHIFT, sdl.SCANCODE_LSHIFT, sdl.SCANCODE_N},
			Reverse:    {sdl.SCANCODE_R},
			Hint:       {sdl.SCANCODE_H},
			Autopilot:  {sdl.SCANCODE_O},
			Undo:       {sdl.SCANCODE_U},
			Start:      {sdl.SCANCODE_1, sdl.SCANCODE_2},
			Mute:       {sdl.SCANCODE_M},
			Fullscreen: {sdl.SCANCODE_F11},
		},
		Buttons: [ActionCount]Button{
			Up:         sdl.CONTROLLER_BUTTON_DPAD_UP,
			Right:      sdl.CONTROLLER_BUTTON_DPAD_RIGHT,
			Down:       sdl.CONTROLLER_BUTTON_DPAD_DOWN,
			Left:       sdl.CONTROLLER_BUTTON_DPAD_LEFT,
			Confirm:    sdl.CONTROLLER_BUTTON_A,
			Back:       sdl.CONTROLLER_BUTTON_B,
			Pause:      sdl.CONTROLLER_BUTTON_START,
			Reverse:    sdl.CONTROLLER_BUTTON_X,
			Hint:       sdl.CONTROLLER_BUTTON_Y,
			Autopilot:  sdl.CONTROLLER_BUTTON_RIGHTSHOULDER,
			Undo:       sdl.CONTROLLER_BUTTON_LEFTSHOULDER,
			Dash:       NoButton,
			Start:      NoButton,
			Mute:       NoButton,
			Fullscreen: NoButton,
		},
	}
}

// meaning is forKey, but an unbound key of the keypad acts as the main key that it stands for.
func (b *Bindings) meaning(key sdl.Scancode) (Action, int) {
	if action, slot := b.forKey(key); action != Unbound {
		return action, slot
	}
	return b.forKey(mainKey(key))
}

// mainKey turns the keypad's Enter and arrows into the main ones, and leaves any other key as it is.
func mainKey(key sdl.Scancode) sdl.Scancode {
	switch key {
	case sdl.SCANCODE_KP_ENTER:
		return sdl.SCANCODE_RETURN
	case sdl.SCANCODE_KP_8:
		return sdl.SCANCODE_UP
	case sdl.SCANCODE_KP_6:
		return sdl.SCANCODE_RIGHT
	case sdl.SCANCODE_KP_2:
		return sdl.SCANCODE_DOWN
	case sdl.SCANCODE_KP_4:
		return sdl.SCANCODE_LEFT
	}
	return key
}

// forKey finds a key's action, and the slot that it is in.
func (b *Bindings) forKey(key sdl.Scancode) (Action, int) {
	for action := range ActionCount {
		for slot, bound := range b.Keys[action] {
			if bound == key && key != sdl.SCANCODE_UNKNOWN {
				return action, slot
			}
		}
	}
	return Unbound, 0
}

// forButton finds a button's action.
func (b *Bindings) forButton(button Button) Action {
	for action := range ActionCount {
		if b.Buttons[action] == button && button != NoButton {
			return action
		}
	}
	return Unbound
}

// KeyLabel is what is printed on a key, in the player's layout.
func KeyLabel(key sdl.Scancode) string {
	short := map[sdl.Scancode]string{
		sdl.SCANCODE_UNKNOWN: "", sdl.SCANCODE_RETURN: "ENTER", sdl.SCANCODE_ESCAPE: "ESC",
		sdl.SCANCODE_LSHIFT: "L SHIFT", sdl.SCANCODE_RSHIFT: "R SHIFT",
		sdl.SCANCODE_UP: "↑", sdl.SCANCODE_RIGHT: "→", sdl.SCANCODE_DOWN: "↓", sdl.SCANCODE_LEFT: "←",
	}
	if label, found := short[key]; found {
		return label
	}
	return strings.ToUpper(cmp.Or(sdl.GetKeyName(sdl.GetKeyFromScancode(key)), sdl.GetScancodeName(key)))
}
