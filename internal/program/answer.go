package program

import (
	"fmt"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/dots"
	"snakepit/rules/spampede"
)

const reverseWord = "reverse"

func directionWord(d rules.Dir) string {
	return [rules.DirCount]string{"up", "right", "down", "left"}[d]
}

// legalMoves lists the answers that the rules take, whether or not they are wise.
func legalMoves(m *match.Match, seat int) (moves []string) {
	if game, isDots := m.Game.(*dots.Game); isDots {
		for line := range game.Board().Lines() {
			if game.DrawnBy(line) == dots.Nobody {
				moves = append(moves, game.Board().Name(line))
			}
		}
		return moves
	}
	for d := range rules.DirCount {
		if d != m.Clocked.Heading(seat).Opposite() {
			moves = append(moves, directionWord(d))
		}
	}
	if m.Setup.Kind().Game == match.Spampede {
		moves = append(moves, reverseWord)
	}
	return moves
}

// obey appends the commands that an answer stands for, or says what is wrong with it.
func obey(commands []match.Command, answer string, legal []string, m *match.Match, seat int) ([]match.Command, error) {
	words := strings.Fields(strings.ToLower(strings.TrimPrefix(answer, "\ufeff")))
	dashes := m.Clocked != nil && len(words) == 2 && words[1] == "dash"
	if (len(words) != 1 && !dashes) || !slices.Contains(legal, words[0]) {
		const shown = 5
		examples := strings.Join(legal[:min(len(legal), shown)], " ")
		if len(legal) > shown {
			examples += " and so on"
		}
		return commands, fmt.Errorf("it answered %.40q, which is not one of its moves (%s); anything else must go to stderr", answer, examples)
	}
	if game, isDots := m.Game.(*dots.Game); isDots {
		line, err := game.Board().Parse(words[0])
		return append(commands, match.Command(dots.Draw(line))), err
	}
	if dash, changes := m.Clocked.Dash(seat, dashes); changes {
		commands = append(commands, dash)
	}
	if words[0] == reverseWord {
		return append(commands, match.Command(spampede.Reverse)), nil // both editions number it alike
	}
	for d := range rules.DirCount {
		if directionWord(d) == words[0] && d != m.Clocked.Heading(seat) {
			commands = append(commands, m.Clocked.Turn(seat, d))
		}
	}
	return commands, nil
}
