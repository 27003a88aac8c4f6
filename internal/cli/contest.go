package cli

import (
	"errors"
	"fmt"

	"snakepit/internal/cli/command"
)

// playCommand has a subcommand for each game, and one with no name for a contest, which knows its game.
type playCommand struct {
	Games   forEachGame    `embed:""`
	Contest contestCommand `cmd:"" default:"withargs" hidden:""`
}

type contestCommand struct {
	Contest string              `placeholder:"NAME" help:"Enter this contest."`
	Window  command.WindowFlags `embed:""`
}

func (c *contestCommand) Run(w World) error {
	if c.Contest == "" {
		return command.Usagef("name a game (%s), or give --contest NAME", gameNames())
	}
	if c.Window.Seed != nil {
		return command.Usagef("a contest has its own seed, so --seed cannot be used")
	}
	o, err := c.Window.Options(w)
	if err != nil {
		return err
	}
	contest, found := o.Machine.ContestNamed(c.Contest)
	if !found {
		return errors.Join(append(o.Problems, command.Usagef("this machine has no contest called %q", c.Contest))...)
	}
	if !contest.RunsAt(o.Now()) {
		return fmt.Errorf("%s is not running now: its time is %s", contest.Name, contest.Period())
	}
	o.Play = new(contest.Setup())
	return w.Open(o)
}
