// Package chains reads a Dots position as a player does: as chains and loops, and a line as what it does to them.
package chains

import (
	"slices"

	"snakepit/internal/words"
	"snakepit/rules/dots"
)

// A chain of at least this many boxes is long: whoever takes it can keep control.
const longChain = 3

// Chain is a row of boxes that all fall once any line of it is drawn.
type Chain struct {
	Boxes []dots.Box // in order
	Loop  bool
}

// IsLong reports whether the chain counts in the long-chain rule.
func (c Chain) IsLong() bool { return !c.Loop && len(c.Boxes) >= longChain }

func openSides(g *dots.Game, box dots.Box) (open []dots.Line) {
	if box == dots.Outside {
		return nil
	}
	for _, side := range g.Board().Sides(box) {
		if g.DrawnBy(side) == dots.Nobody {
			open = append(open, side)
		}
	}
	return open
}

// across is the box on the other side of a line.
func across(g *dots.Game, line dots.Line, from dots.Box) dots.Box {
	beside := g.Board().Beside(line)
	if beside[0] == from {
		return beside[1]
	}
	return beside[0]
}

// isLink reports whether a box can be part of a chain.
func isLink(g *dots.Game, box dots.Box) bool {
	open := len(openSides(g, box))
	return open == 1 || open == 2
}

// Find lists the chains and loops: the rows of boxes that have at most two sides open.
func Find(g *dots.Game) (found []Chain) {
	seen := make([]bool, g.Board().Boxes())
	for first := range g.Board().Boxes() {
		if seen[first] || !isLink(g, first) {
			continue
		}
		seen[first] = true
		chain := Chain{Boxes: []dots.Box{first}}
		for _, line := range openSides(g, first) {
			slices.Reverse(chain.Boxes) // so that first is at the end that is about to grow
			box := across(g, line, first)
			for isLink(g, box) && !seen[box] {
				seen[box] = true
				chain.Boxes = append(chain.Boxes, box)
				onward := slices.DeleteFunc(openSides(g, box), func(side dots.Line) bool { return side == line })
				if len(onward) == 0 {
					break
				}
				line = onward[0]
				box = across(g, line, box)
			}
			chain.Loop = chain.Loop || box == first
		}
		found = append(found, chain)
	}
	return found
}

// Count says how many there are of each kind.
func Count(found []Chain) *words.Phrase {
	var long, loops, short int
	for _, c := range found {
		switch {
		case c.Loop:
			loops++
		case c.IsLong():
			long++
		default:
			short++
		}
	}
	// Translators: a list of three counts, as in "1 long chain, 0 loops, 2 short".
	return words.Say("%s, %s, %s",
		// Translators: in Dots, a row of three boxes or more that fall one after another.
		words.Count(long, "%d long chain", "%d long chains"),
		// Translators: in Dots, a chain that closes on itself.
		words.Count(loops, "%d loop", "%d loops"),
		// Translators: short chains, of one box or two.
		words.Count(short, "%d short", "%d short"))
}
