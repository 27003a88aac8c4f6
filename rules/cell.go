// Package rules holds what the games share: cells, directions, levels, the
// body of a snake or centipede, and the seeded generator.
//
// It and the packages under it are pure: no clock, files, SDL or global
// randomness. The same options and commands always give the same game.
package rules

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// Dir is a heading. The values are stored in replays.
type Dir uint8

// The headings, clockwise.
const (
	North Dir = iota
	East
	South
	West
)

// DirCount is the number of headings, so that `range DirCount` visits each.
const DirCount Dir = 4

// Opposite is the way back.
func (d Dir) Opposite() Dir { return (d + 2) % DirCount }

// Right is a quarter turn clockwise.
func (d Dir) Right() Dir { return (d + 1) % DirCount }

// Left is a quarter turn anticlockwise.
func (d Dir) Left() Dir { return (d + 3) % DirCount }

// Toward is the cell beside c, whether or not a board has it.
func (c Cell) Toward(d Dir) Cell {
	switch d {
	case North:
		c.Row--
	case East:
		c.Col++
	case South:
		c.Row++
	case West:
		c.Col--
	}
	return c
}

// Distance counts the steps to another cell on an empty board.
func (c Cell) Distance(to Cell) int {
	return max(c.Row-to.Row, to.Row-c.Row) + max(c.Col-to.Col, to.Col-c.Col)
}
