// Package input turns SDL's events into actions, whatever device they came from.
package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings/action"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// Action is what a key or button means.
type Action = action.Action

// The actions.
const (
	Up          = action.Up
	Right       = action.Right
	Down        = action.Down
	Left        = action.Left
	Confirm     = action.Confirm
	Back        = action.Back
	Pause       = action.Pause
	Dash        = action.Dash
	Reverse     = action.Reverse
	Hint        = action.Hint
	Autopilot   = action.Autopilot
	Undo        = action.Undo
	Start       = action.Start
	Mute        = action.Mute
	Fullscreen  = action.Fullscreen
	ActionCount = action.Count
	Unbound     = ActionCount
)

// DeviceKind is a kind of thing that a player holds.
type DeviceKind uint8

// The kinds of device.
const (
	Keyboard DeviceKind = iota
	Mouse
	Pad
	Switch // whichever keys or buttons a player's switches send
)

// Device is where an event came from. A keyboard counts as one device for each
// set of steering keys, so that people can share it.
type Device struct {
	Kind  DeviceKind
	Index int
}

// Kind says what an event is.
type Kind uint8

// The kinds of event.
const (
	Press       Kind = iota // a key or a pad's button went down
	Typed                   // Text was typed into a field
	Moved                   // the pointer moved to At
	Click                   // a mouse button went down at At
	Release                 // a button or a key came up; screens are told only of the mouse's
	Scroll                  // the wheel turned by Steps, down being positive
	Interrupted             // the window lost focus, or the program was held up
	PadLost                 // Device was pulled out
	PadFound                // Device was plugged in
	Unmapped                // a joystick with no mapping moved the control that Text names
	Leave                   // Select and Start together
)

// Event is one thing that a player did.
type Event struct {
	Kind        Kind
	Device      Device
	Action      Action
	Repeat      bool         // the key is being held; this never steers
	Key         sdl.Scancode // for a Press on the keyboard
	Letter      rune         // of that key, in lower case, for shortcuts; 0 if it has none
	Button      Button       // for a Press on a pad; NoButton for its stick
	Alt         bool
	Ctrl        bool
	Shift       bool
	Text        string
	At          gfx.Point
	RightButton bool
	Steps       int
}

// Is reports whether the event is a fresh press of an action.
func (e Event) Is(a Action) bool { return e.Kind == Press && e.Action == a && !e.Repeat }

// Dir is the direction pressed or held, if any.
func (e Event) Dir() (rules.Dir, bool) {
	d, steers := e.Action.Dir()
	return d, steers && e.Kind == Press
}

// IsPerson reports whether the event shows that someone is there.
func (e Event) IsPerson() bool {
	return e.Kind != Interrupted && e.Kind != PadLost && e.Kind != PadFound && e.Kind != Release && !e.Repeat
}

// IsKey reports whether the event is a press of one key of the keyboard.
func (e Event) IsKey(key sdl.Scancode) bool { return e.Kind == Press && e.Key == key }

// Types reports whether the event is a key that writes a character in a field.
func (e Event) Types() bool {
	return e.Kind == Press && (e.Key >= sdl.SCANCODE_A && e.Key <= sdl.SCANCODE_0 ||
		e.Key >= sdl.SCANCODE_SPACE && e.Key <= sdl.SCANCODE_SLASH ||
		e.Key >= sdl.SCANCODE_KP_1 && e.Key <= sdl.SCANCODE_NONUSBACKSLASH)
}
