package seat

import (
	"context"

	"snakepit/internal/games/partygame/partybot"
	"snakepit/internal/program"
	"snakepit/rules/party"

	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/games/snakegame/snakebot"
	"snakepit/internal/games/spampedegame/spampedebot"
	"snakepit/internal/match"
	"snakepit/rules/arcade"
	"snakepit/rules/dots"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

// Computer makes a computer player for a seat. It thinks on the goroutine that asks it.
func Computer(seat int, player match.Player) Maker {
	return func(m *match.Match) Seat {
		if player == match.Program {
			return program.New(m, seat)
		}
		switch game := m.Game.(type) {
		case *arcade.Game:
			return &arcadePlayer{bot: arcadebot.New(game, arcadeLevel(player), m.Setup.Seed)}
		case *party.Game:
			return partyPlayer{game, seat, partybot.New(game, seat, partyLevel(player), m.Setup.Seed)}
		case *snake.Game:
			return snakePlayer{game, seat, snakebot.New(game, seat)}
		case *spampede.Game:
			return spampedePlayer{game, spampedebot.New(game)}
		default:
			return dotsPlayer{game.(*dots.Game), DotsLevel(player), m.Setup.Seed}
		}
	}
}

// ErrGaveUp is the answer of a computer that is getting nowhere.
var ErrGaveUp = arcadebot.ErrGaveUp

func arcadeLevel(player match.Player) arcadebot.Level {
	switch player {
	case match.Easy:
		return arcadebot.Easy
	case match.Medium:
		return arcadebot.Medium
	}
	return arcadebot.Hard
}

type arcadePlayer struct {
	bot  *arcadebot.Player
	room [2]arcade.Command
}

func (p *arcadePlayer) Ask(ctx context.Context, commands []match.Command) ([]match.Command, error) {
	own, err := p.bot.Commands(ctx, p.room[:0])
	for _, c := range own {
		commands = append(commands, match.Command(c))
	}
	return commands, err
}

func partyLevel(player match.Player) partybot.Level {
	switch player {
	case match.Easy:
		return partybot.Easy
	case match.Hard:
		return partybot.Hard
	}
	return partybot.Medium
}

type partyPlayer struct {
	game *party.Game
	seat int
	bot  *partybot.Player
}

func (p partyPlayer) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	if !p.game.StepIsDue(p.seat) {
		return commands, nil
	}
	s := p.game.Snakes()[p.seat]
	heading, dash := p.bot.Move()
	if heading != s.Heading {
		commands = append(commands, match.Command(party.Turn(p.seat, heading)))
	}
	if dash != s.Held && p.game.Beats()%2 == 0 {
		commands = append(commands, match.Command(party.Dash(p.seat, dash)))
	}
	return commands, nil
}

type snakePlayer struct {
	game *snake.Game
	seat int
	bot  *snakebot.Player
}

func (p snakePlayer) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	if s := p.game.Players()[p.seat]; s.Alive() {
		if d := p.bot.Heading(); d != s.Heading() {
			commands = append(commands, match.Command(snake.Turn(p.seat, d)))
		}
	}
	return commands, nil
}

type spampedePlayer struct {
	game *spampede.Game
	bot  *spampedebot.Autopilot
}

func (p spampedePlayer) Ask(_ context.Context, commands []match.Command) ([]match.Command, error) {
	reverse, heading := p.bot.Plan()
	if reverse {
		commands = append(commands, match.Command(spampede.Reverse))
	}
	if reverse || heading != p.game.Heading() {
		commands = append(commands, match.Command(spampede.Turn(heading)))
	}
	return commands, nil
}

type dotsPlayer struct {
	game  *dots.Game
	level dotsbot.Level
	seed  uint64
}

func (p dotsPlayer) Ask(ctx context.Context, commands []match.Command) ([]match.Command, error) {
	line, err := dotsbot.Move(ctx, p.game, p.level, p.seed)
	return append(commands, match.Command(dots.Draw(line))), err
}

// DotsLevel is how well a computer plays Dots.
func DotsLevel(player match.Player) dotsbot.Level {
	switch player {
	case match.Easy:
		return dotsbot.Easy
	case match.Medium:
		return dotsbot.Medium
	case match.Hard:
		return dotsbot.Hard
	default:
		return dotsbot.Expert
	}
}
