package dotsbot

import (
	"slices"

	"snakepit/rules/dots"
)

// web is a position as strings and coins, one string for each undrawn line.
type web struct {
	board   dots.Board
	isCut   []bool  // by line
	held    []uint8 // by box: the strings that hold its coin
	strings int
}

func newWeb(board dots.Board, drawn []dots.Line) *web {
	w := &web{
		board:   board,
		isCut:   make([]bool, board.Lines()),
		held:    slices.Repeat([]uint8{4}, int(board.Boxes())),
		strings: int(board.Lines()),
	}
	for _, line := range drawn {
		if !w.isCut[line] {
			w.cut(line)
		}
	}
	return w
}

func (w *web) clone() *web {
	return &web{w.board, slices.Clone(w.isCut), slices.Clone(w.held), w.strings}
}

// cut draws a line and counts the coins that fall.
func (w *web) cut(line dots.Line) (coins int) {
	w.isCut[line] = true
	w.strings--
	for _, box := range w.board.Beside(line) {
		if box != dots.Outside {
			w.held[box]--
			if w.held[box] == 0 {
				coins++
			}
		}
	}
	return coins
}

func (w *web) heldBy(box dots.Box, strings uint8) bool {
	return box != dots.Outside && w.held[box] == strings
}

const noLine dots.Line = -1

// stringOf finds a string on a coin, other than the one given.
func (w *web) stringOf(box dots.Box, except dots.Line) dots.Line {
	for _, line := range w.board.Sides(box) {
		if !w.isCut[line] && line != except {
			return line
		}
	}
	return noLine
}

// across is the box on the other side of a line.
func (w *web) across(line dots.Line, from dots.Box) dots.Box {
	sides := w.board.Beside(line)
	if sides[0] == from {
		return sides[1]
	}
	return sides[0]
}

// path is a row of strings joined by coins that have no other string.
type path struct {
	lines []dots.Line
	end   dots.Box
}

// follow leaves a box by a line, and stops at the ground, at a coin that has
// not exactly two strings, or where it began.
func (w *web) follow(start dots.Box, line dots.Line) path {
	p := path{[]dots.Line{line}, w.across(line, start)}
	for w.heldBy(p.end, 2) && p.end != start {
		line = w.stringOf(p.end, line)
		p.lines, p.end = append(p.lines, line), w.across(line, p.end)
	}
	return p
}

// takeAll takes every coin that can be taken, but never begins at the spared one.
func (w *web) takeAll(spared dots.Box) {
	for start := range w.board.Boxes() {
		for box := start; box != spared && w.heldBy(box, 1); {
			line := w.stringOf(box, noLine)
			w.cut(line)
			box = w.across(line, box)
		}
	}
}
