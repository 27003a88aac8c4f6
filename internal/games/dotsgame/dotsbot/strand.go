package dotsbot

// node is where a strand ends: the ground, or a junction, which is a coin with
// three or four strings and is numbered like its box.
type node uint16

const (
	nodeBits      = 10
	nodeMask      = 1<<nodeBits - 1
	ground   node = nodeMask - 1
	nowhere  node = nodeMask // both ends of a loop
)

// strand is a whole row of strings, with the coins between them. Cutting any
// one string gives up all those coins, so the search treats it as one move.
// It is packed so that strands sort shortest first, and equal ones compare equal.
type strand uint32

func newStrand(a, b node, coins int) strand {
	return strand(coins)<<(2*nodeBits) | strand(min(a, b))<<nodeBits | strand(max(a, b))
}

func (s strand) coins() int { return int(s >> (2 * nodeBits)) }

func (s strand) ends() (low, high node) { return node(s >> nodeBits & nodeMask), node(s & nodeMask) }

func (s strand) otherEnd(end node) node {
	low, high := s.ends()
	return low ^ high ^ end
}

func (s strand) isSafe() bool { return s.coins() == 0 }

// isIndependent reports whether the strand is a chain or a loop on its own.
func (s strand) isIndependent() bool {
	low, _ := s.ends()
	return low >= ground
}

// fee is what the opponent must leave of an opened strand to keep control. It
// is zero if they have no such choice: two coins are opened in the middle.
func (s strand) fee() int {
	if low, _ := s.ends(); low == nowhere {
		return loopFee
	}
	if s.coins() > chainFee {
		return chainFee
	}
	return 0
}
