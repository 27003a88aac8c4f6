package partybot

import (
	"math/bits"

	"snakepit/rules"
	"snakepit/rules/party"
)

const furthestApple = 30

// floor is a board as sets of cells, which a flood spreads through a whole row
// at a time: over twice as fast here as package search, which goes cell by cell.
// It takes edges and portals for walls, and so errs on the safe side.
type floor struct {
	rows         int
	open, wanted party.Cells
}

func (f *floor) look(g *party.Game) {
	f.rows, f.wanted = g.Arena().Rows, *g.Apples()
	for row := range f.rows {
		f.open[row] = (1<<g.Arena().Cols - 1) &^ (g.Walls()[row] | g.Bodies()[row] | g.Closing()[row])
	}
	// A tail's last cells will be gone before anyone is there.
	for _, s := range g.Snakes() {
		growing := s.Length() > s.Body.Len()
		if !s.Alive || growing {
			continue
		}
		for i := max(s.Body.Len()-2, 1); i < s.Body.Len(); i++ {
			if c := s.Body.At(i).Cell; !g.Walls().Has(c) && !g.Closing().Has(c) {
				f.open.Add(c)
			}
		}
	}
	if pickup := g.Pickup(); pickup.Left > 0 {
		f.wanted.Add(pickup.Cell)
	}
}

// spread moves a front on by a step, into cells that are still free, and counts them.
func (f *floor) spread(front, free *party.Cells) (count int) {
	above := uint64(0)
	for row := range f.rows {
		here := front[row]
		next := here<<1 | here>>1 | above
		if row+1 < f.rows {
			next |= front[row+1]
		}
		above = here
		front[row] = next & free[row]
		free[row] &^= next
		count += bits.OnesCount64(front[row])
	}
	return count
}

// explore counts the cells that can be reached from one, no further than enough, and the steps to the nearest apple.
func (f *floor) explore(from rules.Cell, enough int) (room, apple int) {
	var front party.Cells
	free := f.open
	front.Add(from)
	free.Remove(from)
	apple = furthestApple
	for steps, found := 0, 1; found > 0 && (room < enough || steps < apple); steps++ {
		for row := range f.rows {
			if front[row]&f.wanted[row] != 0 {
				apple = min(apple, steps)
			}
		}
		room += found
		found = f.spread(&front, &free)
	}
	return min(room, enough), apple
}

// firstTo counts the cells that a head can reach before any of some others, which move first.
func (f *floor) firstTo(from rules.Cell, theirs party.Cells) (ground int) {
	var mine party.Cells
	free := f.open
	mine.Add(from)
	for {
		f.spread(&theirs, &free)
		found := f.spread(&mine, &free)
		if found == 0 {
			return ground
		}
		ground += found
	}
}
