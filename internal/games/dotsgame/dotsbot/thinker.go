package dotsbot

import (
	"cmp"
	"context"
	"slices"

	"snakepit/rules"
)

// The sizes, in short strands at junctions, beyond which a search is not worth starting.
const (
	solverReach    = 33
	nimstringReach = 40 // in one region
	// smallGraph is the strands of a graph that is solved at once.
	smallGraph = 22
)

// budget is the positions that a thinker may visit for one verdict.
type budget struct {
	control  int // for nimstring
	solving  int // for the solver, with whatever nimstring has left
	sampling int
	memoBits int
}

func expertBudget() budget   { return budget{3_500_000, 3_500_000, 1_000_000, 21} }
func analysisBudget() budget { return budget{6_000_000, 6_000_000, 1_000_000, 22} }

// roughBudget is what is left for each verdict once a thinker's allowance is spent.
func roughBudget() budget { return budget{50_000, 50_000, 20_000, 21} }

// thinker is the expert. What it learns stays true, so one thinker can judge
// many positions; a game takes a new one for each move, so that its line does
// not depend on what was undone, cancelled or resumed.
type thinker struct {
	ctx      context.Context
	budget   budget
	solver   solver
	nim      nimstring
	prepared int // the strands that the searches have room for
	spent    int // the positions visited, over all verdicts
}

func newThinker(ctx context.Context, b budget) *thinker { return &thinker{ctx: ctx, budget: b} }

// ration cuts the budget once an allowance is spent, and reports whether it is.
func (t *thinker) ration(allowance int) bool {
	if t.spent < allowance {
		return false
	}
	t.budget = roughBudget()
	return true
}

// prepare makes room to search a graph, and no more than it can use.
func (t *thinker) prepare(strands int) {
	strands = min(strands, maxMoves)
	if strands <= t.prepared {
		return
	}
	t.prepared = strands
	if bits := min(4+strands/2, t.budget.memoBits); len(t.solver.memo) < 1<<bits/bucketSize {
		t.solver.memo = make(memo, 1<<bits/bucketSize)
		t.nim.table = make([]nimRecord, 1<<bits/4)
	}
	stack := strands * (strands + 1) / 2 // every ply has fewer moves
	t.solver.options, t.nim.options = make([]option, stack), make([]nimOption, stack)
}

// choose brings the best of a graph's moves to the front. The value is worked
// out only if it comes with the move or is wanted.
func (t *thinker) choose(g graph, moves []strand, wantsValue bool, random *rules.Rand) (v verdict) {
	k, fits := newKnot(g)
	solvable := fits && g.shortTies() <= solverReach
	t.nim.meter = meter{ctx: t.ctx, budget: t.budget.control}
	if solvable {
		t.nim.budget /= 2
	}
	if len(g) > smallGraph && g.largestRegion() <= nimstringReach {
		t.prepare(len(g))
		v.reasoned = t.sortByControl(g, moves, !solvable)
		t.spent += t.nim.work
	}
	lower, upper := -infinity, infinity
	if solvable {
		t.prepare(len(g))
		t.solver.meter = meter{ctx: t.ctx, budget: t.budget.solving + t.budget.control - t.nim.work}
		lower, upper = t.solve(g, moves, int(k.coins))
		t.spent += t.solver.work
		v.reasoned = v.reasoned || lower > -infinity
	}
	switch {
	case lower == upper:
		v.Value, v.Exact = lower, true
	case g[0].fee() > 0 && lower == -infinity:
		s := newSearch(t.ctx, len(g), t.budget.control, 16)
		v.Value, v.Exact = s.widen(g, moves)
		t.spent += s.work
		v.reasoned = true
	case wantsValue:
		v.Value = min(max(t.estimate(g, random), lower), upper)
		t.spent += t.solver.work + t.nim.work
	}
	return v
}

// sortByControl puts the moves that win the fight for control first, then the
// safe ones that might, and reports whether there are any of the first kind.
func (t *thinker) sortByControl(g graph, moves []strand, oneIsEnough bool) (found bool) {
	const winning, unknown, losing = 0, 1, 2
	size, rank := map[strand]int{}, map[strand]int{}
	for _, move := range moves {
		if move.fee() == 0 {
			size[move] = g.after(move).largestRegion()
		}
		rank[move] = losing
		if move.isSafe() {
			rank[move] = unknown
		}
	}
	slices.SortStableFunc(moves, func(a, b strand) int { return cmp.Or(a.coins()-b.coins(), size[a]-size[b]) })
	for _, move := range moves {
		if move.fee() > 0 || found && oneIsEnough {
			break
		}
		loses := t.nim.hasControl(g.after(move))
		if t.nim.stopped {
			break
		}
		rank[move] = losing
		if !loses {
			rank[move], found = winning, true
		}
	}
	slices.SortStableFunc(moves, func(a, b strand) int { return rank[a] - rank[b] })
	return found
}

// solve closes in on the value, beginning with whether the mover can break even.
// If it is stopped with nothing proved, it picks the move that it could not refute.
func (t *thinker) solve(g graph, moves []strand, coins int) (lower, upper int) {
	lower, upper = -infinity, infinity
	for goal := coins & 1; lower < upper; {
		best := -infinity
		for i, move := range moves {
			rest, gift := slices.Clone(g).open(slices.Index(g, move))
			k, _ := newKnot(rest)
			best = max(best, t.solver.boundOption(&option{rest: k, gift: gift, fee: move.fee()}, goal))
			if t.solver.stopped {
				if lower == -infinity && (move.fee() == 0 || g[0].fee() > 0) {
					promote(moves, i)
				}
				return lower, upper
			}
			if best >= goal {
				promote(moves, i)
				break
			}
		}
		if best >= goal {
			lower, goal = best, best+2
		} else {
			upper, goal = best, best
		}
	}
	return lower, upper
}

func promote(moves []strand, i int) {
	move := moves[i]
	copy(moves[1:], moves[:i])
	moves[0] = move
}
