package dotsbot

import (
	"math/rand/v2"
	"slices"

	"snakepit/rules/dots"
)

// The baselines know only the rules: they share no code with the opponent.

// player chooses a line.
type player func(game *dots.Game, random *rand.Rand) dots.Line

func undrawn(game *dots.Game) (lines []dots.Line) {
	for line := range game.Board().Lines() {
		if game.DrawnBy(line) == dots.Nobody {
			lines = append(lines, line)
		}
	}
	return lines
}

func openSides(game *dots.Game, box dots.Box) (count int) {
	if box == dots.Outside {
		return 4
	}
	for _, side := range game.Board().Sides(box) {
		if game.DrawnBy(side) == dots.Nobody {
			count++
		}
	}
	return count
}

// linesLeaving lists the lines whose fuller box has from least to most open sides.
func linesLeaving(game *dots.Game, least, most int) []dots.Line {
	return slices.DeleteFunc(undrawn(game), func(line dots.Line) bool {
		boxes := game.Board().Beside(line)
		sides := min(openSides(game, boxes[0]), openSides(game, boxes[1]))
		return sides < least || sides > most
	})
}

func captures(game *dots.Game) []dots.Line  { return linesLeaving(game, 1, 1) }
func safeLines(game *dots.Game) []dots.Line { return linesLeaving(game, 3, 4) }

func draw(game *dots.Game, line dots.Line) {
	if err := game.Apply(dots.Draw(line)); err != nil {
		panic(err)
	}
}

// sweep draws a line on a copy, then every capture that follows from it, and counts the boxes.
func sweep(game *dots.Game, line dots.Line) (after *dots.Game, boxes int) {
	after = game.Clone()
	var visit func(dots.Line)
	visit = func(line dots.Line) {
		seat := after.Turn()
		before := after.Score(seat)
		draw(after, line)
		boxes += after.Score(seat) - before
		for _, box := range game.Board().Beside(line) {
			if openSides(after, box) == 1 {
				sides := game.Board().Sides(box)
				visit(sides[slices.IndexFunc(sides[:], func(l dots.Line) bool { return after.DrawnBy(l) == dots.Nobody })])
			}
		}
	}
	visit(line)
	return after, boxes
}

func shortestChain(game *dots.Game, random *rand.Rand) (opener dots.Line, fewest int) {
	lines := undrawn(game)
	random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	for i, line := range lines {
		if _, boxes := sweep(game, line); i == 0 || boxes < fewest {
			opener, fewest = line, boxes
		}
	}
	return opener, fewest
}

// plainBaseline takes boxes, plays safe lines, then opens the shortest chain.
func plainBaseline(game *dots.Game, random *rand.Rand) dots.Line {
	if lines := captures(game); len(lines) > 0 {
		return lines[0]
	}
	if lines := safeLines(game); len(lines) > 0 {
		return lines[random.IntN(len(lines))]
	}
	line, _ := shortestChain(game, random)
	return line
}

// doubleCrossBaseline also declines the last two boxes of a chain, or four of a
// loop, whenever taking them would make it open a long chain.
func doubleCrossBaseline(game *dots.Game, random *rand.Rand) dots.Line {
	takes := captures(game)
	if len(takes) == 0 {
		return plainBaseline(game, random)
	}
	for _, line := range takes {
		if _, boxes := sweep(game, line); boxes == 1 {
			return line
		}
	}
	after, boxes := sweep(game, takes[0])
	taken := slices.Clone(after.History()[len(game.History()):])
	endsChain := boxes == 2 && len(taken) == 2
	endsLoop := boxes == 4 && len(taken) == 3
	if others := captures(after); len(others) > 0 && endsChain {
		return others[0]
	}
	if endsChain || endsLoop {
		if _, next := shortestChain(after, random); next >= 3 && len(captures(after)) == 0 {
			return taken[1]
		}
	}
	return takes[0]
}
