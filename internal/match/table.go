package match

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"snakepit/rules"
)

// Table is the key of a high-score table. A kind uses only the fields that it has a table for each value of.
type Table struct {
	Kind
	Apples int  `json:",omitzero"`
	Rivals int  `json:",omitzero"`
	Wide   bool `json:",omitzero"`
	// Levels tells one set of levels from another. It is zero for those of the first edition.
	Levels rules.LevelHash `json:",omitzero"`
}

// Variant words what sets the table apart from others of its game and mode.
func (t Table) Variant() string {
	switch {
	case t.Levels != rules.LevelHash{}:
		return fmt.Sprintf("levels %.8s", t.Levels)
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

func (t Table) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s %s: %s", t.Game.Title(), t.Mode, t.Variant()), ": ")
}

// Compare orders tables as they are shown.
func (t Table) Compare(other Table) int {
	return cmp.Or(cmp.Compare(t.Game, other.Game), cmp.Compare(t.Mode, other.Mode), cmp.Compare(other.Edition, t.Edition),
		cmp.Compare(t.Rivals, other.Rivals), compareBools(t.Wide, other.Wide), cmp.Compare(t.Apples, other.Apples),
		bytes.Compare(t.Levels[:], other.Levels[:]))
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
