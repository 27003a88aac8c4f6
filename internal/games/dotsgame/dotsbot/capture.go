package dotsbot

import (
	"slices"

	"snakepit/rules/dots"
)

// The coins that a player leaves behind to keep control: the double-deal.
const (
	chainFee = 2
	loopFee  = 4
)

// longStrand is the fewest coins that cannot be opened without offering the double-deal.
const longStrand = chainFee + 1

// run is a row of coins that the mover can take one after another.
type run struct {
	first dots.Box
	lines []dots.Line
	coins int
	fee   int
}

func (w *web) runs() []run {
	var runs []run
	for box := range w.board.Boxes() {
		if !w.heldBy(box, 1) {
			continue
		}
		p := w.follow(box, w.stringOf(box, noLine))
		if !w.heldBy(p.end, 1) {
			runs = append(runs, run{box, p.lines, len(p.lines), chainFee})
		} else if box < p.end { // loose at both ends, like an opened loop: list it once
			runs = append(runs, run{box, p.lines, len(p.lines) + 1, loopFee})
		}
	}
	return runs
}

// take is the line that takes the first coin.
func (r run) take() dots.Line { return r.lines[0] }

// decline is the line that leaves a run of exactly its fee to the opponent, in pairs.
func (r run) decline() dots.Line { return r.lines[1] }

// freeCapture finds a capture that cannot be wrong, because it keeps the
// cheapest double-deal available. When there is none, at most one run is left,
// and it is as long as its fee.
func (w *web) freeCapture() (dots.Line, bool) {
	runs := w.runs()
	for _, r := range runs {
		if r.coins != r.fee {
			return r.take(), true
		}
	}
	if len(runs) < 2 {
		return noLine, false
	}
	if slices.IndexFunc(runs, w.staysChain) == 0 {
		return runs[1].take(), true
	}
	return runs[0].take(), true
}

// staysChain reports whether a run can be declined for the lower fee once all
// else is taken. Runs that meet may turn out to be loose at both ends.
func (w *web) staysChain(r run) bool {
	rest := w.clone()
	rest.takeAll(r.first)
	return rest.heldBy(r.first, 1)
}
