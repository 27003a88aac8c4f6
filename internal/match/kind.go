package match

import (
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/words"
)

// GameID names a game, as files and flags do. Package games knows which there are.
type GameID string

// UnmarshalText reads a game's name, in any letter case.
func (g *GameID) UnmarshalText(text []byte) error {
	*g = GameID(strings.ToLower(strings.TrimSpace(string(text))))
	return nil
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
func (m Mode) Title() string {
	return [modeCount]string{words.Mark("Classic"), words.Mark("Arcade"), words.Mark("Party"), words.Mark("Endless"), words.Mark("Daily")}[m]
}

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
	ThirdEdition
	LatestEdition = ThirdEdition
)

// Kind names one set of rules.
type Kind struct {
	Game    GameID  `json:"game"`
	Mode    Mode    `json:"mode"`
	Edition Edition `json:"rules"`
}

// Traits are what a kind declares of itself, so that shared code never asks which game it has.
type Traits struct {
	Kind
	// Read takes the kind's options from a replay's file.
	Read func(file []byte) (Options, error)
	// Solo is played alone, for a score. Any other kind sets its seats against each other.
	Solo bool
	// Archived keeps every finished game, and not only the high scores.
	Archived bool
	// Raceable can be played against the ghost of any recording, and not only of a contest's.
	Raceable bool
	// Variant, if set, describes the options that tell one of the kind's tables from another.
	Variant func(*words.Catalogue, Table) string
	// Note, if set, is added to a table's title, to tell it from a later edition's. It is English, marked for translation.
	Note string
	// Builtin, if set, gives a table's position, from 1, among those of the built-in levels. It gives 0 for any other levels.
	Builtin func(Table) int
}
