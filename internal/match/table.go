package match

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"sync"

	"snakepit/rules"
)

// Table is the key of a high-score table. A kind uses only the fields that it has a table for each value of.
type Table struct {
	Kind
	Apples int  `json:",omitzero"`
	Rivals int  `json:",omitzero"`
	Wide   bool `json:",omitzero"`
	Wrap   bool `json:",omitzero"`
	Day    Day  `json:",omitzero"`
	Single bool `json:",omitzero"` // Levels is one level
	// Levels tells one set of levels from another. It is zero for those of the first edition.
	Levels  rules.LevelHash `json:",omitzero"`
	Contest ContestKey      `json:",omitzero"`
}

// Variant words what sets the table apart from others of its game and mode.
func (t Table) Variant() string {
	switch {
	case t.IsContest():
		return t.Contest.Name
	case t.Levels != rules.LevelHash{}:
		return t.levelsName()
	case t.Mode == Daily:
		return t.Day.String()
	case t.Mode == Endless && t.Wrap:
		return "wrap"
	case t.Mode == Endless:
		return "walls"
	case t.Game != Snake || t.Mode != Classic:
		return ""
	}
	words := Count(t.Apples, "apple")
	if t.Rivals > 0 {
		words += ", " + Count(t.Rivals, "rival")
	}
	if t.Wide {
		words += ", wide"
	}
	return words
}

// builtinTable is the name of a table for built-in levels, and its place among them.
type builtinTable struct {
	name  string
	order int
}

var builtinTables = sync.OnceValue(func() map[Table]builtinTable {
	tables := map[Table]builtinTable{}
	for _, game := range []GameID{Snake, Spampede} {
		for _, pack := range []Pack{MainPack(game), OriginalPack(game)} {
			tables[pack.From(1).Table()] = builtinTable{cmp.Or(pack.Name, "campaign"), len(tables) + 1}
			for i, level := range pack.Levels {
				tables[LevelTable(game, level)] = builtinTable{strings.TrimSpace(fmt.Sprintf("%s %d. %s", pack.Name, i+1, level.Name)), len(tables) + 1}
			}
		}
	}
	return tables
})

// IsBuiltin is false for the table of a contest, of someone's own levels, or of levels that have since been changed.
func (t Table) IsBuiltin() bool {
	return !t.IsContest() && (t.Levels == rules.LevelHash{} || builtinTables()[t].order > 0)
}

func (t Table) levelsName() string {
	if known := builtinTables()[t]; known.order > 0 {
		return known.name
	}
	if t.Single {
		return fmt.Sprintf("level %.8s", t.Levels)
	}
	return fmt.Sprintf("levels %.8s", t.Levels)
}

func (t Table) String() string { return t.Titled(t.Variant()) }

// Titled is the table's game and mode, and some words for its variant.
func (t Table) Titled(variant string) string {
	if t.IsContest() {
		return fmt.Sprintf("%s contest: %s", t.Game.Title(), variant)
	}
	if t.Edition == FirstEdition && t.Mode != Classic {
		variant = strings.TrimSuffix("first edition, "+variant, ", ")
	}
	return strings.TrimSuffix(fmt.Sprintf("%s %s: %s", t.Game.Title(), t.Mode, variant), ": ")
}

// Compare orders tables as they are shown.
func (t Table) Compare(other Table) int {
	order := func(t Table) int {
		if t.Levels == (rules.LevelHash{}) {
			return 0
		}
		return cmp.Or(builtinTables()[t].order, math.MaxInt)
	}
	return cmp.Or(compareBools(other.IsContest(), t.IsContest()), cmp.Compare(t.Contest.Name, other.Contest.Name), cmp.Compare(t.Contest.Board, other.Contest.Board),
		cmp.Compare(t.Game, other.Game), cmp.Compare(t.Mode, other.Mode), cmp.Compare(other.Edition, t.Edition),
		cmp.Compare(t.Rivals, other.Rivals), compareBools(t.Wide, other.Wide), cmp.Compare(t.Apples, other.Apples),
		compareBools(t.Wrap, other.Wrap), cmp.Compare(other.Day, t.Day),
		cmp.Compare(order(t), order(other)), bytes.Compare(t.Levels[:], other.Levels[:]))
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// hashOf identifies a list of levels. One level keeps its own hash.
func hashOf(list []*rules.Level) rules.LevelHash {
	if len(list) == 1 {
		return list[0].Hash()
	}
	var all []byte
	for _, level := range list {
		hash := level.Hash()
		all = append(all, hash[:]...)
	}
	return sha256.Sum256(all)
}

// Count words a number of things, as in "1 apple" and "2 apples".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", n, thing)
}
