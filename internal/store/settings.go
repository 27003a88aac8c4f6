package store

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/match"
	"snakepit/rules/snake"
)

// MaxVolume is the loudest setting.
const MaxVolume = 10

// Theme is a choice of colours.
type Theme uint8

// The themes.
const (
	ArcadeTheme Theme = iota
	BlueTheme
	ThemeCount
)

func (t Theme) String() string { return [ThemeCount]string{"arcade", "blue"}[t] }

// MarshalText writes the theme's name.
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the theme's name.
func (t *Theme) UnmarshalText(text []byte) error { return enum.Parse("theme", ThemeCount, text, t) }

// Settings are a player's choices. Each field is one key of the settings file.
// Slices and maps in it are replaced whole, never changed in place, so a copy
// can be handed to another thread.
type Settings struct {
	Fullscreen    bool   `toml:"fullscreen"`
	Theme         Theme  `toml:"theme"`
	Mute          bool   `toml:"mute"`
	EffectsVolume int    `toml:"effects_volume"`
	MusicVolume   int    `toml:"music_volume"`
	Name          string `toml:"name"`

	Speed  int  `toml:"speed"`
	Growth int  `toml:"growth"`
	Apples int  `toml:"apples"`
	Rivals int  `toml:"rivals"`
	Wide   bool `toml:"wide"`
}

// Defaults are the settings of a first launch.
func Defaults() Settings {
	return Settings{
		Fullscreen: true, EffectsVolume: 7, MusicVolume: 5,
		Speed: snake.DefaultSpeed, Growth: snake.DefaultGrowth, Apples: snake.DefaultApples,
	}
}

// check finds a value that is out of range.
func (s Settings) check() error {
	if s.Growth%2 != 0 {
		return fmt.Errorf("must be 2, 4, 6, 8 or 10, not %d", s.Growth)
	}
	return cmp.Or(
		within(s.EffectsVolume, 0, MaxVolume),
		within(s.MusicVolume, 0, MaxVolume),
		within(s.Speed, 1, snake.MaxSpeed),
		within(s.Growth, 2, snake.MaxGrowth),
		within(s.Apples, 0, snake.MaxApples),
		within(s.Rivals, 0, snake.MaxRivals),
		match.CheckName(s.Name),
	)
}

func within(value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("must be %d to %d, not %d", least, most, value)
	}
	return nil
}

// AppleCount reads a number of apples. Anything else gives the default, and a
// sentence that says so.
func AppleCount(text string) (int, error) {
	count, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || count < 0 || count > snake.MaxApples {
		return snake.DefaultApples, fmt.Errorf("the number of apples must be 0 to %d, not %.12q: using %d", snake.MaxApples, text, snake.DefaultApples)
	}
	return count, nil
}

// ClassicSnake is the game of Snake Pit Classic that the settings describe.
func (s Settings) ClassicSnake(players []match.Player) match.Setup {
	return match.Setup{
		Game: match.Snake, Mode: match.Classic, Players: players,
		Speed: s.Speed, Growth: s.Growth, Apples: s.Apples, Rivals: s.Rivals, Wide: s.Wide,
	}
}
