package hands

import (
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// surveyor tells whether a snake has shut itself in. It keeps its memory between calls.
type surveyor struct {
	freeIn []int // for each cell, the steps until the tail has left it
	queue  []rules.Cell
}

// hasRoom reports whether the head can go on until the body opens a way out, through gates only as they allow.
func (s *surveyor) hasRoom(g *arcade.Game) bool {
	const visited, toSpare = -1, 4
	level, body := g.Level(), g.Body()
	if len(s.freeIn) != len(level.Tiles) {
		s.freeIn = make([]int, len(level.Tiles))
	}
	clear(s.freeIn)
	freeIn := func(c rules.Cell) *int { return &s.freeIn[c.Row*level.Cols+c.Col] }
	for i := range body.Len() {
		*freeIn(body.At(i).Cell) = body.Len() - i + g.Owed()
	}
	s.queue = append(s.queue[:0], body.At(0).Cell)
	for i := 0; i < len(s.queue); i++ {
		for d := range rules.DirCount {
			to, open := g.Next(s.queue[i], d)
			if !open {
				continue
			}
			switch wait := freeIn(to); {
			case *wait == 0:
				*wait = visited
				s.queue = append(s.queue, to)
			case *wait > 0 && *wait <= 1+i/2: // a winding snake cannot use every cell
				return true
			}
		}
		if len(s.queue) > body.Len()+g.Owed()+toSpare {
			return true
		}
	}
	return false
}
