package cli

import (
	"context"
	"time"

	"snakepit/internal/cli/command"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

type simulateCommand[F command.GameFlags] struct {
	Game    F                    `embed:""`
	Program command.ProgramFlags `embed:""`
	Games   int                  `default:"1" placeholder:"N" help:"How many games to play."`
	Seed    *uint64              `placeholder:"N" help:"The first game's seed. Each later game adds one."`
	Record  string               `placeholder:"FILE" help:"Write the replay of the one game."`
}

// computersSetup leaves out the user's settings, so that a seed means the same everywhere.
func computersSetup(w World, game command.GameFlags, seed *uint64) (match.Setup, error) {
	defaults := settings.Defaults()
	setup, warnings, err := game.Setup(&defaults, match.Computer)
	if err != nil {
		return setup, err
	}
	w.Warn(warnings...)
	setup.Seed = match.RandomSeed()
	command.Override(&setup.Seed, seed)
	return setup, nil
}

func (c *simulateCommand[F]) Run(w World) error {
	if c.Games < 1 {
		return command.Usagef("--games must be at least 1, not %d", c.Games)
	}
	if c.Record != "" && c.Games != 1 {
		return command.Usagef("--record needs --games 1")
	}
	setup, err := computersSetup(w, c.Game, c.Seed)
	if err != nil {
		return err
	}
	for _, player := range setup.Players {
		if !player.IsComputer() {
			return command.Usagef("simulate has no seat for a %s player", player)
		}
	}
	c.Program.Admit(w, &setup, c.Game.Entrants())
	for range c.Games {
		if err := c.simulate(w, setup); err != nil {
			return err
		}
		setup.Seed++
		if options, rotates := setup.Options.(match.Rotating); rotates {
			setup.Options = options.Rotated(len(setup.Players))
		}
	}
	return nil
}

func (c *simulateCommand[F]) simulate(w World, setup match.Setup) error {
	m, err := match.New(setup)
	if err != nil {
		return command.Usagef("%w", err)
	}
	if err := runner.Simulate(context.Background(), m, runner.MaxSteps); err != nil {
		return err
	}
	if c.Record != "" {
		name := "Computer"
		if setup.Players[0] == match.Program {
			name = setup.Entrant(0).Name()
		}
		if err := records.Export(c.Record, replay.Of(m, name, time.Now())); err != nil {
			return err
		}
	}
	return printResult(w, m)
}

type verifyCommand struct {
	File string `arg:"" help:"A replay, as --record writes."`
}

func (c *verifyCommand) Run(w World) error {
	recording, err := replay.Load(c.File)
	if err != nil {
		return err
	}
	m, err := recording.Verify()
	if err != nil {
		return textfile.About(c.File, err)
	}
	return printResult(w, m)
}

func printResult(w World, m *match.Match) error {
	kind, result := m.Setup.Kind(), m.Result()
	return command.PrintJSON(w, struct {
		Game match.GameID `json:"game"`
		Mode match.Mode   `json:"mode"`
		rules.Standing
		Seconds float64            `json:"seconds"`
		Eaten   int                `json:"eaten"`
		Seats   []match.SeatResult `json:"seats"`
		Rounds  int                `json:"rounds,omitempty"`
	}{kind.Game, kind.Mode, result.Standing, seconds(result.Time), result.Eaten, result.Seats, result.Rounds})
}

// seconds rounds to the millisecond, so that it prints short.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
