package cli

import (
	"errors"
	"slices"
	"time"

	"snakepit/internal/match"
)

// programFlags are for players that are programs.
type programFlags struct {
	MoveTime time.Duration `default:"1s" placeholder:"TIME" help:"How long an exec: player may take over a move, such as 200ms; 0 for no limit. The first gets 5s more."`
}

// Validate is called by the parser.
func (f programFlags) Validate() error {
	if f.MoveTime < 0 {
		return errors.New("--move-time cannot be less than 0")
	}
	return nil
}

func (f programFlags) permit(w World) *match.Permit {
	return &match.Permit{MoveTime: f.MoveTime, Stderr: w.Stderr}
}

// playersOf gives the kind of each entrant.
func playersOf(entrants []match.Entrant) (players []match.Player) {
	for _, entrant := range entrants {
		players = append(players, entrant.Player)
	}
	return players
}

// admit gives a setup the programs that the flags name, and leave to run them.
func (f programFlags) admit(w World, setup *match.Setup, entrants []match.Entrant) {
	if slices.Contains(playersOf(entrants), match.Program) {
		setup.Seat(entrants...)
		setup.Permit = f.permit(w)
	}
}

// programName is that of the first seat, if it is a program's.
func programName(setup match.Setup) string {
	if setup.Players[0] != match.Program {
		return ""
	}
	return setup.Entrant(0).Name()
}
