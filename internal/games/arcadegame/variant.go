package arcadegame

import (
	"fmt"

	"snakepit/internal/match"
	"snakepit/internal/words"
)

func dayVariant(_ *words.Catalogue, t match.Table) string { return t.Day.String() }

func edgesVariant(c *words.Catalogue, t match.Table) string {
	if t.Choices[0] == 0 {
		return c.C("a score table of Endless: the edges are walls", "walls")
	}
	return c.C("a score table of Endless: the edges wrap round", "wrap")
}

// PackVariant is a pack's name in a table's title. Only the built-in ones are translated.
func PackVariant(c *words.Catalogue, name string) string {
	switch name {
	case "":
		return c.C("a pack of levels", "campaign")
	case Originals:
		return c.C("a pack of levels", "originals")
	case Coils:
		return c.C("a pack of levels", "coils")
	}
	return name
}

// variant names a whole pack, or one of its levels.
func (t builtinTable) variant(c *words.Catalogue) string {
	switch {
	case t.place == 0: // the table is not a built-in one
		return ""
	case t.number == 0:
		return PackVariant(c, t.pack)
	case t.pack == "":
		return fmt.Sprintf("%d. %s", t.number, c.T(t.level))
	}
	return fmt.Sprintf("%s %d. %s", PackVariant(c, t.pack), t.number, c.T(t.level))
}
