package match

import (
	"fmt"
	"sync"

	"snakepit/internal/enum"
	"snakepit/levels"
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

// kind is what shared code knows about a game.
type kind struct {
	name, title string
	modes       []Mode
	campaign    func() []*rules.Level
	start       func(*Match) error // sets the match's rules
	advisor     func(*Match) Advisor
	table       func(Setup) Table
	detail      func(*Match) string
}

// kinds has a row for each game. It is never changed.
var kinds = [GameCount]kind{
	Snake: {
		name: "snake", title: "Snake Pit", modes: []Mode{Classic, Arcade, Party}, campaign: campaignOf(rules.ForSnake),
		start: startSnake, advisor: adviseSnake, table: snakeTable, detail: snakeDetail,
	},
	Spampede: {
		name: "spampede", title: "Spampede", modes: []Mode{Classic, Arcade}, campaign: campaignOf(rules.ForSpampede),
		start: startSpampede, advisor: adviseSpampede, detail: spampedeDetail,
	},
	Dots: {
		name: "dots", title: "Dots", modes: []Mode{Classic},
		start: startDots, advisor: adviseDots, detail: dotsDetail,
	},
}

// campaignOf reads a game's levels when they are first wanted.
func campaignOf(game rules.Audience) func() []*rules.Level {
	return sync.OnceValue(func() []*rules.Level { return levels.Campaign(game) })
}

func (g GameID) String() string { return kinds[g].name }

// MarshalText writes the game's name.
func (g GameID) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads the game's name.
func (g *GameID) UnmarshalText(text []byte) error { return enum.Parse("game", GameCount, text, g) }

// Title is the game's name as players know it.
func (g GameID) Title() string { return kinds[g].title }

// Modes lists the ways to play the game.
func (g GameID) Modes() []Mode { return kinds[g].modes }

// Campaign lists the game's built-in levels, which must not be changed.
func (g GameID) Campaign() []*rules.Level {
	if kinds[g].campaign == nil {
		return nil
	}
	return kinds[g].campaign()
}

// Table names a high-score table.
type Table struct {
	Game    GameID `json:"game"`
	Mode    Mode   `json:"mode"`
	Options string `json:"options"` // where a mode has a table for each choice
}

func (t Table) String() string {
	if t.Options == "" {
		return fmt.Sprintf("%s %s", t.Game.Title(), t.Mode)
	}
	return fmt.Sprintf("%s %s: %s", t.Game.Title(), t.Mode, t.Options)
}

// Table is the table that a match so set up competes on.
func (s Setup) Table() Table {
	if table := kinds[s.Game].table; table != nil {
		return table(s)
	}
	return Table{Game: s.Game, Mode: s.Mode}
}

// Count words a number of things, as in "1 apple" and "2 apples".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", n, thing)
}
