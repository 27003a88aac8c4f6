package dotsbot

// endgame is all that matters about a set of independent chains and loops.
type endgame struct {
	ones, twos        int // short chains
	chains, loops     int // the long chains, and the loops
	threes, fourLoops int // the smallest among those
	size              int // the coins in long chains and loops
}

// playOut values a graph with no safe move, and uses it up. Junctions are
// broken by opening the shortest strand, as most players would, so the value
// is an estimate if there are any, and exact if there are none.
func (g graph) playOut() int {
	var e endgame
	for len(g) > 0 {
		shortest, gift := g[0], g[0].coins()
		if shortest.isIndependent() {
			g = g[1:]
		} else {
			g, gift = g.open(0)
		}
		e.add(gift, shortest.fee())
	}
	return e.value()
}

func (e *endgame) add(coins, fee int) {
	switch {
	case coins == 1:
		e.ones++
	case coins == 2:
		e.twos++
	case fee == loopFee:
		e.loops, e.size = e.loops+1, e.size+coins
		if coins == 4 {
			e.fourLoops++
		}
	default:
		e.chains, e.size = e.chains+1, e.size+coins
		if coins == 3 {
			e.threes++
		}
	}
}

// value is the mover's lead. The players trade the short chains first,
// shortest first, and pairs of them cancel out.
func (e *endgame) value() int {
	value := -e.controllerLead()
	if e.twos%2 == 1 {
		value = -2 - value
	}
	if e.ones%2 == 1 {
		value = -1 - value
	}
	return value
}

// controlledValue is Berlekamp's: the lead of a player who keeps control to
// the end. Each fee counts twice, as lost and as given, and the last is not paid.
func (e *endgame) controlledValue() int {
	lastFeeSaved := 2 * chainFee
	switch {
	case e.chains == 0:
		lastFeeSaved = 2 * loopFee
	case e.loops > 0 && e.chains == e.threes:
		lastFeeSaved = chainFee + loopFee
	}
	return e.size - 2*chainFee*e.chains - 2*loopFee*e.loops + lastFeeSaved
}

// controllerLead is the lead of the player who does not have to open the first
// long chain or loop. These are the cases of Allcock's theorem on values, the
// outcome of his opening rules ("Best play in Dots and Boxes endgames").
func (e *endgame) controllerLead() int {
	if e.size == 0 {
		return 0
	}
	controlled := e.controlledValue()
	isLoopAndTwoThrees := e.size == 10 && e.threes == 2
	switch {
	case controlled >= 2:
		return controlled
	case controlled == 0 && e.fourLoops > 0 && !isLoopAndTwoThrees:
		return 0
	case e.threes > 1 || (e.threes == 1 && e.size%4 != 3):
		return 2 - e.size%2
	}
	lead := controlled + 4*e.fourLoops // as if the loops of four were gone
	if lead < 2 {
		lead = [...]int{4, 3, 2, 3}[e.size%4]
	}
	for range e.fourLoops {
		lead = abs(lead - loopFee)
	}
	return lead
}

func abs(n int) int { return max(n, -n) }
