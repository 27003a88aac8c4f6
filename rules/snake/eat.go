package snake

import (
	"errors"

	"snakepit/rules"
)

const applesPerWidth = 3

var errNoApple = errors.New("there is no apple to eat there")

// eat gives a seat the apple on a cell.
func (g *Game) eat(seat int, at rules.Cell) error {
	if !g.apples.Remove(at) {
		return errNoApple
	}
	s := g.players[seat]
	points := 10 * nearestSpeed(g.interval) * g.growth
	if s.doubled > 0 {
		points *= 2
	}
	s.score += points
	s.owed += g.growth
	s.eaten++
	g.events = append(g.events, Event{Kind: Ate, Seat: seat, Cell: at, Points: points})
	g.offerBonus(s)
	return nil
}

// Footprint gives the corners of the square that a seat's snake covers around
// a cell of its spine. Without the wide option that is the cell itself.
func (g *Game) Footprint(seat int, spine rules.Cell) (first, last rules.Cell) {
	if !g.options.Wide || g.options.Mode != Classic {
		return spine, spine
	}
	width := min(1+g.players[seat].eaten/applesPerWidth, 3)
	before, after := (width-1)/2, width/2
	first = rules.Cell{Row: max(spine.Row-before, 0), Col: max(spine.Col-before, 0)}
	last = rules.Cell{Row: min(spine.Row+after, classicSize-1), Col: min(spine.Col+after, classicSize-1)}
	return first, last
}
