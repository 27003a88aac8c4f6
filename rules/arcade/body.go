package arcade

import (
	"slices"

	"snakepit/rules"
)

// link is a rules.Segment, packed.
type link struct {
	at            spot
	ahead, behind rules.Dir
}

func (l link) segment() rules.Segment {
	return rules.Segment{Cell: l.at.cell(), Ahead: l.ahead, Behind: l.behind}
}

// reverseLinks swaps the ends of links that run from tail to head.
func reverseLinks(links []link) {
	slices.Reverse(links)
	for i := range links {
		links[i].ahead, links[i].behind = links[i].behind, links[i].ahead
	}
	head := &links[len(links)-1]
	head.ahead = head.behind.Opposite()
}

// Body is where the player's snake or centipede lies.
type Body struct {
	links    []link // from links[tail], the tail, to the head
	tail     int
	hasTrail bool // links[tail-1] is what the tail has just left
	cells    Cells
}

// Len counts the segments.
func (b *Body) Len() int { return len(b.links) - b.tail }

// At returns a segment, counting from 0 at the head.
func (b *Body) At(i int) rules.Segment { return b.links[len(b.links)-1-i].segment() }

// Trail is the segment that the tail left in the last step, if it left one.
func (b *Body) Trail() (rules.Segment, bool) {
	if !b.hasTrail {
		return rules.Segment{}, false
	}
	return b.links[b.tail-1].segment(), true
}

// Covers reports whether the body lies on a cell.
func (b *Body) Covers(c rules.Cell) bool { return b.cells.Has(c) }

func (b *Body) head() *link { return &b.links[len(b.links)-1] }

func (b *Body) place(at spot, heading rules.Dir) {
	*b = Body{links: append(b.links[:0], link{at, heading, heading.Opposite()})}
	b.cells.add(at)
}

// advance adds a head. Retract first, so that the head may take the tail's cell.
func (b *Body) advance(to spot, d rules.Dir) {
	b.head().ahead = d
	if len(b.links) == cap(b.links) && b.tail > len(b.links)/2 {
		// Slide the body and its trail to the front, and so reuse the memory.
		b.links = append(b.links[:0], b.links[b.tail-1:]...)
		b.tail = 1
	}
	b.links = append(b.links, link{to, d, d.Opposite()})
	b.cells.add(to)
}

func (b *Body) retract() {
	b.cells.remove(b.links[b.tail].at)
	b.tail++
	b.hasTrail = true
}

func (b *Body) reverse() {
	reverseLinks(b.links[b.tail:])
	b.hasTrail = false
}
