package rules

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
)

// Tile is what a level has in one cell. Its value is its usual spelling.
type Tile byte

// The tiles that have one spelling. See also HeadTile and Tile.IsPortal.
const (
	Floor Tile = '.'
	Wall  Tile = '#'
	Food  Tile = '@'
)

const headTiles = "^>v<"

// HeadTile is a start that faces d.
func HeadTile(d Dir) Tile { return Tile(headTiles[d]) }

// Heading is the way a start faces, if the tile is one.
func (t Tile) Heading() (Dir, bool) {
	for d := range DirCount {
		if t == HeadTile(d) {
			return d, true
		}
	}
	return 0, false
}

// IsPortal reports whether the tile is a digit, which pairs with its twin.
func (t Tile) IsPortal() bool { return t >= '0' && t <= '9' }

// Audience says which games a level is meant for.
type Audience uint8

// The audiences.
const (
	ForBoth Audience = iota
	ForSnake
	ForSpampede
)

// Includes reports whether a level for a may be played in a game.
func (a Audience) Includes(game Audience) bool { return a == ForBoth || a == game }

// World picks a level's tiles and music.
type World uint8

// The worlds. With AnyWorld, the game chooses.
const (
	AnyWorld World = iota
	Garden
	Temple
	Circuit
	Pantry
)

// Bonus is a kind of timed pick-up. Bonuses combine as a set with |.
type Bonus uint8

// The bonuses.
const (
	Shrink Bonus = 1 << iota
	DoublePoints
	ExtraLife
)

// Level is a board and its options. Package levels reads and checks them.
type Level struct {
	Name     string
	Game     Audience
	World    World
	Interval int // milliseconds a step
	Growth   int
	Food     int // random food, besides the Food tiles
	Rivals   int
	Bonuses  Bonus
	Boss     Boss

	// These do not change how a level plays, and so are not in its hash.
	Author       string
	Hint         string // a sentence to read before starting
	Silver, Gold int    // the scores for those medals; 0 leaves them to the rules
	Bronze       int    // the least score for any medal, in a Daily

	Rows, Cols int
	Tiles      []Tile // in reading order
}

// At returns a cell's tile. Beyond the map, everything is wall.
func (l *Level) At(c Cell) Tile {
	if c.Row < 0 || c.Row >= l.Rows || c.Col < 0 || c.Col >= l.Cols {
		return Wall
	}
	return l.Tiles[c.Row*l.Cols+c.Col]
}

// Find lists, in reading order, the cells whose tile is wanted.
func (l *Level) Find(wanted func(Tile) bool) []Cell {
	var cells []Cell
	for i, tile := range l.Tiles {
		if wanted(tile) {
			cells = append(cells, Cell{i / l.Cols, i % l.Cols})
		}
	}
	return cells
}

// FixedFood lists the Food tiles.
func (l *Level) FixedFood() []Cell { return l.Find(func(t Tile) bool { return t == Food }) }

// Starts lists the heads in the order of the seats that take them.
func (l *Level) Starts() []Segment {
	var starts []Segment
	for i, tile := range l.Tiles {
		if d, ok := tile.Heading(); ok {
			starts = append(starts, Segment{Cell{i / l.Cols, i % l.Cols}, d, d.Opposite()})
		}
	}
	return starts
}

// LevelHash identifies what a level means, whatever its name or spelling.
type LevelHash [sha256.Size]byte

func (h LevelHash) String() string { return hex.EncodeToString(h[:]) }

// Hash seeds the level's generator, so for a given level it must never change:
// a new option may join it only when it is not at its default.
func (l *Level) Hash() LevelHash {
	text := fmt.Appendf(nil, "%d %d %d %d %d %d %d %dx%d ",
		l.Game, l.World, l.Interval, l.Growth, l.Food, l.Rivals, l.Bonuses, l.Rows, l.Cols)
	if l.Boss != Toad {
		text = fmt.Appendf(text, "boss %d ", l.Boss)
	}
	// Renumber the portals, since a level plays the same whichever digit names a pair.
	var renamed [10]Tile
	next := Tile('0')
	for _, tile := range l.Tiles {
		if tile.IsPortal() {
			if renamed[tile-'0'] == 0 {
				renamed[tile-'0'] = next
				next++
			}
			tile = renamed[tile-'0']
		}
		text = append(text, byte(tile))
	}
	return sha256.Sum256(text)
}

// CheckCampaign reports why a game cannot start on these levels, if it cannot.
func CheckCampaign(campaign []*Level, game Audience) error {
	if len(campaign) == 0 {
		return errors.New("there is no level to play")
	}
	for _, l := range campaign {
		switch {
		case !l.Game.Includes(game):
			return fmt.Errorf("the level %q is for another game", l.Name)
		case len(l.Tiles) != l.Rows*l.Cols || len(l.Starts()) == 0 || l.Interval <= 0:
			return fmt.Errorf("the level %q lacks a map, a head or an interval", l.Name)
		}
	}
	return nil
}
