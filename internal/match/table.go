package match

import (
	"crypto/sha256"

	"snakepit/rules"
)

// Table is the key of a high-score table. A kind leaves at zero the fields that do not divide its tables.
type Table struct {
	Kind
	Choices [3]int `json:",omitzero"` // of the kind's own options, in the order to sort by
	Day     Day    `json:",omitzero"`
	Single  bool   `json:",omitzero"` // Levels is one level
	// Levels tells one set of levels from another. It is zero for those of the first edition.
	Levels  rules.LevelHash `json:",omitzero"`
	Contest ContestKey      `json:",omitzero"`
}

// Choice stores an option that is on or off as one of a table's Choices.
func Choice(on bool) int {
	if on {
		return 1
	}
	return 0
}

// SharesOneBoard reports whether everyone in the table has played the same board.
func (t Table) SharesOneBoard() bool { return t.IsContest() || t.Day != 0 }

// Hash identifies a list of levels. One level keeps its own hash.
func (list Levels) Hash() rules.LevelHash {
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
