package party

import (
	"iter"
	"math/bits"

	"snakepit/rules"
)

// Cells is a set of cells: a word for each row, with a bit for each column.
type Cells [34]uint64

// Has reports whether a cell of the board is in the set.
func (s *Cells) Has(c rules.Cell) bool { return s[c.Row]>>c.Col&1 != 0 }

// Add puts a cell in the set.
func (s *Cells) Add(c rules.Cell) { s[c.Row] |= 1 << c.Col }

// Remove takes a cell out.
func (s *Cells) Remove(c rules.Cell) { s[c.Row] &^= 1 << c.Col }

// Len counts the cells.
func (s *Cells) Len() (count int) {
	for _, row := range s {
		count += bits.OnesCount64(row)
	}
	return count
}

// All visits the cells in reading order.
func (s *Cells) All() iter.Seq[rules.Cell] {
	return func(yield func(rules.Cell) bool) {
		for row, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(rules.Cell{Row: row, Col: bits.TrailingZeros64(word)}) {
					return
				}
			}
		}
	}
}
