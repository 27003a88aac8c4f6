package dotsbot

import (
	"math/bits"
	"slices"
)

const (
	maxJunctions = 31
	maxPieces    = 40
)

// port is one of the four places at a junction where a strand can end.
type port uint8

const groundPort port = 4*maxJunctions + 3

// portAt is the first of a set of a junction's ports. Here and elsewhere, &127 and &31
// change no value: they show the compiler that an index is in range, so that it does not check.
func portAt(junction int, set uint8) port { return port(4*junction+bits.TrailingZeros8(set)) & 127 }

func (p port) junction() int { return int(p >> 2 & 31) }

// tie is a strand as seen from one end: its coins, and the port at the other.
type tie uint16

func newTie(to port, coins int) tie { return tie(coins)<<7 | tie(to) }
func (t tie) to() port              { return port(t & 127) }
func (t tie) coins() int            { return int(t >> 7) }

// piece is the coins of an independent long chain or, negated, of a loop.
type piece int16

// knot is a graph small enough to solve, in a form that is quick to copy and to
// cut: it has no pointers, and a move touches only the strands that it joins.
type knot struct {
	ties      [128]tie  // by port
	ports     [32]uint8 // by junction: the set of its ports in use
	pieces    [maxPieces]piece
	key       uint64 // the sum of the keys of its strands
	junctions uint32 // as a set
	coins     int16
	strands   uint8 // those that end at a junction
	nPieces   uint8
	shorts    uint8 // bit n is set if there is an independent chain of n coins, 1 or 2
}

// newKnot makes a knot of a graph, unless the graph is too large.
func newKnot(g graph) (k knot, fits bool) {
	var nodes []node
	claim := func(n node) port {
		if n == ground {
			return groundPort
		}
		j := slices.Index(nodes, n)
		if j < 0 {
			j, nodes = len(nodes), append(nodes, n)
			k.junctions |= 1 << j
			k.coins++
		}
		j %= maxJunctions
		slot := bits.OnesCount8(k.ports[j]) & 3
		k.ports[j] |= 1 << slot
		return port(4*j + slot)
	}
	for _, s := range g {
		k.coins += int16(s.coins())
		if low, high := s.ends(); low == nowhere {
			k.addPiece(piece(-s.coins()))
		} else {
			k.join(claim(low), claim(high), s.coins())
		}
		// Every junction may yet become a piece.
		if len(nodes) > maxJunctions || len(nodes)+int(k.nPieces) >= maxPieces {
			return k, false
		}
	}
	return k, true
}

func mix(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>32) * 0xbf58476d1ce4e5b9
	return n ^ n>>29
}

func strandKey(a, b port, coins int) uint64 {
	return mix(uint64(coins)<<40 + 1<<a.junction() + 1<<b.junction())
}

func pieceKey(p piece) uint64 { return mix(uint64(uint16(p)) << 40) }

func (k *knot) join(a, b port, coins int) {
	if a == groundPort && b == groundPort {
		k.addChain(coins)
		return
	}
	k.ties[a&127], k.ties[b&127] = newTie(b, coins), newTie(a, coins)
	k.key += strandKey(a, b, coins)
	k.strands++
}

// addChain lets two equal short chains cancel: either player can answer one with the other.
func (k *knot) addChain(coins int) {
	switch {
	case coins > chainFee:
		k.addPiece(piece(coins))
	case k.shorts&(1<<coins) != 0:
		k.dropShort(coins)
		k.coins -= int16(coins)
	default:
		k.shorts |= 1 << coins
		k.key += pieceKey(piece(coins))
	}
}

func (k *knot) dropShort(coins int) {
	k.shorts &^= 1 << coins
	k.key -= pieceKey(piece(coins))
	k.coins -= int16(coins)
}

func (k *knot) addPiece(p piece) {
	k.pieces[k.nPieces] = p
	k.nPieces++
	k.key += pieceKey(p)
}

func (k *knot) dropPiece(i int) {
	k.key -= pieceKey(k.pieces[i])
	k.coins -= int16(k.pieces[i].coins())
	k.nPieces--
	k.pieces[i] = k.pieces[k.nPieces]
}

// forget takes the strand at a port out of the key and the count of strands.
func (k *knot) forget(p port) tie {
	t := k.ties[p&127]
	k.key -= strandKey(p, t.to(), t.coins())
	k.strands--
	return t
}

// open removes the strand at a port, and counts the coins that it gives up.
func (k *knot) open(p port) (gift int) {
	t := k.forget(p)
	near, far := p.junction(), t.to().junction()
	k.ports[near] &^= 1 << (p & 3)
	k.ports[far] &^= 1 << (t.to() & 3)
	gift = t.coins()
	k.coins -= int16(gift)
	if far != near && far != maxJunctions {
		k.settle(far)
	}
	return gift + k.settle(near)
}

// settle dissolves a junction that is down to two strings or one, as graph.settle does, and counts the coins that fall.
func (k *knot) settle(junction int) (fallen int) {
	used := k.ports[junction&31]
	rest := used & (used - 1)
	if rest&(rest-1) != 0 {
		return 0
	}
	k.junctions &^= 1 << (junction & 31)
	first := portAt(junction, used)
	a := k.forget(first)
	switch {
	case rest == 0:
		if far := a.to().junction(); far != maxJunctions {
			k.ports[far] &^= 1 << (a.to() & 3)
			k.settle(far)
		}
		fallen = 1 + a.coins()
		k.coins -= int16(fallen)
	case a.to().junction() == junction:
		k.addPiece(piece(-1 - a.coins()))
	default:
		b := k.forget(portAt(junction, rest))
		k.join(a.to(), b.to(), a.coins()+1+b.coins())
	}
	return fallen
}

// endgameValue values a knot without junctions.
func (k *knot) endgameValue() int {
	e := endgame{ones: int(k.shorts >> 1 & 1), twos: int(k.shorts >> 2)}
	for _, p := range k.pieces[:k.nPieces] {
		e.add(p.coins(), p.fee())
	}
	return e.value()
}

// shortestPieces finds the shortest long chain and the shortest loop, or -1.
func (k *knot) shortestPieces() [2]int {
	chain, loop := -1, -1
	for i, p := range k.pieces[:k.nPieces] {
		if p > 0 && (chain < 0 || p < k.pieces[chain]) {
			chain = i
		} else if p < 0 && (loop < 0 || p > k.pieces[loop]) {
			loop = i
		}
	}
	return [2]int{chain, loop}
}

func (p piece) coins() int { return abs(int(p)) }

func (p piece) fee() int {
	if p < 0 {
		return loopFee
	}
	return chainFee
}
