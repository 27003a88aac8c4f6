package match

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"snakepit/internal/bot"
	"snakepit/rules/snake"
)

var (
	errOnePlayer   = errors.New("this mode has one player: human or computer")
	errPartyPlayer = errors.New("each player in a party is human or computer")
)

func startSnake(m *Match) error {
	s := m.Setup
	unfit := slices.ContainsFunc(s.Players, func(p Player) bool { return p > Computer })
	switch {
	case s.Mode != Party && (unfit || len(s.Players) != 1):
		return errOnePlayer
	case unfit:
		return errPartyPlayer
	}
	game, err := snake.New(snake.Options{
		Mode: [modeCount]snake.Mode{Classic: snake.Classic, Arcade: snake.Arcade, Party: snake.Party}[s.Mode],
		Seed: s.Seed, Levels: s.Levels, Seats: len(s.Players),
		Speed: s.Speed, Growth: s.Growth, Apples: s.Apples, Rivals: s.Rivals, Wide: s.Wide,
	})
	if err == nil {
		adopt(m, game, game.Apply)
	}
	return err
}

func adviseSnake(m *Match) Advisor {
	game := m.Game.(*snake.Game)
	bots := make([]*bot.Snake, len(m.Setup.Players))
	for seat, player := range m.Setup.Players {
		if player.IsComputer() {
			bots[seat] = bot.NewSnake(game, seat)
		}
	}
	return func(_ context.Context, commands []Command) []Command {
		for seat, s := range game.Players() {
			if bots[seat] == nil || !s.Alive() || game.Phase() != snake.Running {
				continue
			}
			if d := bots[seat].Heading(); d != s.Heading() {
				commands = append(commands, Command(snake.Turn(seat, d)))
			}
		}
		return commands
	}
}

func snakeTable(s Setup) Table {
	table := Table{Game: s.Game, Mode: s.Mode}
	if s.Mode == Classic {
		table.Options = Count(s.Apples, "apple")
		if s.Rivals > 0 {
			table.Options += ", " + Count(s.Rivals, "rival")
		}
		if s.Wide {
			table.Options += ", wide"
		}
	}
	return table
}

func snakeDetail(m *Match) string {
	if m.Setup.Mode == Classic {
		return fmt.Sprintf("speed %d, growth %d", m.Setup.Speed, m.Setup.Growth)
	}
	game := m.Game.(*snake.Game)
	if m.Setup.Mode == Party {
		return fmt.Sprintf("%d players, won %d of %d", len(game.Players()), game.Players()[0].Wins(), game.Round())
	}
	return levelsPlayed(m.Setup, game.Stage())
}

func levelsPlayed(s Setup, stage int) string {
	if stage == 0 {
		return fmt.Sprintf("level %d", s.Level)
	}
	return fmt.Sprintf("levels %d-%d", s.Level, s.Level+stage)
}
