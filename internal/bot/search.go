// Package bot holds the computer players. They count their effort in
// positions, never in time, so a seed plays the same on every machine.
package bot

import (
	"math"
	"slices"

	"snakepit/rules"
)

const never = math.MaxInt32

// search is a breadth-first search of a maze in which bodies move away: a
// cell can be entered from the step on which it comes free. It reuses its
// tables, so it allocates nothing.
type search struct {
	maze   *rules.Maze
	freeAt []int32 // the first step that may enter each cell
	depth  []int32 // steps from the start, or -1
	via    []rules.Dir
	order  []rules.Cell // the cells found, nearest first
	next   int          // how many of them have been expanded
	behind rules.Dir    // the way that the first step cannot go
}

func newSearch(m *rules.Maze) *search {
	return &search{
		maze:   m,
		freeAt: make([]int32, m.Size()),
		depth:  slices.Repeat([]int32{-1}, m.Size()),
		via:    make([]rules.Dir, m.Size()),
		order:  make([]rules.Cell, 0, m.Size()),
	}
}

// block keeps the search out of a cell before the given step.
func (s *search) block(c rules.Cell, until int) {
	i := s.maze.Index(c)
	s.freeAt[i] = max(s.freeAt[i], int32(until))
}

func (s *search) start(from rules.Cell, behind rules.Dir) {
	for _, c := range s.order {
		s.depth[s.maze.Index(c)] = -1
	}
	s.order, s.next, s.behind = append(s.order[:0], from), 0, behind
	s.depth[s.maze.Index(from)] = 0
}

// visit returns the nearest cell not yet visited, the start being the first.
func (s *search) visit() (rules.Cell, bool) {
	if s.next == len(s.order) {
		return rules.Cell{}, false
	}
	at := s.order[s.next]
	s.next++
	depth := s.depth[s.maze.Index(at)] + 1
	for d := range rules.DirCount {
		to, open := s.maze.Next(at, d)
		if !open || (depth == 1 && d == s.behind) {
			continue
		}
		if i := s.maze.Index(to); s.depth[i] < 0 && s.freeAt[i] <= depth {
			s.depth[i], s.via[i] = depth, d
			s.order = append(s.order, to)
		}
	}
	return at, true
}

// pathTo appends the way to a cell that was found, from that cell back to the
// first step: the body that a head would lay down along it.
func (s *search) pathTo(goal rules.Cell, path []rules.Segment) []rules.Segment {
	for at := goal; s.depth[s.maze.Index(at)] > 0; {
		d := s.via[s.maze.Index(at)]
		path = append(path, rules.Segment{Cell: at, Ahead: d, Behind: d.Opposite()})
		at, _ = s.maze.Next(at, d.Opposite())
	}
	return path
}
