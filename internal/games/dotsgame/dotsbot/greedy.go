package dotsbot

import (
	"slices"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// carelessLine takes a coin if it can, and otherwise cuts any string.
func (w *web) carelessLine(random *rules.Rand) dots.Line {
	if line, found := w.anyCapture(); found {
		return line
	}
	line, _ := w.randomLine(random, func(dots.Line) bool { return true })
	return line
}

// greedyLine takes a coin if it can, and otherwise gives away as few as possible.
func (w *web) greedyLine(random *rules.Rand) dots.Line {
	if line, found := w.anyCapture(); found {
		return line
	}
	if line, found := w.randomLine(random, w.isSafe); found {
		return line
	}
	g, lines := w.collapse()
	return lines[g[0]]
}

func (w *web) anyCapture() (dots.Line, bool) {
	box := slices.Index(w.held, 1)
	if box < 0 {
		return noLine, false
	}
	return w.stringOf(dots.Box(box), noLine), true
}

// isSafe reports whether cutting a string leaves both its coins out of reach.
func (w *web) isSafe(line dots.Line) bool {
	sides := w.board.Beside(line)
	return !w.heldBy(sides[0], 2) && !w.heldBy(sides[1], 2)
}

// randomLine picks evenly among the undrawn lines that suit, without listing them.
func (w *web) randomLine(random *rules.Rand, suits func(dots.Line) bool) (dots.Line, bool) {
	chosen, seen := noLine, 0
	for line := range w.board.Lines() {
		if !w.isCut[line] && suits(line) {
			seen++
			if random.Intn(seen) == 0 {
				chosen = line
			}
		}
	}
	return chosen, seen > 0
}
