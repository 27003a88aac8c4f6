package settings

import (
	"snakepit/internal/enum"
	"snakepit/internal/words"
	"snakepit/rules"
)

// Look is how the Classic boards are drawn: in flat colours, or in a world's tiles.
type Look rules.World

// FlatLook is the look of no world, and LookCount is one past the last.
const (
	FlatLook  = Look(rules.AnyWorld)
	LookCount = Look(rules.Pantry + 1)
)

func (l Look) String() string {
	return [LookCount]string{"flat", "garden", "temple", "circuit", "pantry"}[l]
}

// Title is the look's name on screen.
func (l Look) Title() string {
	return [LookCount]string{words.Mark("Flat colours"), words.Mark("Garden"), words.Mark("Temple"), words.Mark("Circuit"), words.Mark("Pantry")}[l]
}

// MarshalText writes the look's name.
func (l Look) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the look's name.
func (l *Look) UnmarshalText(text []byte) error { return enum.Parse("look", LookCount, text, l) }
