package dotsbot

import (
	"context"
	"errors"
	"math"
	"slices"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// Judgement is a verdict on one line of a game.
type Judgement struct {
	Seat       int
	Line, Best dots.Line // the same if the line played is as good as any
	Loss       int       // how much the line lowers its seat's final lead
	Lead       int       // seat 0's final lead with best play, before this line
	Exact      bool      // if not, Best, Loss and Lead are estimates
	Rough      bool      // an estimate made in haste, since the review's allowance was spent
}

const (
	// fullReviewBoxes is the largest board on which every line gets the expert's whole budget.
	fullReviewBoxes = 64
	// reviewAllowance is the positions that a larger board's review visits before it turns rough.
	// They go to the end of the game, where they can prove something.
	reviewAllowance = 40_000_000
)

// Review judges every line of a game between two seats. It reports from the
// last line back to the first, each with its index in the game's history.
func Review(ctx context.Context, game *dots.Game, report func(index int, j Judgement)) error {
	allowance := reviewAllowance
	if game.Board().Boxes() <= fullReviewBoxes {
		allowance = math.MaxInt
	}
	return reviewWithin(ctx, game, allowance, report)
}

func reviewWithin(ctx context.Context, game *dots.Game, allowance int, report func(index int, j Judgement)) error {
	if game.Options().Seats != 2 {
		return errors.New("only a game between two seats can be reviewed")
	}
	history := game.History()
	// One thinker serves throughout: each position leads to those already solved.
	reviewer := judge{ctx, newThinker(ctx, expertBudget()), true}
	after, err := reviewer.outlook(game)
	if err != nil {
		return err
	}
	for index, line := range slices.Backward(history) {
		position, err := replayed(game.Options(), history[:index])
		if err != nil {
			return err
		}
		rationed := reviewer.thinker.ration(allowance)
		before, err := reviewer.outlook(position)
		if err != nil {
			return err
		}
		j := Judgement{Seat: position.Turn(), Line: line, Best: line, Lead: before.Value, Exact: before.Exact && after.Exact}
		j.Rough = rationed && !j.Exact
		loss := (before.Value - after.Value) * signOf(j.Seat)
		// Two estimates may differ by chance, so blame needs a clear drop and a cause.
		isClear := loss > estimateNoise && (before.reasoned || !newWeb(game.Board(), history[:index]).isSafe(line))
		if before.Move != line && (j.Exact && loss > 0 || isClear) {
			j.Best, j.Loss = before.Move, loss
		}
		report(index, j)
		after = before
	}
	return nil
}

// estimateNoise is how far two estimates of one position may differ by chance, in boxes.
const estimateNoise = 2

// outlook judges a position, with seat 0's final lead as its value.
func (j judge) outlook(game *dots.Game) (verdict, error) {
	random := rules.NewRand(0, rules.LevelHash{})
	v, err := j.decide(newWeb(game.Board(), game.History()), &random)
	v.Value = game.Score(0) - game.Score(1) + v.Value*signOf(game.Turn())
	return v, err
}

// signOf turns seat 0's lead into a seat's own, and back.
func signOf(seat int) int { return 1 - 2*seat }

func replayed(options dots.Options, lines []dots.Line) (*dots.Game, error) {
	game, err := dots.New(options)
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		if err := game.Apply(dots.Draw(line)); err != nil {
			return nil, err
		}
	}
	return game, nil
}
