// Package grid holds what the games of snakes on a grid share: how a program sees and steers them.
package grid

import (
	"fmt"
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/spampede"
)

// How long the first edition stops after a lost life, and after a level or a round.
const (
	FirstCrashRest = 1350 * time.Millisecond
	FirstTallyRest = 2500 * time.Millisecond
)

// Reverse swaps a centipede's ends. Both editions number it alike.
const Reverse = match.Command(spampede.Reverse)

const reverseWord = "reverse"

func directionWord(d rules.Dir) string {
	return [rules.DirCount]string{"up", "right", "down", "left"}[d]
}

// Moves lists the answers that the rules take, whether or not they are wise.
func Moves(game match.Clocked, seat int, reverses bool) (moves []string) {
	if !game.StepIsDue(seat) {
		return nil
	}
	for d := range rules.DirCount {
		if d != game.Heading(seat).Opposite() {
			moves = append(moves, directionWord(d))
		}
	}
	if reverses {
		moves = append(moves, reverseWord)
	}
	return moves
}

// Obey appends the commands for one of the Moves, which "dash" may follow.
func Obey(game match.Clocked, commands []match.Command, seat int, words []string) ([]match.Command, bool) {
	dashes := len(words) == 2 && words[1] == "dash"
	if len(words) != 1 && !dashes {
		return commands, false
	}
	if dash, changes := game.Dash(seat, dashes); changes {
		commands = append(commands, dash)
	}
	if words[0] == reverseWord {
		return append(commands, Reverse), true
	}
	for d := range rules.DirCount {
		if directionWord(d) == words[0] && d != game.Heading(seat) {
			commands = append(commands, game.Turn(seat, d))
		}
	}
	return commands, true
}

// LevelsPlayed names the levels that a run reached, as in "levels 3-5". The stage counts from 0 at its first.
func LevelsPlayed(first, stage int) string {
	if stage == 0 {
		return fmt.Sprintf("level %d", first)
	}
	return fmt.Sprintf("levels %d-%d", first, first+stage)
}
