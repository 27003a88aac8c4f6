package main

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// With this many lines left, every ending is tried.
const searchedLines = 18

// lineSet has a bit for each of a turn's moves, which is enough for 5×5 boxes.
type lineSet uint64

// openBoxes holds the sides that each box lacks.
type openBoxes []lineSet

func draw(turn message) string {
	var boxes openBoxes
	for i := range turn.Rows * turn.Cols {
		row, col := i/turn.Cols, i%turn.Cols
		var sides lineSet
		for _, side := range []string{line('h', row, col), line('h', row+1, col), line('v', row, col), line('v', row, col+1)} {
			if move := slices.Index(turn.Moves, side); move >= 0 {
				sides |= 1 << move
			}
		}
		if sides != 0 {
			boxes = append(boxes, sides)
		}
	}
	all := lineSet(1)<<len(turn.Moves) - 1
	leadWith := boxes.greedyLead
	if len(turn.Moves) <= searchedLines {
		leadWith = boxes.solve(all)
	}
	move, _ := boxes.best(all, leadWith)
	return turn.Moves[move]
}

func line(way rune, row, col int) string { return fmt.Sprintf("%c%d,%d", way, row, col) }

// best picks a move, given the lead that whoever moves next can make of the lines left.
func (boxes openBoxes) best(left lineSet, leadWith func(lineSet) int) (move, lead int) {
	var closes [64]int8
	for _, sides := range boxes {
		if lacking := uint64(sides & left); bits.OnesCount64(lacking) == 1 {
			closes[bits.TrailingZeros64(lacking)]++
		}
	}
	lead = math.MinInt
	for rest := left; rest != 0; rest &= rest - 1 {
		next := bits.TrailingZeros64(uint64(rest))
		after := leadWith(left &^ (1 << next))
		worth := -after
		if closes[next] > 0 {
			worth = int(closes[next]) + after
		}
		if worth > lead {
			move, lead = next, worth
		}
	}
	return move, lead
}

// greedyLead counts the boxes that can be taken in a row.
func (boxes openBoxes) greedyLead(left lineSet) (taken int) {
	before := left
	for {
		box := slices.IndexFunc(boxes, func(sides lineSet) bool { return bits.OnesCount64(uint64(sides&left)) == 1 })
		if box < 0 {
			break
		}
		left &^= boxes[box]
	}
	for _, sides := range boxes {
		if sides&before != 0 && sides&left == 0 {
			taken++
		}
	}
	return taken
}

// solve works out the lead under perfect play for every set of lines, the smaller sets first.
func (boxes openBoxes) solve(all lineSet) func(lineSet) int {
	leads := make([]int8, all+1)
	leadWith := func(left lineSet) int { return int(leads[left]) }
	for left := lineSet(1); left <= all; left++ {
		_, lead := boxes.best(left, leadWith)
		leads[left] = int8(lead)
	}
	return leadWith
}
