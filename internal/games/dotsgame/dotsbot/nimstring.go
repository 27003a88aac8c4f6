package dotsbot

import "math/bits"

// nimstring searches a simpler game, which is only the fight for control: whoever
// must first open a long chain or a loop loses. Nobody cuts a long strand in that
// game, so such a strand holds a junction just as the ground would. The board then
// falls into separate regions, whose values add like heaps in Nim, and far larger
// positions can be solved than the solver can manage.
type nimstring struct {
	meter
	table   []nimRecord
	options []nimOption // a stack, shared by the plies
	top     int
}

// nimRecord is what is known of a region's value.
type nimRecord struct {
	key      uint64
	ruledOut uint32 // a set of values
	value    uint8
	solved   bool
}

// region is a set of junctions joined by short strands.
type region struct {
	key       uint64
	junctions uint32
	moves     int
}

// nimOption is what a move leaves: its largest region, and the rest as a heap.
type nimOption struct {
	rest    knot
	largest region
	heap    int
}

// nimWork is what a position costs here, in the solver's positions.
const nimWork = 2

func (n *nimstring) find(key uint64) nimRecord {
	if known := n.table[key&uint64(len(n.table)-1)]; known.key == key {
		return known
	}
	return nimRecord{key: key}
}

// regionAt finds the region of a junction, and grounds its long strands.
func (k *knot) regionAt(junction int) region {
	r := region{junctions: 1 << junction}
	for done := uint32(0); done != r.junctions; {
		j := bits.TrailingZeros32(r.junctions&^done) & 31
		done |= 1 << j
		for used := k.ports[j]; used != 0; used &= used - 1 {
			p := portAt(j, used)
			t := k.ties[p]
			if t.coins() >= longStrand {
				k.ties[p] = newTie(groundPort, longStrand)
				r.key += strandKey(p, groundPort, longStrand)
				continue
			}
			r.junctions |= 1 << t.to().junction() &^ (1 << maxJunctions)
			if t.to() > p {
				r.key += strandKey(p, t.to(), t.coins())
				r.moves++
			}
		}
	}
	return r
}

// split values all that is in a knot but its largest region.
func (n *nimstring) split(k *knot) (largest region, heap int) {
	heap = bits.OnesCount8(k.shorts) & 1
	for left := k.junctions; left != 0; {
		r := k.regionAt(bits.TrailingZeros32(left))
		left &^= r.junctions
		if r.moves > largest.moves {
			r, largest = largest, r
		}
		heap ^= n.value(k, r)
	}
	return largest, heap
}

func (n *nimstring) value(k *knot, r region) (value int) {
	if r.moves <= 1 {
		return r.moves
	}
	for n.wins(k, r, value) && !n.stopped {
		value++
	}
	return value
}

// lookUp answers wins without searching, if it can.
func (n *nimstring) lookUp(r region, heap int) (wins, found bool) {
	if r.moves == 0 || heap > r.moves { // a value is never more than the moves
		return heap != 0, true
	}
	known := n.find(r.key)
	if known.solved {
		return int(known.value) != heap, true
	}
	return true, known.ruledOut&(1<<heap) != 0
}

// wins reports whether the mover wins a region and a heap together.
func (n *nimstring) wins(k *knot, r region, heap int) bool {
	wins, found := n.lookUp(r, heap)
	if found || n.stopped {
		return wins
	}
	base := n.top
	wins = n.tryOptions(k, r, heap)
	n.top = base
	for smaller := 0; smaller < heap && !wins; smaller++ {
		wins = !n.wins(k, r, smaller)
	}
	if n.stopped {
		return wins
	}
	known := n.find(r.key)
	if wins {
		known.ruledOut |= 1 << heap
	} else if !known.solved {
		known.value, known.solved = uint8(heap), true
	}
	n.table[r.key&uint64(len(n.table)-1)] = known
	return wins
}

func (n *nimstring) tryOptions(k *knot, r region, heap int) bool {
	var queue moveQueue
	base := n.top
	for set := r.junctions; set != 0; set &= set - 1 {
		j := bits.TrailingZeros32(set) & 31
		for used := k.ports[j]; used != 0; used &= used - 1 {
			p := portAt(j, used)
			if t := k.ties[p]; t.to() < p || t.coins() >= longStrand {
				continue
			}
			n.spend(nimWork)
			o := &n.options[n.top]
			o.rest = *k
			o.rest.junctions, o.rest.shorts, o.rest.nPieces = r.junctions, 0, 0
			o.rest.open(p)
			n.top++
			o.largest, o.heap = n.split(&o.rest)
			o.heap ^= heap
			if wins, found := n.lookUp(o.largest, o.heap); !found {
				queue.add(n.top-1-base, o.largest.moves)
			} else if !wins {
				return true
			}
		}
	}
	for turn := range queue.length {
		if o := &n.options[base+queue.at(turn)]; !n.wins(&o.rest, o.largest, o.heap) {
			return true
		}
	}
	return false
}

// hasControl reports whether the mover in a graph wins the fight for control.
// A region too large for a knot stops the search.
func (n *nimstring) hasControl(g graph) bool {
	regions, heap := g.regions()
	n.spend(nimWork * len(g))
	for i, part := range regions {
		k, fits := newKnot(part)
		if !fits {
			n.stopped = true
			break
		}
		if r := k.regionAt(0); i < len(regions)-1 {
			heap ^= n.value(&k, r)
		} else {
			return n.wins(&k, r, heap)
		}
	}
	return heap != 0
}
