// Package cli is the command line: it reads the arguments, and runs a command
// or opens the window.
package cli

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"snakepit/internal/cli/command"
	"snakepit/internal/games"
	"snakepit/internal/match"
)

// Exit statuses.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// World is what the commands can reach.
type World = command.World

type commands struct {
	Menu       menuCommand    `cmd:"" default:"withargs" help:"Open the menu. This is the default."`
	Play       playCommand    `cmd:"" help:"Start a game directly, or with --contest NAME enter a contest."`
	Replay     replayCommand  `cmd:"" help:"Show a recorded game."`
	Verify     verifyCommand  `cmd:"" help:"Re-run a recorded game and print its result."`
	Simulate   forEachGame    `cmd:"" help:"Let the computer play, with no window."`
	Tournament forEachGame    `cmd:"" help:"Rank computer players and your own bots."`
	Room       roomCommand    `cmd:"" help:"Play together: the whole lab at once."`
	Own        ownCommands    `embed:""`
	Levels     levelsCommand  `cmd:"" help:"Work with level files."`
	Scores     scoresCommand  `cmd:"" help:"Print the high-score tables."`
	Board      boardCommand   `cmd:"" help:"Show the lab's tables or a tournament's report, with the best games, for a projector."`
	Doctor     doctorCommand  `cmd:"" help:"Describe the displays, renderer, audio, gamepads and files in use."`
	Version    versionCommand `cmd:"" help:"Print the version."`

	ShowVersion kong.VersionFlag `name:"version" hidden:""`
}

// forEachGame is a command that has a subcommand for each game.
type forEachGame struct{ kong.Plugins }

// add makes the struct that kong wants, since a subcommand's name and help can only be tags.
func (c *forEachGame) add(id match.GameID, help string, subcommand reflect.Type) {
	tag := fmt.Sprintf(`cmd:"" name:%q help:%q`, id, help)
	holder := reflect.StructOf([]reflect.StructField{{Name: "Game", Type: subcommand, Tag: reflect.StructTag(tag)}})
	c.Plugins = append(c.Plugins, reflect.New(holder).Interface())
}

// game adds one game's subcommands.
type game func(*commands)

func register[F command.GameFlags, Play any]() game {
	return func(c *commands) {
		var flags F
		about := flags.About()
		c.Play.Games.add(about.ID, about.Play, reflect.TypeFor[Play]())
		c.Simulate.add(about.ID, about.Simulate, reflect.TypeFor[simulateCommand[F]]())
		c.Tournament.add(about.ID, about.Tournament, reflect.TypeFor[tournamentCommand[F]]())
	}
}

// gameNames words the choice of games, as in "snake, spampede or dots".
func gameNames() string {
	var names []string
	for _, id := range games.All() {
		names = append(names, string(id))
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// Model describes every command and flag. The man page and the shell completions are made from it.
func Model() *kong.Node { return newParser(World{}, func(int) {}).Model.Node }

func newParser(world World, exit func(int)) *kong.Kong {
	all := &commands{}
	for _, addTo := range allGames() {
		addTo(all)
	}
	return kong.Must(all,
		kong.Name("snakepit"),
		kong.Description("Snake Pit Arcade: retro games for keyboard, mouse and gamepad."),
		kong.Writers(world.Stdout, world.Stderr),
		kong.Exit(exit),
		kong.Bind(world),
		kong.Vars{"version": "snakepit " + Version, "games": gameNames()},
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
		err = command.Usagef("%w", err)
	} else {
		err = ctx.Run(world)
	}
	if err == nil {
		return exitOK
	}
	if usage, isUsage := errors.AsType[command.UsageError](err); isUsage {
		world.Warn(fmt.Errorf("%w (see --help)", usage))
		return exitUsage
	}
	if !errors.Is(err, command.ErrReported) {
		world.Warn(err)
	}
	return exitFailure
}

// Version is the release. Builds for distribution set it with -ldflags -X.
var Version = "3.0.0"

type versionCommand struct{}

func (versionCommand) Run(w World) error {
	_, err := fmt.Fprintln(w.Stdout, "snakepit", Version)
	return err
}
