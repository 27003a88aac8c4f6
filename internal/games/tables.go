package games

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/rules"
)

// builtinPlace is the place of a table among those of the built-in levels, or 0.
func builtinPlace(t match.Table) int {
	if t.Levels == (rules.LevelHash{}) {
		return 0
	}
	if builtin := TraitsOf(t.Kind).Builtin; builtin != nil {
		return builtin(t)
	}
	return 0
}

func hasOwnLevels(t match.Table) bool { return t.Levels != rules.LevelHash{} && builtinPlace(t) == 0 }

// IsBuiltin is false for the table of a contest, of someone's own levels, or of levels that have since been changed.
func IsBuiltin(t match.Table) bool { return !t.IsContest() && !hasOwnLevels(t) }

// Variant words what sets a table apart from others of its game and mode.
func Variant(t match.Table) string {
	switch variant := TraitsOf(t.Kind).Variant; {
	case t.IsContest():
		return t.Contest.Name
	case hasOwnLevels(t) && t.Single:
		return fmt.Sprintf("level %.8s", t.Levels)
	case hasOwnLevels(t):
		return fmt.Sprintf("levels %.8s", t.Levels)
	case variant != nil:
		return variant(t)
	}
	return ""
}

// TableTitle is a table's game and mode, and some words for its variant.
func TableTitle(t match.Table, variant string) string {
	if t.IsContest() {
		return fmt.Sprintf("%s contest: %s", Title(t.Game), variant)
	}
	if note := TraitsOf(t.Kind).Note; note != "" {
		variant = fmt.Sprintf("%s, %s", variant, note)
	}
	if t.Edition == match.FirstEdition && t.Mode != match.Classic {
		variant = strings.TrimSuffix("first edition, "+variant, ", ")
	}
	return strings.TrimSuffix(fmt.Sprintf("%s %s: %s", Title(t.Game), t.Mode, variant), ": ")
}

// SetupTitle names what is played. Dots has one table for every board, so its size is added.
func SetupTitle(s match.Setup) string {
	table := s.Table()
	if board, isDots := s.Options.(dotsgame.Options); isDots {
		return TableTitle(table, fmt.Sprintf("%d×%d", board.Rows, board.Cols))
	}
	return TableTitle(table, Variant(table))
}

// CompareTables orders tables as they are shown: contests first, and the latest edition and day before the rest.
func CompareTables(a, b match.Table) int {
	levelsPlace := func(t match.Table) int {
		if hasOwnLevels(t) {
			return math.MaxInt
		}
		return builtinPlace(t)
	}
	return cmp.Or(
		cmp.Compare(match.Choice(b.IsContest()), match.Choice(a.IsContest())),
		cmp.Compare(a.Contest.Name, b.Contest.Name), cmp.Compare(a.Contest.Board, b.Contest.Board),
		cmp.Compare(placeOf(a.Game), placeOf(b.Game)), cmp.Compare(a.Mode, b.Mode), cmp.Compare(b.Edition, a.Edition),
		slices.Compare(a.Choices[:], b.Choices[:]), cmp.Compare(b.Day, a.Day),
		cmp.Compare(levelsPlace(a), levelsPlace(b)), bytes.Compare(a.Levels[:], b.Levels[:]),
	)
}
