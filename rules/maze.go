package rules

// Maze answers where a step leads, with walls, wrapping edges and portals
// worked out in advance. Every link can be walked in both directions.
type Maze struct {
	rows, cols int
	links      [][DirCount]link
}

type link struct {
	row, col int16
	open     bool
}

// NewMaze links a level's cells. A step off one edge comes in at the other,
// and a step into a portal comes out just beyond its twin.
func NewMaze(l *Level) *Maze {
	twins := map[Cell]Cell{}
	portals := l.Find(Tile.IsPortal)
	for _, a := range portals {
		for _, b := range portals {
			if a != b && l.At(a) == l.At(b) {
				twins[a] = b
			}
		}
	}
	wrapped := func(c Cell, d Dir) Cell {
		c = c.Toward(d)
		return Cell{(c.Row + l.Rows) % l.Rows, (c.Col + l.Cols) % l.Cols}
	}
	return linkCells(l.Rows, l.Cols, func(from Cell, d Dir) (Cell, bool) {
		to := wrapped(from, d)
		for hops := 0; l.At(to).IsPortal(); hops++ {
			twin, paired := twins[to]
			if !paired || hops > len(portals) {
				return to, false
			}
			to = wrapped(twin, d)
		}
		// A step that comes back to its own cell would bite the neck.
		return to, l.At(to) != Wall && to != from
	})
}

// NewRoom links an empty board whose walls lie just outside it.
func NewRoom(rows, cols int) *Maze {
	return linkCells(rows, cols, func(from Cell, d Dir) (Cell, bool) {
		to := from.Toward(d)
		return to, to.Row >= 0 && to.Row < rows && to.Col >= 0 && to.Col < cols
	})
}

func linkCells(rows, cols int, step func(Cell, Dir) (Cell, bool)) *Maze {
	m := &Maze{rows, cols, make([][DirCount]link, rows*cols)}
	for i := range m.links {
		for d := range DirCount {
			to, open := step(m.Cell(i), d)
			m.links[i][d] = link{int16(to.Row), int16(to.Col), open}
		}
	}
	return m
}

// Rows is the height in cells.
func (m *Maze) Rows() int { return m.rows }

// Cols is the width in cells.
func (m *Maze) Cols() int { return m.cols }

// Size counts the cells, walls included.
func (m *Maze) Size() int { return len(m.links) }

// Index numbers a cell in reading order, for tables of Size entries.
func (m *Maze) Index(c Cell) int { return c.Row*m.cols + c.Col }

// Cell is the inverse of Index.
func (m *Maze) Cell(index int) Cell { return Cell{index / m.cols, index % m.cols} }

// Next is where a step leads, and whether a body can be there.
func (m *Maze) Next(from Cell, d Dir) (Cell, bool) {
	to := m.links[m.Index(from)][d]
	return Cell{int(to.row), int(to.col)}, to.open
}

// Reachable is the set of cells that some walk from start visits.
func (m *Maze) Reachable(start Cell) *CellSet {
	seen := NewCellSet(m)
	seen.Add(start)
	for i := 0; i < seen.Len(); i++ {
		for d := range DirCount {
			if to, open := m.Next(seen.At(i), d); open {
				seen.Add(to)
			}
		}
	}
	return seen
}
