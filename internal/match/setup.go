// Package match runs one game of any kind behind a common face: it turns a
// setup into rules, seats the computer players, and logs every command.
package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"snakepit/internal/enum"
	"snakepit/levels"
	"snakepit/rules"
)

// Mode is a way to play a game.
type Mode uint8

// The modes.
const (
	Classic Mode = iota
	Arcade
	Party
	modeCount
)

func (m Mode) String() string { return [modeCount]string{"classic", "arcade", "party"}[m] }

// MarshalText writes the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the mode's name.
func (m *Mode) UnmarshalText(text []byte) error { return enum.Parse("mode", modeCount, text, m) }

// Player is who sits in a seat.
type Player uint8

// The players.
const (
	Human    Player = iota
	Computer        // the game's best
	Easy
	Medium
	Hard
	Expert
	Remote // across the network
	playerCount
)

func (p Player) String() string {
	return [playerCount]string{"human", "computer", "easy", "medium", "hard", "expert", "remote"}[p]
}

// MarshalText writes the player's name.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the player's name.
func (p *Player) UnmarshalText(text []byte) error { return enum.Parse("player", playerCount, text, p) }

// IsComputer reports whether the program chooses this seat's moves.
func (p Player) IsComputer() bool { return p != Human && p != Remote }

// Setup is everything that defines a match. Each game reads the fields it has a use for.
type Setup struct {
	Game    GameID   `json:"game"`
	Mode    Mode     `json:"mode"`
	Seed    uint64   `json:"seed"`
	Players []Player `json:"players"`
	// Practice keeps a match off the tables: its seed was chosen, or it had help.
	Practice bool `json:"practice,omitempty"`

	Speed  int  `json:"speed,omitempty"`
	Growth int  `json:"growth,omitempty"`
	Apples int  `json:"apples,omitempty"`
	Rivals int  `json:"rivals,omitempty"`
	Wide   bool `json:"wide,omitempty"`

	Rows  int      `json:"rows,omitempty"`
	Cols  int      `json:"cols,omitempty"`
	First int      `json:"first,omitempty"` // the seat that moves first, where seats take turns
	Names []string `json:"names,omitempty"`

	// Level is the number in the campaign of Levels[0], or 0 for any other level.
	Level  int            `json:"level,omitempty"`
	Levels []*rules.Level `json:"-"`
}

// RandomSeed is a fresh seed, small enough to survive any JSON tool.
func RandomSeed() uint64 { return rand.Uint64N(1 << 53) }

// FromLevel makes this an Arcade match from a level of the campaign to its end.
func (s Setup) FromLevel(number int) (Setup, error) {
	campaign := s.Game.Campaign()
	if number < 1 || number > len(campaign) {
		return s, fmt.Errorf("level must be 1 to %d, not %d", len(campaign), number)
	}
	s.Mode, s.Level, s.Levels = Arcade, number, campaign[number-1:]
	return s, nil
}

// OnOwnLevel makes this an Arcade match of one level.
func (s Setup) OnOwnLevel(level *rules.Level) Setup {
	s.Mode, s.Level, s.Levels = Arcade, 0, []*rules.Level{level}
	return s
}

// partyBoard is read once, as the campaigns are.
var partyBoard = sync.OnceValue(levels.PartyBoard)

// AsParty makes this a match of Snake Pit Party on the built-in board.
func (s Setup) AsParty(players []Player) Setup {
	s.Game, s.Mode, s.Players = Snake, Party, players
	s.Level, s.Levels = 0, []*rules.Level{partyBoard()}
	return s
}

// HasComputer reports whether any seat is a computer's.
func (s Setup) HasComputer() bool { return slices.ContainsFunc(s.Players, Player.IsComputer) }

// ranks reports whether a match so set up may enter the high scores.
func (s Setup) ranks() bool {
	if s.Practice || s.Players[0] != Human {
		return false
	}
	if s.Mode == Classic {
		return true
	}
	// The levels come from a file that anyone can edit, so compare them with ours.
	var official Setup
	var err error
	if s.Mode == Party {
		official = s.AsParty(s.Players)
	} else {
		official, err = s.FromLevel(s.Level)
	}
	return err == nil && slices.EqualFunc(s.Levels, official.Levels, func(a, b *rules.Level) bool {
		return a == b || a.Hash() == b.Hash()
	})
}
