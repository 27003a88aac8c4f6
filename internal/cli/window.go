package cli

import (
	"snakepit/internal/cli/command"
	"snakepit/internal/replay"
	"snakepit/internal/store/textfile"
)

type menuCommand struct {
	Window command.WindowFlags `embed:""`
}

func (c *menuCommand) Run(w World) error {
	options, err := c.Window.Options(w)
	if err != nil {
		return err
	}
	return w.Open(options)
}

type replayCommand struct {
	File   string              `arg:"" help:"A replay, as --record writes."`
	Window command.WindowFlags `embed:""`
}

func (c *replayCommand) Run(w World) error {
	options, err := c.Window.Options(w)
	if err != nil {
		return err
	}
	if options.Replay, err = replay.Load(c.File); err != nil {
		return err
	}
	if _, err := options.Replay.Rerun(); err != nil {
		return textfile.About(c.File, err)
	}
	return w.Open(options)
}
