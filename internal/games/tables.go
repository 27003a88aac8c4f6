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
	"snakepit/internal/words"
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

// Variant words what sets a table apart from others of its game and mode. Scripts read the English.
func Variant(c *words.Catalogue, t match.Table) string {
	variant := TraitsOf(t.Kind).Variant
	switch {
	case t.IsContest():
		return t.Contest.Name
	case hasOwnLevels(t) && t.Single:
		// Translators: a level with no name, known by a code such as 3fa9c2d1.
		return c.F("level %s", fmt.Sprintf("%.8s", t.Levels))
	case hasOwnLevels(t):
		// Translators: a pack with no name, known by a code such as 3fa9c2d1.
		return c.F("levels %s", fmt.Sprintf("%.8s", t.Levels))
	case variant != nil:
		return variant(c, t)
	}
	return ""
}

// Heading is a table's game and mode.
func Heading(c *words.Catalogue, t match.Table) string {
	if t.IsContest() {
		// Translators: %s is a game's name, such as Snake Pit. So it is in "%s classic" and the other modes.
		return c.F("%s contest", Title(t.Game))
	}
	formats := [...]string{
		match.Classic: words.Mark("%s classic"), match.Arcade: words.Mark("%s arcade"), match.Party: words.Mark("%s party"),
		match.Endless: words.Mark("%s endless"), match.Daily: words.Mark("%s daily"),
	}
	return c.F(formats[t.Mode], Title(t.Game))
}

// Subheading is a table's variant, with a word on its edition if a later one has replaced it.
func Subheading(c *words.Catalogue, t match.Table, variant string) string {
	if t.IsContest() {
		return variant
	}
	edition := ""
	if t.Edition == match.FirstEdition && t.Mode != match.Classic {
		edition = c.T("first edition")
	}
	list := []string{edition, variant, c.T(TraitsOf(t.Kind).Note)}
	return strings.Join(slices.DeleteFunc(list, func(item string) bool { return item == "" }), ", ")
}

// TableTitle is a table's heading and subheading on one line.
func TableTitle(c *words.Catalogue, t match.Table, variant string) string {
	if under := Subheading(c, t, variant); under != "" {
		return c.F("%s: %s", Heading(c, t), under)
	}
	return Heading(c, t)
}

// SetupTitle names what is played. Dots has one table for every board, so its size is added.
func SetupTitle(c *words.Catalogue, s match.Setup) string {
	table := s.Table()
	if board, isDots := s.Options.(dotsgame.Options); isDots {
		return TableTitle(c, table, fmt.Sprintf("%d×%d", board.Rows, board.Cols))
	}
	return TableTitle(c, table, Variant(c, table))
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
