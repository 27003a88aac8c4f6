// Package arcadegame is the second edition's Arcade, for Snake Pit and Spampede alike, and Endless and Daily.
package arcadegame

import (
	"errors"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// Kinds declares a game's modes.
func Kinds(game match.GameID) []match.Traits {
	campaign := Campaign{Game: game}
	kinds := []match.Traits{{
		Kind: campaign.Kind(), Read: match.ReadOptions(campaign), Solo: true, Raceable: true,
		Variant: func(c *words.Catalogue, t match.Table) string { return builtinTables()[t].variant(c) },
		Builtin: func(t match.Table) int { return builtinTables()[t].place },
	}}
	if game != snakegame.ID {
		return kinds
	}
	return append(kinds, match.Traits{
		Kind: Endless{}.Kind(), Read: match.ReadOptions(Endless{}), Solo: true,
		Variant: edgesVariant,
	}, match.Traits{
		Kind: Daily{}.Kind(), Read: match.ReadOptions(Daily{}), Solo: true, Raceable: true,
		Variant: dayVariant,
	}, match.Traits{
		Kind: PlainDaily{}.Kind(), Read: match.ReadOptions(PlainDaily{}), Solo: true, Raceable: true,
		Variant: dayVariant, Note: words.Mark("no twist"),
	})
}

// Audience is how a level names Snake Pit or Spampede.
func Audience(game match.GameID) rules.Audience {
	return map[match.GameID]rules.Audience{snakegame.ID: rules.ForSnake, spampedegame.ID: rules.ForSpampede}[game]
}

// Endless is the options of Endless.
type Endless struct {
	Wrap bool `json:"wrap,omitempty"`
}

// Kind names the rules.
func (Endless) Kind() match.Kind {
	return match.Kind{Game: snakegame.ID, Mode: match.Endless, Edition: match.SecondEdition}
}

// Table is one for walls, and one for edges that wrap.
func (o Endless) Table() match.Table {
	return match.Table{Kind: o.Kind(), Choices: [3]int{match.Choice(o.Wrap)}}
}

// Start makes the rules.
func (o Endless) Start(setup *match.Setup) (match.Rules, error) {
	return start(setup, arcade.Options{Game: rules.ForSnake, Mode: arcade.Endless, Wrap: o.Wrap})
}

// Daily is the options of Daily, which has a twist for each day.
type Daily struct {
	Day match.Day `json:"day,omitzero"`
}

// Kind names the rules.
func (Daily) Kind() match.Kind {
	return match.Kind{Game: snakegame.ID, Mode: match.Daily, Edition: match.ThirdEdition}
}

// Table is one for each day.
func (o Daily) Table() match.Table { return match.Table{Kind: o.Kind(), Day: o.Day} }

// On is another day's board.
func (Daily) On(day match.Day) match.Options { return Daily{day} }

// Start makes the rules.
func (o Daily) Start(setup *match.Setup) (match.Rules, error) {
	return startDaily(setup, o.Day, true)
}

// PlainDaily is the options of the second edition's Daily, which has no twist.
type PlainDaily struct {
	Day match.Day `json:"day,omitzero"`
}

// Kind names the rules.
func (PlainDaily) Kind() match.Kind {
	return match.Kind{Game: snakegame.ID, Mode: match.Daily, Edition: match.SecondEdition}
}

// Table is one for each day.
func (o PlainDaily) Table() match.Table { return match.Table{Kind: o.Kind(), Day: o.Day} }

// On is another day's board.
func (PlainDaily) On(day match.Day) match.Options { return PlainDaily{day} }

// Start makes the rules.
func (o PlainDaily) Start(setup *match.Setup) (match.Rules, error) {
	return startDaily(setup, o.Day, false)
}

func startDaily(setup *match.Setup, day match.Day, twisted bool) (match.Rules, error) {
	if day == 0 {
		return nil, errors.New("a Daily needs a date")
	}
	return start(setup, arcade.Options{Game: rules.ForSnake, Mode: arcade.Daily, Day: int(day), Twisted: twisted})
}
