package dotsbot

// maxMoves is the most moves in a knot: four at each junction, and three that are independent.
const maxMoves = 4*maxJunctions + 3

// moveQueue sorts the numbers of moves by rank, lowest first.
type moveQueue struct {
	entries [maxMoves]int32
	length  int
}

func (q *moveQueue) add(move, rank int) {
	entry, at := int32(rank<<8|move), q.length
	for ; at > 0 && q.entries[at-1] > entry; at-- {
		q.entries[at] = q.entries[at-1]
	}
	q.entries[at] = entry
	q.length++
}

func (q *moveQueue) at(turn int) int { return int(q.entries[turn] & 255) }
