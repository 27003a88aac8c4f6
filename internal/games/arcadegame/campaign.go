package arcadegame

import (
	"fmt"

	"snakepit/internal/match"
	"snakepit/rules/arcade"
)

// Campaign is the options of either game's Arcade: a run of levels, or one alone.
type Campaign struct {
	Game match.GameID `json:"-"`
	// Level is the number in the pack of Levels[0], or 0 for a level that is in none.
	Level  int          `json:"level,omitempty"`
	Pack   string       `json:"pack,omitempty"`  // "" for the game's own
	Lives  int          `json:"lives,omitempty"` // 0 for the usual number
	Levels match.Levels `json:"levels,omitempty"`
}

// From is the rest of the run, from one of its stages, with fresh lives.
func (o Campaign) From(stage int) Campaign {
	if o.Level > 0 {
		o.Level += stage
	}
	o.Levels, o.Lives = o.Levels[stage:], 0
	return o
}

// Alone is the run's first level by itself.
func (o Campaign) Alone() Campaign {
	o.Levels = o.Levels[:1]
	return o
}

// Kind names the rules.
func (o Campaign) Kind() match.Kind {
	return match.Kind{Game: o.Game, Mode: match.Arcade, Edition: match.SecondEdition}
}

// Table is one for each level alone, and one for each list of levels.
func (o Campaign) Table() match.Table {
	return match.Table{Kind: o.Kind(), Levels: o.Levels.Hash(), Single: len(o.Levels) == 1}
}

// PackName is safe to show, whatever a file said.
func (o Campaign) PackName() string { return match.CleanName(o.Pack) }

// Subject is the name of the one level, or else of the pack.
func (o Campaign) Subject() string {
	if len(o.Levels) == 1 {
		return match.CleanName(o.Levels[0].Name)
	}
	return o.PackName()
}

// Fingerprint is the lives and the levels.
func (o Campaign) Fingerprint() string { return fmt.Sprintf("%d %s", o.Lives, o.Levels.Hash()) }

// Start makes the rules.
func (o Campaign) Start(setup *match.Setup) (match.Rules, error) {
	a, err := start(setup, arcade.Options{Game: Audience(o.Game), Levels: o.Levels, Lives: o.Lives})
	if err != nil {
		return nil, err
	}
	return &run{adapter: a, options: o, livesAtStart: a.game.Lives()}, nil
}
