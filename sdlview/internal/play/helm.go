package play

import (
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// How many cells a snake looks to each side. Portals can make a line endless.
const sight = 64

// TakeHelm serves a player who steers with one or two switches. It tells the stage where their
// snake is, and which turn looks better. The seat is -1 if the switches have none.
func TakeHelm(st *ui.Stage, r *runner.Runner, seat int, board Board) {
	if seat >= 0 && r.Steerer(seat) != nil && r.Match.Clocked.Alive(seat) {
		SteerFrom(st, r.Match, headOf(r.Match.Game, seat), r.Steerer(seat).Last(), board)
	}
	st.Needs.Helm.Waiting = r.State() <= runner.Waiting || r.State() == runner.Resting
}

// SteerFrom is TakeHelm given the head, for a guest in a room, whose snake is drawn ahead of its match.
func SteerFrom(st *ui.Stage, m *match.Match, head rules.Cell, heading rules.Dir, board Board) {
	if st.Steering() == settings.FourWays {
		return
	}
	cells := board.Layout().Cells
	rows, cols, reverses := shapeOf(m.Game)
	size := min(cells.W/cols, cells.H/rows)
	cells = cells.Centred(cols*size, rows*size)
	left, right := worth(m.Game, head, heading.Left()), worth(m.Game, head, heading.Right())
	better := heading.Right()
	if left > right {
		better = heading.Left()
	}
	st.Needs.Helm = ui.Helm{
		Head:    gfx.R(cells.X+head.Col*size, cells.Y+head.Row*size, size, size),
		Heading: heading, Better: better, Reverses: reverses && left+right == 0,
	}
}

// worth judges a turn by what a player can see at a glance: food in a straight line, the nearer the better, or else room.
// It plans nothing, so that the play is still theirs.
func worth(game match.Game, from rules.Cell, d rules.Dir) int {
	for steps := range sight {
		to, open, food := step(game, from, d)
		switch {
		case !open:
			return steps
		case food:
			return 2*sight - steps
		}
		from = to
	}
	return sight
}

// step looks one cell on, in any of the games.
func step(game match.Game, from rules.Cell, d rules.Dir) (to rules.Cell, open, food bool) {
	switch g := game.(type) {
	case *arcade.Game:
		to, open = g.Next(from, d)
		return to, open && !g.Body().Covers(to), open && g.Food().Has(to)
	case *party.Game:
		to, open = g.Next(from, d)
		return to, open && !g.Walls().Has(to) && !g.Bodies().Has(to), open && g.Apples().Has(to)
	case *snake.Game:
		to, open = g.Maze().Next(from, d)
		for _, player := range g.Players() {
			open = open && !covers(player.Body(), to)
		}
		return to, open, open && g.Apples().Has(to)
	case *spampede.Game:
		to, open = g.Maze().Next(from, d)
		return to, open && !covers(g.Body(), to), open && g.Spam().Has(to)
	}
	return from, false, false
}

func covers(body *rules.Body, c rules.Cell) bool {
	for i := range body.Len() {
		if body.At(i).Cell == c {
			return true
		}
	}
	return false
}

func headOf(game match.Game, seat int) rules.Cell {
	switch g := game.(type) {
	case *arcade.Game:
		return g.Body().At(0).Cell
	case *party.Game:
		return g.Snakes()[seat].Body.At(0).Cell
	case *snake.Game:
		return g.Players()[seat].Body().Head().Cell
	case *spampede.Game:
		return g.Body().Head().Cell
	}
	return rules.Cell{}
}

func shapeOf(game match.Game) (rows, cols int, reverses bool) {
	switch g := game.(type) {
	case *arcade.Game:
		return g.Level().Rows, g.Level().Cols, g.Options().Game == rules.ForSpampede
	case *party.Game:
		return g.Arena().Rows, g.Arena().Cols, false
	case *snake.Game:
		return g.Maze().Rows(), g.Maze().Cols(), false
	case *spampede.Game:
		return g.Maze().Rows(), g.Maze().Cols(), true
	}
	return 1, 1, false
}
