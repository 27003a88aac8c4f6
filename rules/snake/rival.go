package snake

import "snakepit/rules"

// A rival that could go straight on tries a turn first, one step in this many.
const rivalWhim = 5

// wander moves a rival to a free cell, or swaps its ends if there is none.
// Replays depend on every draw from the generator here.
func (g *Game) wander(rival *Snake) {
	head := rival.body.Head()
	ways := [...]rules.Dir{head.Ahead, head.Ahead.Left(), head.Ahead.Right()}
	if g.random.Intn(2) == 0 {
		ways[1], ways[2] = ways[2], ways[1]
	}
	if g.random.Intn(rivalWhim) == 0 {
		ways[0], ways[1] = ways[1], ways[0]
	}
	for _, d := range ways {
		if to, open := g.maze.Next(head.Cell, d); open && !g.isOccupied(to) {
			rival.heading = d
			g.move(rival, to)
			return
		}
	}
	rival.body.Reverse()
	rival.heading = rival.body.Head().Ahead
}
