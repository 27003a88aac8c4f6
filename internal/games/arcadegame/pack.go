package arcadegame

import (
	"sync"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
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

// builtinPacks lists a game's packs, in the order of their tables.
func builtinPacks(game match.GameID) []Pack {
	if game == snakegame.ID {
		return []Pack{MainPack(game), OriginalPack(game), CoilsPack()}
	}
	return []Pack{MainPack(game), OriginalPack(game)}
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
		for _, pack := range builtinPacks(game) {
			tables[pack.From(1).Table()] = builtinTable{pack: pack.Name, place: len(tables) + 1}
			for i, level := range pack.Levels {
				tables[LevelTable(game, level)] = builtinTable{pack.Name, level.Name, i + 1, len(tables) + 1}
			}
		}
	}
	return tables
})
