// Package launch is what the command line hands to the window.
package launch

import (
	"io"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

// Options say how to open the window, and what to show first.
type Options struct {
	Home     store.Home
	Settings store.Settings // with the flags applied
	Problems []error        // found on the way here, for the player to see
	Stderr   io.Writer

	Scale  float64 // 0 to suit the desktop
	Seed   *uint64 // nil for a fresh one each game
	Record string  // where to write each game's replay

	// At most one of these is set. With none, the menu opens.
	Play   *match.Setup
	Replay *replay.Replay
}
