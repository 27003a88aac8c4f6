package settings

import (
	"bytes"

	"snakepit/internal/enum"
	"snakepit/internal/words"
)

// Theme is a choice of colours.
type Theme uint8

// The themes.
const (
	ArcadeTheme Theme = iota
	BlueTheme
	ColourBlindTheme
	ContrastTheme
	ThemeCount
)

func (t Theme) String() string {
	return [ThemeCount]string{"arcade", "blue", "colour-blind", "high-contrast"}[t]
}

// Title is the theme's name on screen.
func (t Theme) Title() string {
	return [ThemeCount]string{words.Mark("Arcade"), words.Mark("Blue"), words.Mark("Colour-blind"), words.Mark("High contrast")}[t]
}

// MarshalText writes the theme's name.
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the theme's name.
func (t *Theme) UnmarshalText(text []byte) error {
	return enum.Parse("theme", ThemeCount, bytes.ReplaceAll(text, []byte("color"), []byte("colour")), t)
}
