package arcadegame

import (
	"fmt"
	"sync"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// Pack is a list of levels, which must not be changed.
type Pack struct {
	Game   match.GameID
	Name   string
	Levels match.Levels
}

// The names of the built-in packs.
const (
	Originals = "originals" // the first edition's levels
	Coils     = "coils"     // Snake Pit's bonus levels
)

// ownLevels are read when they are first wanted.
var ownLevels = map[match.GameID]func() []*rules.Level{
	snakegame.ID:    sync.OnceValue(func() []*rules.Level { return levels.Arcade(rules.ForSnake) }),
	spampedegame.ID: sync.OnceValue(func() []*rules.Level { return levels.Arcade(rules.ForSpampede) }),
}

var coilLevels = sync.OnceValue(levels.Coils)

// MainPack is a game's own levels.
func MainPack(game match.GameID) Pack { return Pack{game, "", ownLevels[game]()} }

// OriginalPack is the levels of the first edition.
func OriginalPack(game match.GameID) Pack { return Pack{game, Originals, firstedition.Campaign(game)} }

// CoilsPack is Snake Pit's six bonus levels.
func CoilsPack() Pack { return Pack{snakegame.ID, Coils, coilLevels()} }

// namedPacks lists a game's built-in packs, besides its own levels.
func namedPacks(game match.GameID) []Pack {
	if game == snakegame.ID {
		return []Pack{OriginalPack(game), CoilsPack()}
	}
	return []Pack{OriginalPack(game)}
}

// From is the run from a level, counted from 1, to the end of the pack.
func (p Pack) From(number int) Campaign {
	return Campaign{Game: p.Game, Pack: p.Name, Level: number, Levels: p.Levels[number-1:]}
}

// LevelTable is where runs of one level compete.
func LevelTable(game match.GameID, level *rules.Level) match.Table {
	return Campaign{Game: game, Levels: match.Levels{level}}.Table()
}

// builtinTable is the name of a table for built-in levels, and its place among them.
type builtinTable struct {
	pack, level string
	number      int // of the level, or 0 for the whole pack
	place       int
}

var builtinTables = sync.OnceValue(func() map[match.Table]builtinTable {
	tables := map[match.Table]builtinTable{}
	for game := range ownLevels {
		for _, pack := range append([]Pack{MainPack(game)}, namedPacks(game)...) {
			tables[pack.From(1).Table()] = builtinTable{pack: pack.Name, place: len(tables) + 1}
			for i, level := range pack.Levels {
				tables[LevelTable(game, level)] = builtinTable{pack.Name, level.Name, i + 1, len(tables) + 1}
			}
		}
	}
	return tables
})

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
