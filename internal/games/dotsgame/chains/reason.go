package chains

import (
	"snakepit/internal/words"
	"snakepit/rules/dots"
)

// capture finds a line that would take a box.
func capture(g *dots.Game) (dots.Line, bool) {
	for box := range g.Board().Boxes() {
		if open := openSides(g, box); len(open) == 1 {
			return open[0], true
		}
	}
	return 0, false
}

// gift counts the boxes that the next player could take after a line.
func gift(before *dots.Game, line dots.Line) int {
	g := before.Clone()
	_ = g.Apply(dots.Draw(line)) // the line is open
	taker := g.Turn()
	for next, found := capture(g); found; next, found = capture(g) {
		_ = g.Apply(dots.Draw(next))
	}
	return g.Score(taker) - before.Score(taker)
}

// sidesLeft is the fewest open sides of the boxes beside a line. With 1 the line takes a box, and with 2 it offers one.
func sidesLeft(g *dots.Game, line dots.Line) (least int) {
	least = 4
	for _, box := range g.Board().Beside(line) {
		if box != dots.Outside {
			least = min(least, len(openSides(g, box)))
		}
	}
	return least
}

func hasSafeLine(g *dots.Game) bool {
	for line := range g.Board().Lines() {
		if g.DrawnBy(line) == dots.Nobody && sidesLeft(g, line) > 2 {
			return true
		}
	}
	return false
}

// Reason says in a sentence what a good line, which must be undrawn, is for.
func Reason(g *dots.Game, line dots.Line) *words.Phrase {
	_, onOffer := capture(g)
	left := sidesLeft(g, line)
	switch {
	case left == 1:
		return words.Say("Take the box, and go again.")
	case onOffer:
		return words.Count(gift(g, line), "Leave %d box, so that they must open what comes next.", "Leave %d boxes, so that they must open what comes next.")
	case left > 2:
		return words.Say("A safe line: it gives nothing away.")
	case hasSafeLine(g):
		return words.Count(gift(g, line), "Give up %d box now, to come out ahead in the chains.", "Give up %d boxes now, to come out ahead in the chains.")
	}
	return words.Count(gift(g, line), "No safe line is left. Giving %d box here costs least.", "No safe line is left. Giving %d boxes here costs least.")
}
