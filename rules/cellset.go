package rules

// CellSet is a set of a maze's cells. Adding, removing and picking one at
// random take constant time, and its order depends only on its history.
type CellSet struct {
	maze  *Maze
	cells []Cell
	place []int32 // for each cell of the maze, its place in cells plus one
}

// NewCellSet makes an empty set.
func NewCellSet(m *Maze) *CellSet {
	return &CellSet{m, make([]Cell, 0, m.Size()), make([]int32, m.Size())}
}

// Len counts the cells.
func (s *CellSet) Len() int { return len(s.cells) }

// At returns the ith cell.
func (s *CellSet) At(i int) Cell { return s.cells[i] }

// Has reports whether a cell of the maze is in the set.
func (s *CellSet) Has(c Cell) bool { return s.place[s.maze.Index(c)] != 0 }

// Add puts a cell in the set, unless it is there.
func (s *CellSet) Add(c Cell) {
	if !s.Has(c) {
		s.cells = append(s.cells, c)
		s.place[s.maze.Index(c)] = int32(len(s.cells))
	}
}

// Remove takes a cell out and reports whether it was there.
func (s *CellSet) Remove(c Cell) bool {
	place := s.place[s.maze.Index(c)]
	if place == 0 {
		return false
	}
	// The last cell fills the gap.
	last := s.cells[len(s.cells)-1]
	s.cells[place-1] = last
	s.place[s.maze.Index(last)] = place
	s.cells = s.cells[:len(s.cells)-1]
	s.place[s.maze.Index(c)] = 0
	return true
}

// Take removes and returns a random cell, unless the set is empty.
func (s *CellSet) Take(r *Rand) (Cell, bool) {
	if len(s.cells) == 0 {
		return Cell{}, false
	}
	c := s.cells[r.Intn(len(s.cells))]
	return c, s.Remove(c)
}
