package rules

// Segment is one cell of a body. It remembers its links, because across a
// portal or a wrapping edge its neighbours are not the cells beside it.
type Segment struct {
	Cell
	Ahead  Dir // toward the head
	Behind Dir // toward the tail
}

// Body is a snake or centipede: a double-ended queue of segments in a ring.
// Moving and reversing cost the same at any length.
type Body struct {
	ring     []Segment
	first    int
	length   int
	reversed bool // the head is the ring's last segment, not its first
	trail    Segment
	hasTrail bool
}

// NewBody makes a body of one segment that can grow to fill a maze.
func NewBody(m *Maze, head Cell, heading Dir) *Body {
	size := 1
	for size <= m.Size() {
		size *= 2
	}
	b := &Body{ring: make([]Segment, size), length: 1}
	b.ring[0] = Segment{head, heading, heading.Opposite()}
	return b
}

// Len counts the segments.
func (b *Body) Len() int { return b.length }

// At returns a segment, counting from 0 at the head.
func (b *Body) At(i int) Segment { return b.oriented(*b.slot(i)) }

// Head is the first segment.
func (b *Body) Head() Segment { return b.At(0) }

// Tail is the last segment.
func (b *Body) Tail() Segment { return b.At(b.length - 1) }

// Trail is the segment that the tail left since the head last advanced, if any.
func (b *Body) Trail() (Segment, bool) { return b.trail, b.hasTrail }

// Advance adds a head at a cell, entered by heading d.
func (b *Body) Advance(to Cell, d Dir) {
	neck := b.Head()
	neck.Ahead = d
	*b.slot(0) = b.oriented(neck)
	if !b.reversed {
		b.first--
	}
	b.length++
	*b.slot(0) = b.oriented(Segment{to, d, d.Opposite()})
	b.hasTrail = false
}

// Retract removes the tail and returns the cell it left.
func (b *Body) Retract() Cell {
	b.trail, b.hasTrail = b.Tail(), true
	if b.reversed {
		b.first++
	}
	b.length--
	return b.trail.Cell
}

// Reverse swaps head and tail. The new head points away from its neighbour.
func (b *Body) Reverse() {
	b.reversed = !b.reversed
	b.hasTrail = false
	head := b.Head()
	head.Ahead = head.Behind.Opposite()
	*b.slot(0) = b.oriented(head)
}

func (b *Body) slot(i int) *Segment {
	if b.reversed {
		i = b.length - 1 - i
	}
	return &b.ring[(b.first+i)&(len(b.ring)-1)]
}

// oriented converts between a segment as stored and as seen from the head.
func (b *Body) oriented(s Segment) Segment {
	if b.reversed {
		s.Ahead, s.Behind = s.Behind, s.Ahead
	}
	return s
}
