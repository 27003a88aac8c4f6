package snakebot

import (
	"snakepit/rules"
	"snakepit/rules/snake"
)

// Foraging is tried up to this much growth in all, and for this many steps.
// A longer snake seldom gets through, and is slow to find that out.
const (
	maxForagedGrowth = 320
	maxTrialSteps    = 4000
)

// move is one step of a plan.
type move struct {
	from    rules.Cell
	heading rules.Dir
}

// perfectPlan wins a Classic game without rivals. Nothing in one is left to
// chance after the start, so what wins on a twin of the game wins the game.
func perfectPlan(o snake.Options) []move {
	if o.Apples*o.Growth <= maxForagedGrowth {
		if plan := rehearse(o, func(twin *snake.Game) steering { return New(twin, 0).forage }); plan != nil {
			return plan
		}
	}
	return rehearse(o, func(twin *snake.Game) steering { return newSweep(twin).heading })
}

type steering func() rules.Dir

// rehearse plays a new game and returns its moves, or nil unless they win.
func rehearse(o snake.Options, steeringFor func(*snake.Game) steering) []move {
	twin, err := snake.New(o)
	if err != nil {
		return nil
	}
	steer := steeringFor(twin)
	var plan []move
	for !twin.Standing().Over() && len(plan) < maxTrialSteps {
		next := move{twin.Players()[0].Body().Head().Cell, steer()}
		plan = append(plan, next)
		if twin.Apply(snake.Turn(0, next.heading)) != nil || twin.Apply(snake.Step) != nil {
			return nil
		}
	}
	if twin.Standing().Outcome != rules.Win {
		return nil
	}
	return plan
}

// sweep goes once round a cycle through every cell of the Classic board, and
// takes each shortcut that skips no apple. The lap begins with the starting
// body and the head only moves on along it, so it never meets its own trail.
type sweep struct {
	game  *snake.Game
	lap   []rules.Cell
	place []int // of each cell in the lap
}

// newSweep lays the cycle up the board, east along the odd rows as the snake
// starts and west along the even ones, and back down the first column.
func newSweep(g *snake.Game) *sweep {
	m := g.Maze()
	s := &sweep{g, make([]rules.Cell, m.Size()), make([]int, m.Size())}
	at := g.Players()[0].Body().Tail().Cell
	for i := range s.lap {
		s.lap[i], s.place[m.Index(at)] = at, i
		eastward := at.Row%2 == 1
		switch {
		case at.Col == 0 && at.Row < m.Rows()-1:
			at.Row++
		case eastward && at.Col < m.Cols()-1:
			at.Col++
		case !eastward && (at.Col > 1 || at.Row == 0):
			at.Col--
		default:
			at.Row--
		}
	}
	return s
}

func (s *sweep) heading() (best rules.Dir) {
	m, head := s.game.Maze(), s.game.Players()[0].Body().Head().Cell
	furthest := s.place[m.Index(head)]
	apple := furthest
	for apple < len(s.lap)-1 && !s.game.Apples().Has(s.lap[apple]) {
		apple++
	}
	for d := range rules.DirCount {
		if to, open := m.Next(head, d); open {
			if place := s.place[m.Index(to)]; place > furthest && place <= apple {
				best, furthest = d, place
			}
		}
	}
	return best
}
