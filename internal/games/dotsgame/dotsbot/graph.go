package dotsbot

import (
	"slices"

	"snakepit/rules/dots"
)

// graph is a position with no coin to take, as its strands in sorted order.
type graph []strand

// collapse turns a web with no coin to take into a graph, and finds the best
// line with which to open each strand.
func (w *web) collapse() (graph, map[strand]dots.Line) {
	var g graph
	openers := map[strand]dots.Line{}
	seen := slices.Clone(w.isCut)
	add := func(s strand, p path) {
		g, openers[s] = append(g, s), p.lines[len(p.lines)/2]
		for _, line := range p.lines {
			seen[line] = true
		}
	}
	for line := range w.board.Lines() {
		for _, box := range w.board.Beside(line) {
			if !seen[line] && !w.heldBy(box, 2) {
				p := w.follow(box, line)
				add(newStrand(nodeAt(box), nodeAt(p.end), len(p.lines)-1), p)
			}
		}
	}
	// What no junction and no ground led to is a loop.
	for line := range w.board.Lines() {
		if !seen[line] {
			p := w.follow(w.board.Beside(line)[0], line)
			add(newStrand(nowhere, nowhere, len(p.lines)), p)
		}
	}
	slices.Sort(g)
	return g, openers
}

func nodeAt(box dots.Box) node {
	if box == dots.Outside {
		return ground
	}
	return node(box)
}

// open removes a strand, in place, and counts the coins that it gives up.
func (g graph) open(i int) (rest graph, gift int) {
	opened := g[i]
	low, high := opened.ends()
	rest, gift = g.without(i).settle(low)
	if high != low {
		rest, _ = rest.settle(high)
	}
	return rest, gift + opened.coins()
}

// after is a copy without one strand.
func (g graph) after(move strand) graph {
	rest, _ := slices.Clone(g).open(slices.Index(g, move))
	return rest
}

// coins counts those on the strands and the junctions.
func (g graph) coins() (count int) {
	var seen [ground]bool
	for _, s := range g {
		count += s.coins()
		low, high := s.ends()
		for _, end := range [...]node{low, high} {
			if end < ground && !seen[end] {
				seen[end], count = true, count+1
			}
		}
	}
	return count
}

// settle dissolves a junction that is down to two strings or one. It is down
// to one only after losing a strand that came back to it; then it falls too,
// with the coins on its last strand.
func (g graph) settle(junction node) (rest graph, fallen int) {
	if junction >= ground {
		return g, 0
	}
	var at [4]int
	strings := 0
	for i, s := range g {
		low, high := s.ends()
		if low == junction {
			at[strings], strings = i, strings+1
		}
		if high == junction {
			at[strings], strings = i, strings+1
		}
	}
	a, b := g[at[0]], g[at[1]]
	switch {
	case strings > 2:
		return g, 0
	case strings == 1:
		rest, _ = g.without(at[0]).settle(a.otherEnd(junction))
		return rest, 1 + a.coins()
	case at[0] == at[1]:
		return g.without(at[0]).with(newStrand(nowhere, nowhere, a.coins()+1)), 0
	}
	joined := newStrand(a.otherEnd(junction), b.otherEnd(junction), a.coins()+1+b.coins())
	return g.without(at[1]).without(at[0]).with(joined), 0
}

func (g graph) without(i int) graph { return append(g[:i], g[i+1:]...) }

func (g graph) with(s strand) graph {
	g = append(g, s)
	i := len(g) - 1
	for ; i > 0 && g[i-1] > s; i-- {
		g[i] = g[i-1]
	}
	g[i] = s
	return g
}

// safeMoves counts the strands without coins, which come first.
func (g graph) safeMoves() int {
	n := 0
	for n < len(g) && g[n].isSafe() {
		n++
	}
	return n
}

func (g graph) hasJunction() bool {
	return slices.ContainsFunc(g, func(s strand) bool { return !s.isIndependent() })
}
