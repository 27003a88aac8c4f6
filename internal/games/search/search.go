// Package search is the computer players' breadth-first search.
package search

import (
	"math"
	"slices"

	"snakepit/rules"
)

// Forever blocks a cell for good.
const Forever = math.MaxInt32

// Ways is a set of directions.
type Ways uint8

// AnyWay has all four.
const AnyWay Ways = 1<<rules.DirCount - 1

// Only has one direction.
func Only(d rules.Dir) Ways { return 1 << d }

// AllBut has the other three.
func AllBut(d rules.Dir) Ways { return AnyWay &^ Only(d) }

// Search explores a board on which bodies move away: a cell can be entered
// from the step on which it comes free. It allocates only when it is made.
type Search struct {
	cols   int
	nodes  []node
	freeAt []int32 // the first step that may enter each cell
	found  []int32 // nearest first
	ways   Ways    // that the first step may go
}

type node struct {
	cell   rules.Cell
	links  [rules.DirCount]int32 // a way that is closed leads back to this node
	steps  int32                 // from the start, or -1
	parent int32
	via    rules.Dir
}

// New makes a search of a board, given where each step leads and whether it is open.
func New(rows, cols int, next func(rules.Cell, rules.Dir) (rules.Cell, bool)) *Search {
	size := rows * cols
	s := &Search{cols: cols, nodes: make([]node, size), freeAt: make([]int32, size), found: make([]int32, 0, size)}
	for i := range s.nodes {
		n := &s.nodes[i]
		n.cell = rules.Cell{Row: i / cols, Col: i % cols}
		n.steps = -1
		for d := range rules.DirCount {
			to, open := next(n.cell, d)
			if !open {
				to = n.cell
			}
			n.links[d] = s.index(to)
		}
	}
	return s
}

func (s *Search) index(c rules.Cell) int32 { return int32(c.Row*s.cols + c.Col) }

// Unblock frees every cell.
func (s *Search) Unblock() { clear(s.freeAt) }

// Block keeps the search out of a cell before the given step.
func (s *Search) Block(c rules.Cell, until int) {
	i := s.index(c)
	s.freeAt[i] = max(s.freeAt[i], int32(until))
}

// FreeAt is the first step that may enter a cell, or 0 if it was never blocked.
func (s *Search) FreeAt(c rules.Cell) int { return int(s.freeAt[s.index(c)]) }

// Start sets where the search begins, and the ways that its first step may go.
func (s *Search) Start(from rules.Cell, ways Ways) {
	for _, i := range s.found {
		s.nodes[i].steps = -1
	}
	s.found = append(s.found[:0], s.index(from))
	s.nodes[s.index(from)].steps = 0
	s.ways = ways
}

// Reached yields each cell beyond the start and the steps to it, nearest first. Range over it once for each Start.
func (s *Search) Reached(yield func(rules.Cell, int) bool) {
	nodes, freeAt, ways := s.nodes, s.freeAt, s.ways
	for next := 0; next < len(s.found); next++ {
		at := s.found[next]
		from := &nodes[at]
		if next > 0 && !yield(from.cell, int(from.steps)) {
			return
		}
		steps := from.steps + 1
		for d, i := range &from.links {
			if to := &nodes[i]; to.steps < 0 && freeAt[i] <= steps && ways&Only(rules.Dir(d)) != 0 {
				to.steps, to.parent, to.via = steps, at, rules.Dir(d)
				s.found = append(s.found, i)
			}
		}
		ways = AnyWay
	}
}

// PathTo appends the way to a cell that was reached, from that cell back to the
// first step: the body that a head would lay down along it.
func (s *Search) PathTo(goal rules.Cell, path []rules.Segment) []rules.Segment {
	for n := &s.nodes[s.index(goal)]; n.steps > 0; n = &s.nodes[n.parent] {
		path = append(path, rules.Segment{Cell: n.cell, Ahead: n.via, Behind: n.via.Opposite()})
	}
	return path
}

// Flood is a search, kept so that it can be shown.
type Flood struct {
	Rings [][]rules.Cell // the cells at each distance from the start, from 1
	Path  []rules.Cell   // from the first step to the goal; empty if there is no way
}

// FloodTo searches from the start to the nearest goal.
func (s *Search) FloodTo(isGoal func(rules.Cell) bool) (flood Flood) {
	for c, steps := range s.Reached {
		if steps > len(flood.Rings) {
			flood.Rings = append(flood.Rings, nil)
		}
		flood.Rings[steps-1] = append(flood.Rings[steps-1], c)
		if isGoal(c) {
			for _, segment := range slices.Backward(s.PathTo(c, nil)) {
				flood.Path = append(flood.Path, segment.Cell)
			}
			break
		}
	}
	return flood
}
