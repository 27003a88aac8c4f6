package dotsbot

import (
	"context"
	"errors"
	"slices"

	"snakepit/rules/dots"
)

// Judgement is a verdict on one line of a game.
type Judgement struct {
	Seat       int
	Line, Best dots.Line // the same if the line played is as good as any
	Loss       int       // how much the line lowers its seat's final lead
	Lead       int       // seat 0's final lead with best play, before this line
	Exact      bool      // if not, Best, Loss and Lead are estimates
}

// Review judges every line of a game between two seats. It reports from the
// last line back to the first, each with its index in the game's history.
func Review(ctx context.Context, game *dots.Game, report func(index int, j Judgement)) error {
	if game.Options().Seats != 2 {
		return errors.New("only a game between two seats can be reviewed")
	}
	history := game.History()
	after, err := outlook(ctx, game)
	if err != nil {
		return err
	}
	for index, line := range slices.Backward(history) {
		before, err := replayed(game.Options(), history[:index])
		if err != nil {
			return err
		}
		j, err := outlook(ctx, before)
		if err != nil {
			return err
		}
		j.Line, j.Exact = line, j.Exact && after.Exact
		j.Loss = max(0, (j.Lead-after.Lead)*(1-2*j.Seat))
		if j.Loss == 0 || j.Best == line {
			j.Best, j.Loss = line, 0
		}
		report(index, j)
		after = j
	}
	return nil
}

// outlook judges a position before a line is chosen.
func outlook(ctx context.Context, game *dots.Game) (Judgement, error) {
	j := Judgement{Seat: game.Turn(), Lead: game.Score(0) - game.Score(1), Exact: true}
	if game.Standing().Over() {
		return j, nil
	}
	verdict, err := Analyse(ctx, game.Board(), game.History())
	j.Best, j.Exact = verdict.Move, verdict.Exact
	j.Lead += verdict.Value * (1 - 2*j.Seat)
	return j, err
}

func replayed(options dots.Options, lines []dots.Line) (*dots.Game, error) {
	game, err := dots.New(options)
	for i := 0; i < len(lines) && err == nil; i++ {
		err = game.Apply(dots.Draw(lines[i]))
	}
	return game, err
}
