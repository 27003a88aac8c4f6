package arcadeview

import (
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// causeOfCrash works out what ended a life, from the board as the crash left it. The caller translates the sentence.
func causeOfCrash(g *arcade.Game) string {
	head := g.Body().At(0).Cell
	to, open := g.Next(head, g.Heading())
	switch {
	case g.Boss().Hurts(head) || (open && g.Boss().Hurts(to)):
		return [...]string{
			rules.Toad:   words.Mark("The Toad got you."),
			rules.Sphinx: words.Mark("The Sphinx got you."),
			rules.Core:   words.Mark("The Core got you."),
		}[g.Boss().Kind]
	case !open:
		return causeOfBlock(g.Level(), head, g.Heading())
	case g.Body().Covers(to):
		return words.Mark("You ran into yourself.")
	}
	for _, c := range g.Creatures() {
		if c.Kind == arcade.Beetle && !c.Gone && c.At(0).Cell == to {
			return words.Mark("You ran into a beetle.")
		}
	}
	return words.Mark("You ran into a snake.")
}

func causeOfBlock(level *rules.Level, from rules.Cell, d rules.Dir) string {
	to := from.Toward(d)
	tile := level.At(rules.Cell{Row: (to.Row + level.Rows) % level.Rows, Col: (to.Col + level.Cols) % level.Cols})
	_, intoGate := tile.Gate()
	_, onGate := level.At(from).Gate()
	switch {
	case tile == rules.BrassDoor || tile == rules.SilverDoor:
		return words.Mark("That door was locked.")
	case tile != rules.Wall && (intoGate || onGate):
		return words.Mark("That gate is one-way.")
	}
	return words.Mark("You hit the wall.")
}
