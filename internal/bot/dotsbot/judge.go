package dotsbot

import (
	"context"
	"math"
	"slices"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// effort is how far a level looks.
type effort struct {
	exactLines int // with no more undrawn lines than this, solve whatever it takes
	safeMoves  int // with more safe moves than this, do not search
	budget     int // in the units of search.work
	tableBits  int
}

func hardEffort() effort   { return effort{10, 4, 20_000, 10} }
func expertEffort() effort { return effort{24, 24, 1_500_000, 16} }

func analysisEffort() effort { return effort{24, 32, 20_000_000, 19} }

const exactTableBits = 18

// judge analyses a web in which no capture is free, and uses it up.
func judge(ctx context.Context, w *web, limits effort, random *rules.Rand) (Analysis, error) {
	runs := w.runs()
	w.takeAll(dots.Outside)
	verdict := chooseOpening(ctx, w, limits, random)
	if len(runs) > 0 {
		last := runs[0]
		takingAll := last.coins + verdict.Value
		verdict.Move, verdict.Value = last.take(), abs(takingAll)
		if takingAll < 0 {
			verdict.Move = last.decline()
		}
	}
	return verdict, ctx.Err()
}

// chooseOpening analyses a web with no coin to take.
func chooseOpening(ctx context.Context, w *web, limits effort, random *rules.Rand) Analysis {
	if w.strings == 0 {
		return Analysis{Move: noLine, Exact: true}
	}
	g, openers := w.collapse()
	if g.safeMoves() > limits.safeMoves && w.strings > limits.exactLines {
		return Analysis{Move: w.greedyLine(random)}
	}
	moves := shuffledMoves(g, random)
	var value int
	exact := true
	switch {
	case !g.hasJunction():
		value, _ = newSearch(ctx, len(g), math.MaxInt, 0).promoteBest(g, moves, len(g))
	case w.strings <= limits.exactLines:
		value, _ = newSearch(ctx, len(g), math.MaxInt, exactTableBits).promoteBest(g, moves, len(g))
	default:
		value, exact = newSearch(ctx, len(g), limits.budget, limits.tableBits).widen(g, moves)
	}
	return Analysis{Move: openers[moves[0]], Value: value, Exact: exact}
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

// widen searches with more and more detours until the budget is spent.
func (s *search) widen(g graph, moves []strand) (value int, exact bool) {
	for detours := 0; ; detours += 1 + detours/2 {
		if v, found := s.promoteBest(g, moves, detours); found {
			value = v
		}
		if s.stopped || detours >= len(g) {
			return value, !s.stopped
		}
	}
}

// promoteBest brings the best move to the front. A search that is stopped
// still counts if it finished the first move, which was the best until then.
func (s *search) promoteBest(g graph, moves []strand, detours int) (value int, found bool) {
	value = -infinity
	for i, move := range moves {
		v := s.valueOfOpening(g, slices.Index(g, move), detours, value, infinity)
		if s.stopped {
			break
		}
		if v > value {
			copy(moves[1:], moves[:i])
			moves[0], value, found = move, v, true
		}
	}
	return value, found
}
