package match

import (
	"context"
	"fmt"

	"snakepit/internal/bot/dotsbot"
	"snakepit/rules/dots"
)

func startDots(m *Match) error {
	s := m.Setup
	game, err := dots.New(dots.Options{Board: dots.Board{Rows: s.Rows, Cols: s.Cols}, Seats: len(s.Players), First: s.First})
	if err != nil {
		return err
	}
	adopt(m, game, func(c dots.Command) error {
		err := game.Apply(c)
		// Noted here, so that editing a replay's header cannot hide it.
		m.Setup.Practice = m.Setup.Practice || (c == dots.Undo && err == nil)
		return err
	})
	return nil
}

// DotsLevel is how well a computer in this seat plays Dots.
func (p Player) DotsLevel() dotsbot.Level {
	switch p {
	case Easy:
		return dotsbot.Easy
	case Medium:
		return dotsbot.Medium
	case Hard:
		return dotsbot.Hard
	default:
		return dotsbot.Expert
	}
}

func adviseDots(m *Match) Advisor {
	game := m.Game.(*dots.Game)
	return func(ctx context.Context, commands []Command) []Command {
		if player := m.Setup.Players[game.Turn()]; player.IsComputer() {
			if line, err := dotsbot.Move(ctx, game, player.DotsLevel(), m.Setup.Seed); err == nil {
				commands = append(commands, Command(dots.Draw(line)))
			}
		}
		return commands
	}
}

func dotsDetail(m *Match) string {
	s := m.Setup
	if len(s.Players) > 2 {
		return fmt.Sprintf("%dx%d, %d players", s.Rows, s.Cols, len(s.Players))
	}
	return fmt.Sprintf("%dx%d against %s", s.Rows, s.Cols, s.Players[1])
}
