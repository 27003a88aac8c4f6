package match

import (
	"context"
	"fmt"

	"snakepit/internal/bot"
	"snakepit/rules/spampede"
)

func startSpampede(m *Match) error {
	s := m.Setup
	if len(s.Players) != 1 || s.Players[0] > Computer {
		return errOnePlayer
	}
	mode := spampede.Classic
	if s.Mode == Arcade {
		mode = spampede.Arcade
	}
	game, err := spampede.New(spampede.Options{Mode: mode, Seed: s.Seed, Levels: s.Levels})
	if err == nil {
		adopt(m, game, game.Apply)
	}
	return err
}

// adviseSpampede advises whoever has the seat, since a person can hand over to the autopilot.
func adviseSpampede(m *Match) Advisor {
	game := m.Game.(*spampede.Game)
	autopilot := bot.NewAutopilot(game)
	return func(_ context.Context, commands []Command) []Command {
		if game.Phase() != spampede.Running {
			return commands
		}
		reverse, heading := autopilot.Plan()
		if reverse {
			commands = append(commands, Command(spampede.Reverse))
		}
		if reverse || heading != game.Heading() {
			commands = append(commands, Command(spampede.Turn(heading)))
		}
		return commands
	}
}

func spampedeDetail(m *Match) string {
	game := m.Game.(*spampede.Game)
	if m.Setup.Mode == Classic {
		return fmt.Sprintf("%d long", game.Body().Len())
	}
	return levelsPlayed(m.Setup, game.Stage())
}
