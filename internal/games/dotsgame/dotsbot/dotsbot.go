// Package dotsbot is the computer opponent of Dots.
//
// It sees the game as strings and coins: a box is a coin, an undrawn line is a
// string that ties it to its neighbour or to the ground, and whoever cuts a
// coin's last string takes it. A value is always the final lead of the player
// to move, counted over the coins still on the board.
//
// A position has three forms, each smaller and quicker to search than the last:
// a web has every string, a graph joins rows of strings into strands, and a knot
// packs a small graph into arrays. To read the package, start at judge.decide.
package dotsbot

import (
	"context"
	"errors"
	"fmt"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// Level is how well the computer plays.
type Level uint8

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

// Analysis is a verdict on a position between two players.
type Analysis struct {
	Move  dots.Line
	Value int  // the mover's final lead over the boxes still open
	Exact bool // if not, Move and Value are the expert's best guess
}

// Move chooses a line for the seat whose turn it is. The same position, level
// and seed give the same line on any machine. Cancelling ctx returns its error.
func Move(ctx context.Context, game *dots.Game, level Level, seed uint64) (dots.Line, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if game.Standing().Over() {
		return 0, rules.ErrOver
	}
	// Control is worth boxes only between two: with more seats, it passes to a third player.
	if game.Options().Seats > 2 && (level == Hard || level == Expert) {
		level = Medium
	}
	answer, err := answerAs(judge{ctx: ctx}, newWeb(game.Board(), game.History()), level, seed)
	return answer.Move, err
}

func answerAs(j judge, w *web, level Level, seed uint64) (Analysis, error) {
	random := rules.NewRand(seed, rules.LevelHash{}, w.strings)
	switch level {
	case Easy:
		return Analysis{Move: w.carelessLine(&random)}, nil
	case Medium:
		return Analysis{Move: w.greedyLine(&random)}, nil
	case Hard:
	case Expert:
		j.thinker = newThinker(j.ctx, expertBudget())
	default:
		return Analysis{}, fmt.Errorf("there is no level %d", level)
	}
	v, err := j.decide(w, &random)
	return v.Analysis, err
}

// Analyse finds a best move and the value of a position with an undrawn line,
// with nearly twice the expert's effort. It is exact at least when no
// more than 24 lines are undrawn, and when only chains and loops remain.
func Analyse(ctx context.Context, board dots.Board, drawn []dots.Line) (Analysis, error) {
	w, err := openWeb(ctx, board, drawn)
	if err != nil {
		return Analysis{}, err
	}
	random := rules.NewRand(0, rules.LevelHash{})
	v, err := judge{ctx, newThinker(ctx, analysisBudget()), true}.decide(w, &random)
	return v.Analysis, err
}

// AnalyseAs gives the line that Move would between two seats, and the value as
// far as that level sees it. Easy and Medium see none.
func AnalyseAs(ctx context.Context, board dots.Board, drawn []dots.Line, level Level, seed uint64) (Analysis, error) {
	w, err := openWeb(ctx, board, drawn)
	if err != nil {
		return Analysis{}, err
	}
	return answerAs(judge{ctx: ctx, wantsValue: true}, w, level, seed)
}

// openWeb refuses a position that has no move.
func openWeb(ctx context.Context, board dots.Board, drawn []dots.Line) (*web, error) {
	if err := errors.Join(board.Check(), checkLines(board, drawn)); err != nil {
		return nil, err
	}
	w := newWeb(board, drawn)
	if w.strings == 0 {
		return nil, rules.ErrOver
	}
	return w, ctx.Err()
}

func checkLines(board dots.Board, lines []dots.Line) error {
	for _, line := range lines {
		if line < 0 || line >= board.Lines() {
			return fmt.Errorf("the board has no line %d", line)
		}
	}
	return nil
}
