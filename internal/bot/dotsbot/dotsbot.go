// Package dotsbot is the computer opponent of Dots.
//
// It sees the game as strings and coins: a box is a coin, an undrawn line is a
// string that ties it to its neighbour or to the ground, and whoever cuts a
// coin's last string takes it. A value is always the final lead of the player
// to move, counted over the coins still on the board.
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
	if level > Expert {
		return 0, fmt.Errorf("there is no level %d", level)
	}
	w := newWeb(game.Board(), game.History())
	random := rules.NewRand(seed, rules.LevelHash{}, w.strings)
	if level == Easy {
		return w.carelessLine(&random), nil
	}
	// Control is worth boxes only between two: with more seats, it passes to a third player.
	if level == Medium || game.Options().Seats > 2 {
		return w.greedyLine(&random), nil
	}
	if line, found := w.freeCapture(); found {
		return line, nil
	}
	limits := expertEffort()
	if level == Hard {
		limits = hardEffort()
	}
	verdict, err := judge(ctx, w, limits, &random)
	return verdict.Move, err
}

// Analyse finds a best move and the value of a position with an undrawn line.
// It is exact at least when no more than 24 lines are undrawn, and when only
// chains and loops remain.
func Analyse(ctx context.Context, board dots.Board, drawn []dots.Line) (Analysis, error) {
	if err := errors.Join(board.Check(), checkLines(board, drawn)); err != nil {
		return Analysis{}, err
	}
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	w := newWeb(board, drawn)
	if w.strings == 0 {
		return Analysis{}, rules.ErrOver
	}
	random := rules.NewRand(0, rules.LevelHash{})
	first, captures := w.freeCapture()
	taken := 0
	for line, found := first, captures; found; line, found = w.freeCapture() {
		taken += w.cut(line)
	}
	verdict, err := judge(ctx, w, analysisEffort(), &random)
	if err != nil {
		return Analysis{}, err
	}
	verdict.Value += taken
	if captures {
		verdict.Move = first
	}
	return verdict, nil
}

func checkLines(board dots.Board, lines []dots.Line) error {
	for _, line := range lines {
		if line < 0 || line >= board.Lines() {
			return fmt.Errorf("the board has no line %d", line)
		}
	}
	return nil
}
