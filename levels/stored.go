package levels

import (
	"fmt"

	"snakepit/rules"
)

// ParseStored reads a level that a replay holds. It leaves out Check, which
// may grow stricter, so that a level that was once played can always be read.
func ParseStored(file string, data []byte) (*rules.Level, error) {
	return parseWith(checkStored, file, data)
}

// checkStored asks only what the released rules take for granted. Nothing may be added to it.
func checkStored(l *rules.Level) []Flaw {
	if len(l.Starts()) == 0 {
		return []Flaw{{Cause: "no head"}}
	}
	// A third portal would make a link that cannot be walked back, and hundreds are slow to link.
	uses := map[rules.Tile]int{}
	for _, at := range l.Find(rules.Tile.IsPortal) {
		digit := l.At(at)
		uses[digit]++
		if uses[digit] > 2 {
			return []Flaw{{at, fmt.Sprintf("a third portal '%c'", digit)}}
		}
	}
	return nil
}
