// Package spampedecli is Spampede on the command line.
package spampedecli

import (
	"snakepit/internal/cli/command"
	"snakepit/internal/games/arcadegame/arcadecli"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
)

// Flags choose a match.
type Flags struct {
	Levels arcadecli.Flags `embed:""`
}

// About names the game.
func (Flags) About() command.About {
	return command.About{ID: spampedegame.ID, Play: "Play Spampede.", Simulate: "Simulate Spampede.", Tournament: "Rank players at Spampede, by score."}
}

// Entrants are those that --players names.
func (f Flags) Entrants() []match.Entrant { return command.Expand(f.Levels.Players) }

// Setup describes the match.
func (f Flags) Setup(_ *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error) {
	mode, err := f.Levels.ChooseMode()
	setup := match.Setup{Options: spampedegame.Classic{}, Players: f.Levels.Seats(usual)}
	switch {
	case err != nil || mode == match.Classic:
	case mode == match.Arcade:
		setup.Options, warnings, err = f.Levels.Campaign(spampedegame.ID)
	default:
		err = command.Usagef("Spampede has no %s mode", mode)
	}
	return setup, warnings, err
}
