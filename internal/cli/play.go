package cli

import (
	"cmp"
	"context"
	"time"

	"snakepit/internal/launch"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/internal/textfile"
	"snakepit/rules"
)

// gameFlags are one game's flags, which play and simulate share.
type gameFlags interface {
	// setup puts the flags over the settings and describes the match. Seats not
	// named go to the usual player. Warnings do not stop the game.
	setup(s *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error)
	// entrants are those that --players names.
	entrants() []match.Entrant
}

type playCommand struct {
	Snake    playGame[snakeFlags]    `cmd:"" help:"Play Snake Pit."`
	Spampede playGame[spampedeFlags] `cmd:"" help:"Play Spampede."`
	Dots     playDots                `cmd:"" help:"Play Dots."`
}

type playGame[F gameFlags] struct {
	Game    F            `embed:""`
	Program programFlags `embed:""`
	Window  windowFlags  `embed:"" group:"Window"`
}

func (c *playGame[F]) Run(w World) error { return startPlaying(w, c.Window, c.Program, c.Game, nil) }

// startPlaying opens the window on a game, after a last change to the options, if any.
func startPlaying(w World, window windowFlags, program programFlags, game gameFlags, amend func(*launch.Options)) error {
	options, err := window.options(w)
	if err != nil {
		return err
	}
	setup, warnings, err := game.setup(&options.Settings, match.Human)
	if err != nil {
		return err
	}
	program.admit(w, &setup, game.entrants())
	if _, err := match.New(setup); err != nil {
		return usageError{err}
	}
	options.Play, options.Problems = &setup, append(options.Problems, warnings...)
	if amend != nil {
		amend(&options)
	}
	return w.open(options)
}

type simulateCommand struct {
	Snake    simulateGame[snakeFlags]    `cmd:"" help:"Simulate Snake Pit."`
	Spampede simulateGame[spampedeFlags] `cmd:"" help:"Simulate Spampede."`
	Dots     simulateGame[dotsFlags]     `cmd:"" help:"Simulate Dots. The first move goes round the seats."`
}

type simulateGame[F gameFlags] struct {
	Game    F            `embed:""`
	Program programFlags `embed:""`
	Games   int          `default:"1" placeholder:"N" help:"How many games to play."`
	Seed    *uint64      `placeholder:"N" help:"The first game's seed. Each later game adds one."`
	Record  string       `placeholder:"FILE" help:"Write the replay of the one game."`
}

func (c *simulateGame[F]) Run(w World) error {
	if c.Games < 1 {
		return usagef("--games must be at least 1, not %d", c.Games)
	}
	if c.Record != "" && c.Games != 1 {
		return usagef("--record needs --games 1")
	}
	// The user's settings play no part, so that a seed means the same everywhere.
	defaults := settings.Defaults()
	setup, warnings, err := c.Game.setup(&defaults, match.Computer)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		w.warn(warning)
	}
	for _, player := range setup.Players {
		if !player.IsComputer() {
			return usagef("simulate has no seat for a %s player", player)
		}
	}
	c.Program.admit(w, &setup, c.Game.entrants())
	setup.Seed = match.RandomSeed()
	override(&setup.Seed, c.Seed)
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

func (c *simulateGame[F]) simulate(w World, setup match.Setup) error {
	m, err := match.New(setup)
	if err != nil {
		return usageError{err}
	}
	if err := runner.Simulate(context.Background(), m, runner.MaxSteps); err != nil {
		return err
	}
	if c.Record != "" {
		if err := records.Export(c.Record, replay.Of(m, cmp.Or(programName(setup), "Computer"), time.Now())); err != nil {
			return err
		}
	}
	return w.printResult(m)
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
	return w.printResult(m)
}

func (w World) printResult(m *match.Match) error {
	kind, result := m.Setup.Kind(), m.Result()
	return w.printJSON(struct {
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
