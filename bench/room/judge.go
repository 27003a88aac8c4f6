//go:build linux

package main

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/party"
)

// move is one step of a snake.
type move struct {
	from rules.Cell
	way  rules.Dir
}

// tally counts what became of turns.
type tally struct {
	Landed int
	Missed int // the host's snake went another way, at the cell or before it
	Bumped int // likewise, because its shield had stopped it on the way
	Died   int // it was on its way as the screen showed, but died first, or the heat ended
}

func (t *tally) add(other tally) {
	t.Landed += other.Landed
	t.Missed += other.Missed
	t.Bumped += other.Bumped
	t.Died += other.Died
}

// judge checks that the host's snake takes the routes that its player saw. Each route ends in a turn.
type judge struct {
	game    *party.Game
	seat    int
	tally   *tally
	open    [][]move // the steps that are left of each route that is not yet judged
	next    move     // the step that the snake will take if it does not turn
	stepDue bool
}

func newJudge(game *party.Game, seat int, t *tally) *judge {
	j := &judge{game: game, seat: seat, tally: t}
	j.noteSnake()
	return j
}

func (j *judge) expect(route []move) { j.open = append(j.open, route) }

func (j *judge) noteSnake() {
	snake := j.game.Snakes()[j.seat]
	j.next, j.stepDue = move{snake.Body.Head().Cell, snake.Heading}, j.game.StepIsDue(j.seat)
}

// hear follows a command that the game has just carried out.
func (j *judge) hear(c match.Command) {
	defer j.noteSnake()
	if c != match.Tick {
		return
	}
	snake := j.game.Snakes()[j.seat]
	var open [][]move
	for _, route := range j.open {
		switch {
		case j.stepDue && route[0] != j.next:
			j.tally.Missed++
		case j.stepDue && len(route) == 1:
			j.tally.Landed++
		case !snake.Alive || j.game.Phase() != party.Running:
			j.tally.Died++
		case !j.stepDue:
			open = append(open, route)
		case !snake.Stepped:
			j.tally.Bumped++
		default:
			open = append(open, route[1:])
		}
	}
	j.open = open
}
