// Package cli is the command line: it reads the arguments, and runs a command
// or opens the window.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"snakepit/internal/launch"
	"snakepit/internal/settings"
	"snakepit/internal/textfile"
)

// Exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// World is what the commands can reach.
type World struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	MachineFile    string // the admin's settings
	CheckControls  settings.Check
	OpenWindow     func(launch.Options) error
}

type commands struct {
	Menu       menuCommand       `cmd:"" default:"withargs" help:"Open the menu. This is the default."`
	Play       playCommand       `cmd:"" help:"Start a game directly."`
	Replay     replayCommand     `cmd:"" help:"Show a recorded game."`
	Verify     verifyCommand     `cmd:"" help:"Re-run a recorded game and print its result."`
	Simulate   simulateCommand   `cmd:"" help:"Let the computer play, with no window."`
	Tournament tournamentCommand `cmd:"" help:"Rank computer players and your own bots."`
	Analyse    analyseCommand    `cmd:"" aliases:"analyze" help:"Print the best move for Dots positions, or judge each line of a replay."`
	Levels     levelsCommand     `cmd:"" help:"Work with level files."`
	Scores     scoresCommand     `cmd:"" help:"Print the high-score tables."`
	Board      boardCommand      `cmd:"" help:"Show the lab's tables and best runs, for a projector."`
	Doctor     doctorCommand     `cmd:"" help:"Describe the displays, renderer, audio, gamepads and files in use."`
	Version    versionCommand    `cmd:"" help:"Print the version."`

	ShowVersion kong.VersionFlag `name:"version" hidden:""`
}

// usageError is a mistake in the arguments that the parser could not see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure whose causes have been printed already.
var errReported = errors.New("reported")

func newParser(world World, exit func(int)) *kong.Kong {
	return kong.Must(&commands{},
		kong.Name("snakepit"),
		kong.Description("Snake Pit Arcade: retro games for keyboard, mouse and gamepad."),
		kong.Writers(world.Stdout, world.Stderr),
		kong.Exit(exit),
		kong.Bind(world),
		kong.Vars{"version": "snakepit " + Version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true),
	)
}

// Main runs the command that the arguments name, and returns the exit status.
func Main(args []string, world World) int {
	answered := false // by --help or --version
	ctx, err := newParser(world, func(int) { answered = true }).Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		err = usageError{err}
	} else {
		err = ctx.Run(world)
	}
	if err == nil {
		return exitOK
	}
	if usage, isUsage := errors.AsType[usageError](err); isUsage {
		world.warn(fmt.Errorf("%w (see --help)", usage))
		return exitUsage
	}
	if !errors.Is(err, errReported) {
		world.warn(err)
	}
	return exitFailure
}

func (w World) warn(err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(w.Stderr, "snakepit:", textfile.Printable(line))
	}
}

// printJSON prints one object on one line.
func (w World) printJSON(object any) error {
	encoder := json.NewEncoder(w.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// Version is the release. Builds for distribution set it with -ldflags -X.
var Version = "2.0.0"

type versionCommand struct{}

func (versionCommand) Run(w World) error {
	_, err := fmt.Fprintln(w.Stdout, "snakepit", Version)
	return err
}
