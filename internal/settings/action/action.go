// Package action names what a key or button can mean, for the view and the settings file.
package action

import (
	"snakepit/internal/enum"
	"snakepit/internal/words"
	"snakepit/rules"
)

// Action is what a key or button means.
type Action uint8

// The actions. The first four are in the order of rules.Dir.
const (
	Up Action = iota
	Right
	Down
	Left
	Confirm
	Back
	Pause
	Dash // Confirm dashes too
	Reverse
	Hint
	Autopilot
	Undo
	Start // a cabinet's player buttons; screens see it as Confirm
	Mute
	Fullscreen
	Count
)

// Title is the action's name on screen.
func (a Action) Title() string {
	return [Count]string{
		Up: words.Mark("Up"), Right: words.Mark("Right"), Down: words.Mark("Down"), Left: words.Mark("Left"),
		Confirm: words.Mark("Confirm"), Back: words.Mark("Back"), Pause: words.Mark("Pause"),
		Dash: words.Mark("Dash"), Reverse: words.Mark("Reverse"), Hint: words.Mark("Hint, Seeker"),
		Autopilot: words.Mark("Autopilot"), Undo: words.Mark("Undo, Retry"),
		Start: words.Mark("Start"), Mute: words.Mark("Mute"), Fullscreen: words.Mark("Fullscreen"),
	}[a]
}

// String is the action's name in the settings file.
func (a Action) String() string {
	return [Count]string{
		Up: "up", Right: "right", Down: "down", Left: "left", Confirm: "confirm", Back: "back", Pause: "pause",
		Dash: "dash", Reverse: "reverse", Hint: "hint", Autopilot: "autopilot", Undo: "undo",
		Start: "start", Mute: "mute", Fullscreen: "fullscreen",
	}[a]
}

// UnmarshalText reads the action's name.
func (a *Action) UnmarshalText(text []byte) error { return enum.Parse("action", Count, text, a) }

// Dir is the way that an action steers, if it does.
func (a Action) Dir() (rules.Dir, bool) { return rules.Dir(a), a <= Left }
