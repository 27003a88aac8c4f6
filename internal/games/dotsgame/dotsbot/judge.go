package dotsbot

import (
	"context"
	"math"
	"slices"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// How far hard looks.
const (
	hardExactLines = 10 // with no more undrawn lines than this, it solves whatever it takes
	hardSafeMoves  = 4  // with more safe moves than this, it does not search
	hardBudget     = 20_000
	hardTableBits  = 10
)

// verdict is an analysis, and whether a search found a reason for its move.
type verdict struct {
	Analysis
	reasoned bool
}

// judge decides on positions as hard does or, given a thinker, as the expert does.
type judge struct {
	ctx        context.Context
	thinker    *thinker
	wantsValue bool // if not, only the move means anything
}

// decide analyses a web, and uses it up.
func (j judge) decide(w *web, random *rules.Rand) (verdict, error) {
	first, captures := w.freeCapture()
	if captures && !j.wantsValue {
		return verdict{Analysis: Analysis{Move: first}}, nil
	}
	taken := 0
	for line, found := first, captures; found; line, found = w.freeCapture() {
		taken += w.cut(line)
	}
	runs := w.runs()
	w.takeAll(dots.Outside)
	j.wantsValue = j.wantsValue || len(runs) > 0
	v := j.chooseOpening(w, random)
	if len(runs) > 0 {
		last := runs[0]
		takingAll := last.coins + v.Value
		// Declining hands these coins and the next move to the opponent, which turns the sign of the value.
		v.Move, v.Value = last.take(), abs(takingAll)
		v.reasoned = true
		if takingAll < 0 {
			v.Move = last.decline()
		}
	}
	if captures {
		v.Move = first
		v.Value += taken
		v.reasoned = true
	}
	return v, j.ctx.Err()
}

// chooseOpening analyses a web with no coin to take.
func (j judge) chooseOpening(w *web, random *rules.Rand) (v verdict) {
	if w.strings == 0 {
		return verdict{Analysis: Analysis{Move: noLine, Exact: true}}
	}
	g, openers := w.collapse()
	if j.thinker == nil && g.safeMoves() > hardSafeMoves && w.strings > hardExactLines {
		return verdict{Analysis: Analysis{Move: w.greedyLine(random)}}
	}
	moves := shuffledMoves(g, random)
	switch {
	case !g.hasJunction() || w.strings <= hardExactLines:
		v.Value, _ = newSearch(j.ctx, len(g), math.MaxInt, hardTableBits).promoteBest(g, moves, len(g))
		v.Exact = true
	case j.thinker == nil:
		v.Value, v.Exact = newSearch(j.ctx, len(g), hardBudget, hardTableBits).widen(g, moves)
	default:
		v = j.thinker.choose(g, moves, j.wantsValue, random)
	}
	v.Move = openers[moves[0]]
	return v
}

// shuffledMoves lists the distinct strands, shortest first, so that the seed
// chooses among equally good ones.
func shuffledMoves(g graph, random *rules.Rand) []strand {
	moves := slices.Compact(slices.Clone(g))
	for i := range moves {
		j := random.Intn(i + 1)
		moves[i], moves[j] = moves[j], moves[i]
	}
	slices.SortStableFunc(moves, func(a, b strand) int { return a.coins() - b.coins() })
	return moves
}
