package cli

import (
	"context"
	"errors"
	"os"

	"snakepit/internal/cli/command"
	"snakepit/internal/cli/launch"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/internal/tournament/report"
)

type boardCommand struct {
	Dir     string              `arg:"" optional:"" help:"A folder that tournament --report wrote, to show in place of the lab's tables."`
	Contest string              `placeholder:"NAME" help:"Show only this contest."`
	Screen  command.ScreenFlags `embed:""`
}

func (c *boardCommand) Run(w World) error {
	o, err := command.WindowFlags{ScreenFlags: c.Screen}.Options(w)
	if err != nil {
		return err
	}
	o.Board = &launch.Board{Report: c.Dir, MachineFile: w.MachineFile}
	if c.Dir != "" {
		if c.Contest != "" {
			return command.Usagef("give a report's folder or --contest, not both")
		}
		if _, err := report.Load(c.Dir); err != nil {
			return err
		}
		return w.OpenWindow(o)
	}
	if c.Contest != "" {
		contest, found := o.Machine.ContestNamed(c.Contest)
		if !found {
			return errors.Join(append(o.Problems, command.Usagef("the machine's file has no contest called %q", c.Contest))...)
		}
		o.Board.Contest = contest.Name
	}
	if o.SharedFolder().Dir != "" {
		o.Lab = &boardFolder{o}
	}
	return w.OpenWindow(o)
}

// boardFolder is the lab's folder under the machine's file as it is now, so
// that a name which the admin hides leaves a board that is already running.
type boardFolder struct {
	options launch.Options
}

func (f *boardFolder) Read(ctx context.Context, progress func(records.Tables)) (records.Tables, error) {
	// A file that is half edited must not bring back what was hidden.
	machine, problems := settings.LoadMachine(f.options.Board.MachineFile, os.Getenv(command.TrialVariable), nil)
	if len(problems) > 0 {
		if machine.Live != nil {
			machine.Live.Reload() // blocks while the folder hangs, so that reads of it do not pile up
		}
		machine.Lab = machine.Keeping(f.options.Machine.Lab)
	}
	if machine.SharedScores != "" {
		f.options.Machine = machine
	}
	return f.options.SharedFolder().Read(ctx, progress)
}

// Post does nothing: a board only reads.
func (*boardFolder) Post(context.Context, records.Tables) error { return nil }
