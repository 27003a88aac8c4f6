package dotsbot

import (
	"context"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// finishAllowance is the positions that Finish visits before it falls back on roughBudget.
const finishAllowance = 15_000_000

// Finish has the expert play a game between two seats to its end, for both, and leaves the game as it was.
// If exact, every one of the lines is proved to be a best one.
func Finish(ctx context.Context, game *dots.Game) (lines []dots.Line, exact bool, err error) {
	expert := judge{ctx: ctx, thinker: newThinker(ctx, expertBudget())}
	w, random := newWeb(game.Board(), game.History()), rules.NewRand(0, rules.LevelHash{})
	exact = true
	for w.strings > 0 {
		line, isFree := w.freeCapture()
		if !isFree {
			expert.thinker.ration(finishAllowance)
			v, err := expert.decide(w.clone(), &random)
			if err != nil {
				return nil, false, err
			}
			line, exact = v.Move, exact && v.Exact
		}
		w.cut(line)
		lines = append(lines, line)
	}
	return lines, exact, nil
}
