// Package firstedition is the Arcade and the Party of rules 1. Nobody starts one now, but their replays play for ever.
package firstedition

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

// Kinds declares a game's modes.
func Kinds(game match.GameID) []match.Traits {
	arcade := Arcade{Game: game}
	kinds := []match.Traits{{Kind: arcade.Kind(), Read: match.ReadOptions(arcade), Solo: true}}
	if game == snakegame.ID {
		kinds = append(kinds, match.Traits{Kind: Party{}.Kind(), Read: match.ReadOptions(Party{})})
	}
	return kinds
}

// campaigns are read when they are first wanted, and never changed.
var campaigns = sync.OnceValue(func() map[match.GameID]match.Levels {
	return map[match.GameID]match.Levels{snakegame.ID: levels.Campaign(rules.ForSnake), spampedegame.ID: levels.Campaign(rules.ForSpampede)}
})

// Campaign lists a game's levels.
func Campaign(game match.GameID) match.Levels { return campaigns()[game] }

// Arcade is the options of either game's Arcade.
type Arcade struct {
	Game match.GameID `json:"-"`
	// Level is the number in the campaign of Levels[0], or 0 for any other level.
	Level  int          `json:"level,omitempty"`
	Levels match.Levels `json:"levels,omitempty"`
}

// Kind names the rules.
func (o Arcade) Kind() match.Kind {
	return match.Kind{Game: o.Game, Mode: match.Arcade, Edition: match.FirstEdition}
}

// Table is the campaign's, wherever the run began. A run on any other levels has a table for those.
func (o Arcade) Table() match.Table {
	var official match.Levels
	if campaign := Campaign(o.Game); o.Level >= 1 && o.Level <= len(campaign) {
		official = campaign[o.Level-1:]
	}
	return tableOf(o.Kind(), o.Levels, official)
}

func tableOf(kind match.Kind, played, official match.Levels) match.Table {
	if slices.EqualFunc(played, official, func(a, b *rules.Level) bool { return a == b || a.Hash() == b.Hash() }) {
		return match.Table{Kind: kind}
	}
	return match.Table{Kind: kind, Levels: played.Hash()}
}

// Start makes the rules.
func (o Arcade) Start(setup *match.Setup) (match.Rules, error) {
	if o.Game == spampedegame.ID {
		return spampedegame.Start(setup, spampede.Options{Mode: spampede.Arcade, Levels: o.Levels}, o.Level)
	}
	game, err := snakegame.Start(setup, snake.Options{Mode: snake.Arcade, Levels: o.Levels}, o.Level)
	return game, cmp.Or(setup.CheckSolo(), err)
}

// Party is the options of Party, which plays the first of its levels.
type Party struct {
	Levels match.Levels `json:"levels,omitempty"`
}

// Kind names the rules.
func (Party) Kind() match.Kind {
	return match.Kind{Game: snakegame.ID, Mode: match.Party, Edition: match.FirstEdition}
}

// Table is one for the built-in board, and one for each other.
func (o Party) Table() match.Table {
	return tableOf(o.Kind(), o.Levels, match.Levels{levels.PartyBoard()})
}

// Start makes the rules.
func (o Party) Start(setup *match.Setup) (match.Rules, error) {
	if slices.ContainsFunc(setup.Players, func(p match.Player) bool { return p > match.Computer }) {
		return nil, errors.New("each player in a party is human or computer")
	}
	return snakegame.Start(setup, snake.Options{Mode: snake.Party, Levels: o.Levels, Seats: len(setup.Players)}, 0)
}
