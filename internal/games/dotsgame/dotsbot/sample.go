package dotsbot

import (
	"cmp"
	"slices"

	"snakepit/rules"
)

const (
	minSamples, maxSamples = 10, 100
	// A sample is solved exactly once it is down to sampleEnd strands.
	sampleEnd = 16
	// sampleRegion is the largest region in which a sample begins a fight for control.
	sampleRegion = 16
)

// estimate is the mean result of games played on from a graph, rounded to a
// value that it could have.
func (t *thinker) estimate(g graph, random *rules.Rand) int {
	t.prepare(len(g))
	// If control is already decided, the table can tell who holds it all the way.
	reach := sampleRegion
	if t.nim.work > 0 && !t.nim.stopped {
		reach = nimstringReach
	}
	t.solver.meter = meter{ctx: t.ctx, budget: t.budget.sampling / 2}
	t.nim.meter = meter{ctx: t.ctx, budget: t.budget.sampling}
	sum, squares, samples := 0, 0, 0
	for samples < minSamples || samples < maxSamples && !t.solver.stopped && !t.nim.stopped {
		value := t.sample(slices.Clone(g), reach, random)
		sum += value
		squares += value * value
		samples++
	}
	if sum*sum < 6*squares { // too near even to tell from chance
		sum = cmp.Compare(sum, 0)
	}
	coins := g.coins()
	taken := (sum + (coins+1)*samples) / (2 * samples)
	return 2*taken - coins
}

// sample plays short strands until the graph is small, and uses it up.
func (t *thinker) sample(g graph, reach int, random *rules.Rand) int {
	lead, sign := 0, 1
	for len(g) > sampleEnd && g[0].fee() == 0 {
		t.solver.spend(len(g) / 8)
		rest, gift := g.open(t.sampleMove(g, reach, random))
		g = rest
		lead -= sign * gift
		sign = -sign
	}
	if k, fits := newKnot(g); fits && len(g) <= sampleEnd {
		if value := t.solver.value(&k); !t.solver.stopped {
			return lead + sign*value
		}
	}
	return lead + sign*g.playOut()
}

// sampleMove keeps control if it can see how, and otherwise gives away least.
func (t *thinker) sampleMove(g graph, reach int, random *rules.Rand) int {
	safe := g.safeMoves()
	first := random.Intn(max(safe, 1))
	if safe > reach || t.nim.stopped || g.largestRegion() > reach || !t.nim.hasControl(g) {
		return first
	}
	for turn := 0; turn < len(g) && g[turn].fee() == 0 && !t.nim.stopped; turn++ {
		i := turn
		if turn < safe {
			i = (first + turn) % safe
		}
		if !t.nim.hasControl(g.after(g[i])) && !t.nim.stopped {
			return i
		}
	}
	return first
}
