package dotsbot

import "math/bits"

// solver finds exact values by asking only whether a goal can be reached. A
// value has the parity of the coins, and so has every goal and every bound.
type solver struct {
	meter
	memo    memo
	options []option // a stack, shared by the plies
	top     int
	success [moveNames]int32 // how often a move has lately reached its goal, from 0 to certain
	fetched record           // only to keep the early reads of the memo from being compiled away
}

// option is a move, and the knot that is left once its coins are taken.
type option struct {
	rest      knot
	gift, fee int
	name      int // indexes success; a like move in another knot has the same name
}

const (
	moveNames = 4 * (int(groundPort) + 1)
	certain   = 1 << 12
)

func moveName(p port, coins int) int { return 4*int(p) + min(coins, longStrand) }

func (s *solver) known(k *knot) (lower, upper int) {
	if k.junctions == 0 {
		value := k.endgameValue()
		return value, value
	}
	return s.memo.narrow(k.key, -int(k.coins), int(k.coins))
}

// value closes in on the exact value, one goal at a time.
func (s *solver) value(k *knot) int {
	lower, upper := -int(k.coins), int(k.coins)
	for goal := upper & 1; lower < upper && !s.stopped; {
		if bound := s.bound(k, goal); bound >= goal {
			lower, goal = bound, bound+2
		} else {
			upper, goal = bound, bound
		}
	}
	return lower
}

// bound is a lower bound on the value if it reaches the goal, and otherwise an upper bound.
func (s *solver) bound(k *knot, goal int) int {
	lower, upper := s.known(k)
	if lower < goal && goal <= upper {
		base := s.top
		if value := s.tryOptions(k, goal); value >= goal {
			lower = value
		} else {
			upper = value
		}
		s.top = base
		if !s.stopped {
			s.memo.store(k.key, int(k.strands), lower, upper)
		}
	}
	if lower >= goal {
		return lower
	}
	return upper
}

// ceiling is the most that opening a long strand can be worth, whatever follows, rounded down to the goal's parity.
func ceiling(coins, fee, goal int) int { return fee - coins - (coins^goal)&1 }

// boundOption is bound for one move. Given a long strand, the opponent chooses
// between taking all and moving on, and paying the fee to make us move.
func (s *solver) boundOption(o *option, goal int) int {
	if most := ceiling(o.gift, o.fee, goal); o.fee > 0 && most < goal {
		return most
	}
	value := -o.gift - s.bound(&o.rest, 2-o.gift-goal)
	if o.fee == 0 || value < goal {
		return value
	}
	declined := 2*o.fee - o.gift
	return min(value, declined+s.bound(&o.rest, goal-declined))
}

// tryOptions looks every move up before it searches any, since so many lead to known knots.
func (s *solver) tryOptions(k *knot, goal int) int {
	base := s.top
	best := max(-int(k.coins), s.listTied(k, goal), s.listIndependent(k, goal))
	options := s.options[base:s.top]
	s.spend(len(options))
	for i := range options { // read every bucket first, so that the cache misses overlap
		s.fetched += s.memo.bucket(options[i].rest.key)[0]
	}
	var queue moveQueue
	for i := range options {
		o := &options[i]
		lower, upper := s.known(&o.rest)
		least, most := -o.gift-upper, -o.gift-lower
		if declined := 2*o.fee - o.gift; o.fee > 0 {
			least, most = min(least, declined+lower), min(most, declined+upper, ceiling(o.gift, o.fee, goal))
		}
		switch {
		case least >= goal:
			return least
		case most < goal:
			best = max(best, most)
		default:
			queue.add(i, s.rank(o))
		}
	}
	for turn := range queue.length {
		value := s.boundOption(&options[queue.at(turn)], goal)
		if value >= goal || s.stopped {
			s.learn(options, &queue, turn)
			return value
		}
		best = max(best, value)
	}
	return best
}

// rank prefers moves that leave little to search, give little away and have worked before.
func (s *solver) rank(o *option) int {
	return 4*int(o.rest.strands) + 2*o.gift + 16*o.fee - 16*int(s.success[o.name])/certain
}

// learn updates the success of the moves that were tried: all failed but the one whose turn is winner.
func (s *solver) learn(options []option, queue *moveQueue, winner int) {
	for turn := range winner + 1 {
		rate := &s.success[options[queue.at(turn)].name]
		*rate -= *rate / 16
		if turn == winner {
			*rate += certain / 16
		}
	}
}

func (s *solver) push(k *knot, gift, fee, name int) *option {
	o := &s.options[s.top]
	s.top++
	o.rest, o.gift, o.fee, o.name = *k, gift, fee, name
	return o
}

// listTied pushes the moves at junctions that could reach the goal, and bounds the others.
func (s *solver) listTied(k *knot, goal int) (others int) {
	others = -infinity
	for set := k.junctions; set != 0; set &= set - 1 {
		j := bits.TrailingZeros32(set) & 31
		for used := k.ports[j]; used != 0; used &= used - 1 {
			p := portAt(j, used)
			t, fee := k.ties[p], 0
			if t.coins() >= longStrand {
				fee = chainFee
			}
			switch most := ceiling(t.coins(), fee, goal); {
			case t.to() < p: // listed from its other end
			case fee > 0 && most < goal:
				others = max(others, most)
			default:
				o := s.push(k, 0, fee, moveName(p, t.coins()))
				o.gift = o.rest.open(p)
			}
		}
	}
	return others
}

// listIndependent does the same for the independent chains and loops. Only the shortest of each kind is worth opening.
func (s *solver) listIndependent(k *knot, goal int) (others int) {
	if k.shorts != 0 {
		coins := bits.TrailingZeros8(k.shorts)
		s.push(k, coins, 0, moveName(groundPort, coins)).rest.dropShort(coins)
	}
	others = -infinity
	for _, i := range k.shortestPieces() {
		if i < 0 {
			continue
		}
		coins, fee := k.pieces[i].coins(), k.pieces[i].fee()
		if most := ceiling(coins, fee, goal); most < goal {
			others = max(others, most)
		} else {
			s.push(k, coins, fee, moveName(groundPort, coins)).rest.dropPiece(i)
		}
	}
	return others
}
