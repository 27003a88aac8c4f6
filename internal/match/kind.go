package match

import (
	"strings"

	"snakepit/internal/enum"
	"snakepit/rules"
)

// GameID names one of the arcade's games.
type GameID uint8

// The games.
const (
	Snake GameID = iota
	Spampede
	Dots
	GameCount
)

func (g GameID) String() string { return [GameCount]string{"snake", "spampede", "dots"}[g] }

// MarshalText writes the game's name.
func (g GameID) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads the game's name.
func (g *GameID) UnmarshalText(text []byte) error { return enum.Parse("game", GameCount, text, g) }

// Title is the game's name as players know it.
func (g GameID) Title() string { return [GameCount]string{"Snake Pit", "Spampede", "Dots"}[g] }

// Audience is how a level names the game.
func (g GameID) Audience() rules.Audience {
	return [GameCount]rules.Audience{Snake: rules.ForSnake, Spampede: rules.ForSpampede}[g]
}

// Mode is a way to play a game.
type Mode uint8

// The modes.
const (
	Classic Mode = iota
	Arcade
	Party
	Endless
	Daily
	modeCount
)

func (m Mode) String() string {
	return [modeCount]string{"classic", "arcade", "party", "endless", "daily"}[m]
}

// Title is the mode's name as players know it.
func (m Mode) Title() string { return strings.ToUpper(m.String()[:1]) + m.String()[1:] }

// MarshalText writes the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the mode's name.
func (m *Mode) UnmarshalText(text []byte) error { return enum.Parse("mode", modeCount, text, m) }

// Edition is a version of the rules. Once released, one never changes, so its replays play for ever.
type Edition uint8

// The editions.
const (
	FirstEdition Edition = 1 + iota
	SecondEdition
	LatestEdition = SecondEdition
)

// Kind names one set of rules.
type Kind struct {
	Game    GameID  `json:"game"`
	Mode    Mode    `json:"mode"`
	Edition Edition `json:"rules"`
}
