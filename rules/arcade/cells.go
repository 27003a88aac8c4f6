package arcade

import (
	"iter"
	"math/bits"

	"snakepit/rules"
)

// The largest board. A row of cells is one word of bits.
const (
	maxRows = 34
	maxCols = 64
)

// spot is a cell, packed so that a game is small enough to copy millions of times.
type spot int16

const nowhere spot = -1

func spotOf(c rules.Cell) spot { return spot(c.Row*maxCols + c.Col) }

func (s spot) cell() rules.Cell { return rules.Cell{Row: int(s >> 6), Col: int(s & 63)} }

// Cells is a set of cells. It is a value: it can be copied, compared, and used as a key.
type Cells struct{ rows [maxRows]uint64 }

func (c *Cells) has(s spot) bool { return c.rows[s>>6]>>(s&63)&1 != 0 }
func (c *Cells) add(s spot)      { c.rows[s>>6] |= 1 << (s & 63) }
func (c *Cells) remove(s spot)   { c.rows[s>>6] &^= 1 << (s & 63) }

// take removes a cell, and reports whether it was there.
func (c *Cells) take(s spot) bool {
	had := c.has(s)
	c.remove(s)
	return had
}

// and is the cells that are in both sets.
func (c *Cells) and(other *Cells) (both Cells) {
	for i, row := range &c.rows {
		both.rows[i] = row & other.rows[i]
	}
	return both
}

// Has reports whether a cell of the board is in the set.
func (c *Cells) Has(at rules.Cell) bool { return c.has(spotOf(at)) }

// Len counts the cells.
func (c *Cells) Len() (count int) {
	for _, row := range &c.rows {
		count += bits.OnesCount64(row)
	}
	return count
}

// All visits the cells in reading order.
func (c *Cells) All() iter.Seq[rules.Cell] {
	return func(yield func(rules.Cell) bool) {
		for row, word := range &c.rows {
			for ; word != 0; word &= word - 1 {
				if !yield(rules.Cell{Row: row, Col: bits.TrailingZeros64(word)}) {
					return
				}
			}
		}
	}
}

func cellsOf(list []rules.Cell) (set Cells) {
	for _, c := range list {
		set.add(spotOf(c))
	}
	return set
}

// Area is a rectangle of cells. The zero Area is empty.
type Area struct {
	Corner     rules.Cell // the top left
	Rows, Cols int
}

// cell is the ith of the area's cells, in reading order.
func (a Area) cell(i int) rules.Cell {
	return rules.Cell{Row: a.Corner.Row + i/a.Cols, Col: a.Corner.Col + i%a.Cols}
}

// Has reports whether a cell is inside.
func (a Area) Has(c rules.Cell) bool {
	return c.Row >= a.Corner.Row && c.Row < a.Corner.Row+a.Rows && c.Col >= a.Corner.Col && c.Col < a.Corner.Col+a.Cols
}
