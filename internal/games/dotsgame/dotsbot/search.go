package dotsbot

import (
	"context"
	"slices"
)

// search is alpha-beta over graphs of any size, always to the end of the game.
// It is Hard's only search. The expert uses it for endgames too large for its solver.
//
// It is limited by a number of detours. The natural moves are the safe ones
// or, without any, the shortest strand; every other move is a detour. No detours
// gives the plain race for the last safe move, one or two find the sacrifices
// that turn that race, and as many as there are strands give the exact value.
type search struct {
	meter   // each position is weighted by its strands
	table   table
	scratch []graph // by number of strands, which falls with every move
}

func newSearch(ctx context.Context, strands, budget, tableBits int) *search {
	return &search{
		meter:   meter{ctx: ctx, budget: budget},
		table:   make(table, 1<<min(strands, tableBits)),
		scratch: make([]graph, strands+1),
	}
}

func (s *search) copyOf(g graph) graph {
	s.scratch[len(g)] = append(s.scratch[len(g)][:0], g...)
	return s.scratch[len(g)]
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
			promote(moves, i)
			value, found = v, true
		}
	}
	return value, found
}

// value is exact if it lies between alpha and beta, and otherwise a bound.
func (s *search) value(g graph, detours, alpha, beta int) int {
	s.spend(len(g))
	if !g.hasJunction() {
		return g.playOut() // which only reads such a graph
	}
	detours = min(detours, len(g))
	known := s.table.find(g.key(detours))
	if lower := int(known.lower); lower >= beta || known.lower == known.upper {
		return lower
	}
	if upper := int(known.upper); upper <= alpha {
		return upper
	}
	var value int
	if detours == 0 && !g[0].isSafe() {
		s.spend(len(g) * len(g) / 4)
		value = s.copyOf(g).playOut()
		known.lower, known.upper = int16(value), int16(value)
	} else {
		var best int
		value, best = s.tryMoves(g, int(known.best), detours, alpha, beta)
		if value > alpha {
			known.lower, known.best = int16(value), int16(best)
		}
		if value < beta {
			known.upper = int16(value)
		}
	}
	*s.table.slot(known.key) = known
	return value
}

// tryMoves finds the best strand to open, beginning with the one that was best before.
func (s *search) tryMoves(g graph, first, detours, alpha, beta int) (value, best int) {
	natural := max(g.safeMoves(), 1)
	moves := len(g)
	if detours == 0 {
		moves = natural
	}
	value = -infinity
	for turn := 0; turn < moves && value < beta && !s.stopped; turn++ {
		i := turn
		if turn == 0 {
			i = first
		} else if turn <= first {
			i--
		}
		if i > 0 && g[i] == g[i-1] {
			continue
		}
		left := detours
		if i >= natural {
			left--
		}
		if v := s.valueOfOpening(g, i, left, max(alpha, value), beta); v > value {
			value, best = v, i
		}
	}
	return value, best
}

// valueOfOpening is the value of one move, with the opponent's captures folded in.
func (s *search) valueOfOpening(g graph, i, detours, alpha, beta int) int {
	fee := g[i].fee()
	if ceiling := fee - g[i].coins(); fee > 0 && ceiling <= alpha {
		return ceiling
	}
	rest, gift := s.copyOf(g).open(i)
	if fee == 0 {
		return -gift - s.value(rest, detours, -gift-beta, -gift-alpha)
	}
	// The opponent takes all and moves on, or pays the fee and makes us move.
	// The two are equal when the rest is worth -fee; any distance from that is their gain.
	ceiling := fee - gift
	margin := ceiling - alpha
	if margin <= 0 {
		return ceiling
	}
	return ceiling - abs(fee+s.value(rest, detours, -fee-margin, -fee+margin))
}
