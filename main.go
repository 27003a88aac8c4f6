// Snakepit is a retro arcade: Snake Pit, Spampede and Dots.
package main

import (
	"os"

	"snakepit/internal/cli"
	"snakepit/internal/settings"
	"snakepit/sdlview"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], cli.World{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		MachineFile: settings.MachineFile(), CheckControls: sdlview.CheckControls, OpenWindow: sdlview.Run,
	}))
}
