package lessons

import (
	"context"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/words"
	"snakepit/rules/dots"
)

// Verdict is what a line is worth.
type Verdict struct {
	Best bool // no line is better
	// If one is, these say what is wrong with the line, and how the game would end.
	Fault, Outcome *words.Phrase
}

// Judge weighs an undrawn line for the player, whose turn it is. It leaves the game as it was.
func Judge(ctx context.Context, game *dots.Game, line dots.Line) (Verdict, error) {
	best, err := dotsbot.Analyse(ctx, game.Board(), game.History())
	if err != nil {
		return Verdict{}, err
	}
	after := game.Clone()
	if err := after.Apply(dots.Draw(line)); err != nil {
		return Verdict{}, err
	}
	final := lead(after)
	if !after.Standing().Over() {
		rest, err := dotsbot.Analyse(ctx, after.Board(), after.History())
		if err != nil {
			return Verdict{}, err
		}
		if after.Turn() == Player {
			final += rest.Value
		} else {
			final -= rest.Value
		}
	}
	if final >= lead(game)+best.Value {
		return Verdict{Best: true}, nil
	}
	return Verdict{Fault: fault(effectOf(game, line), effectOf(game, best.Move)), Outcome: outcome(game.Board(), final)}, nil
}

func lead(game *dots.Game) int { return game.Score(Player) - game.Score(Computer) }

// effect is what a line does at once.
type effect struct {
	takes bool
	gives int // the boxes that the computer could then take in a row
}

func effectOf(game *dots.Game, line dots.Line) effect {
	game = game.Clone()
	before := game.Score(Computer)
	_ = game.Apply(dots.Draw(line)) // the line is known to be undrawn
	if game.Turn() == Player {
		return effect{takes: true}
	}
	for side, found := fourthSide(game); found; side, found = fourthSide(game) {
		_ = game.Apply(dots.Draw(side))
	}
	return effect{gives: game.Score(Computer) - before}
}

// fourthSide finds a line that would take a box.
func fourthSide(game *dots.Game) (dots.Line, bool) {
	for box := range game.Board().Boxes() {
		var open []dots.Line
		for _, side := range game.Board().Sides(box) {
			if game.DrawnBy(side) == dots.Nobody {
				open = append(open, side)
			}
		}
		if len(open) == 1 {
			return open[0], true
		}
	}
	return 0, false
}

// fault says what a wrong line does worse than a best one.
func fault(wrong, best effect) *words.Phrase {
	switch {
	case wrong.takes && best.takes:
		return words.Say("Take that one, and you cannot leave the right boxes behind.")
	case wrong.takes:
		return words.Say("Tempting! But then you must open what is left.")
	case best.takes:
		return words.Say("There is a box that you should take first.")
	case wrong.gives == 0 && best.gives == 0:
		return words.Say("Safe for now, but the chains come out the computer's way.")
	case wrong.gives == 0:
		return words.Say("Safe for now, but you need to give something away first.")
	case best.gives == 0:
		return words.Say("That is a third side, and you have a safe line.")
	case wrong.gives > best.gives:
		return words.Count(wrong.gives, "That offers %d box, and fewer will do.", "That offers %d boxes, and fewer will do.")
	case wrong.gives < best.gives:
		return words.Say("A smaller gift, but it costs you more in the end.")
	}
	return words.Say("That gift lets the computer choose who opens the next chain.")
}

func outcome(board dots.Board, lead int) *words.Phrase {
	own := (int(board.Boxes()) + lead) / 2
	switch {
	case lead < 0:
		return words.Say("You would lose %d-%d.", own, own-lead)
	case lead == 0:
		return words.Say("You would only tie.")
	}
	return words.Say("You can do better than %d-%d.", own, own-lead)
}
