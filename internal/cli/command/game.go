package command

import (
	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
	"snakepit/internal/settings"
)

// GameFlags are one game's flags, which play, simulate and tournament share.
type GameFlags interface {
	About() About
	// Setup puts the flags over the settings and describes the match. Seats not
	// named go to the usual player. Warnings do not stop the game.
	Setup(s *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error)
	// Entrants are those that --players names.
	Entrants() []match.Entrant
}

// About is a game's name on the command line, and its line of help under each command.
type About struct {
	ID                         match.GameID
	Play, Simulate, Tournament string
}

// TournamentFlags are GameFlags that mean something else in a tournament, or cannot be used in one.
type TournamentFlags interface {
	// ForTournament refuses flags that a tournament cannot take, and gives names to the first entrants, or "".
	ForTournament() (names []string, _ error)
}

// SizedFlags are GameFlags whose options depend on how many play.
type SizedFlags interface {
	// ForEntrants gives the flags of one game in a tournament of so many, and whether they all play in it.
	ForEntrants(count int) (_ GameFlags, together bool)
}

// Play is the usual play command.
type Play[F GameFlags] struct {
	Game    F            `embed:""`
	Program ProgramFlags `embed:""`
	Window  WindowFlags  `embed:"" group:"Window"`
}

// Run opens the window on the game.
func (c *Play[F]) Run(w World) error { return StartPlaying(w, c.Window, c.Program, c.Game, nil) }

// StartPlaying opens the window on a game, after a last change to the options, if any.
func StartPlaying(w World, window WindowFlags, program ProgramFlags, game GameFlags, amend func(*launch.Options)) error {
	options, err := window.Options(w)
	if err != nil {
		return err
	}
	setup, warnings, err := game.Setup(&options.Settings, match.Human)
	if err != nil {
		return err
	}
	program.Admit(w, &setup, game.Entrants())
	if _, err := match.New(setup); err != nil {
		return UsageError{err}
	}
	options.Play = &setup
	options.Problems = append(options.Problems, warnings...)
	if amend != nil {
		amend(&options)
	}
	return w.Open(options)
}
