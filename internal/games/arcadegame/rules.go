package arcadegame

import (
	"context"
	"errors"
	"fmt"
	"time"

	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/internal/games/grid"
	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// How long play stops after a lost life, and for a level's tally.
const (
	crashRest = 800 * time.Millisecond
	tallyRest = 3 * time.Second
)

// adapter makes a game of package arcade a match.Rules.
type adapter struct {
	game *arcade.Game
	luck uint64 // seeds a computer, which plays each attempt at one board in another way
}

func start(setup *match.Setup, options arcade.Options) (adapter, error) {
	players := setup.Players
	if len(players) != 1 || players[0] == match.Expert || players[0] == match.Remote {
		return adapter{}, errors.New("this mode has one player: human, easy, medium, hard, computer or exec:COMMAND")
	}
	options.Seed = setup.Seed
	game, err := arcade.New(options)
	return adapter{game, setup.Seed + setup.Attempt}, err
}

func (a adapter) Fill(r *match.Result) {
	r.Time, r.Eaten = match.Milliseconds(a.game.Time()), a.game.Eaten()
}

func (a adapter) Detail() string {
	tally := a.game.Tally()
	return fmt.Sprintf("%s, chain %d", words.Count(tally.Eaten, "%d apple", "%d apples"), tally.BestChain)
}

func (a adapter) Rest() time.Duration {
	switch a.game.Phase() {
	case arcade.Crashed:
		return crashRest
	case arcade.Cleared:
		return tallyRest
	}
	return 0
}

func (a adapter) Alive(int) bool {
	return a.game.Phase() != arcade.Crashed && a.game.Standing().Outcome != rules.Lose
}

func (a adapter) Dash(_ int, held bool) (match.Command, bool) {
	if held {
		return match.Command(arcade.DashOn), !a.game.Dashing()
	}
	return match.Command(arcade.DashOff), a.game.Dashing()
}

func (a adapter) Game() match.Game                    { return a.game }
func (a adapter) Apply(c match.Command) error         { return a.game.Apply(arcade.Command(c)) }
func (adapter) Ranks() bool                           { return true }
func (adapter) Pace() match.Pace                      { return match.Pace{Start: match.OnSteering} }
func (a adapter) Interval() time.Duration             { return match.Milliseconds(a.game.Beat()) }
func (a adapter) Heading(int) rules.Dir               { return a.game.Heading() }
func (a adapter) StepIsDue(int) bool                  { return a.game.StepIsDue() }
func (adapter) Turn(_ int, d rules.Dir) match.Command { return match.Command(arcade.Turn(d)) }

func (a adapter) Moves(seat int) []string {
	return grid.Moves(a, seat, a.game.Options().Game == rules.ForSpampede)
}

func (a adapter) Obey(commands []match.Command, seat int, words []string) ([]match.Command, bool) {
	return grid.Obey(a, commands, seat, words)
}

func (a adapter) Computer(_ int, player match.Player) match.Bot {
	level := arcadebot.Hard
	switch player {
	case match.Easy:
		level = arcadebot.Easy
	case match.Medium:
		level = arcadebot.Medium
	}
	bot := arcadebot.New(a.game, level, a.luck)
	buffer := make([]arcade.Command, 0, 2) // reused, so that a move allocates nothing
	return func(ctx context.Context, commands []match.Command) ([]match.Command, error) {
		own, err := bot.Commands(ctx, buffer)
		if errors.Is(err, arcadebot.ErrGaveUp) {
			err = match.ErrGaveUp
		}
		for _, c := range own {
			commands = append(commands, match.Command(c))
		}
		return commands, err
	}
}
