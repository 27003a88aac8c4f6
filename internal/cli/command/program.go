package command

import (
	"errors"
	"io"
	"slices"
	"time"

	"snakepit/internal/match"
)

// ProgramFlags are for players that are programs.
type ProgramFlags struct {
	MoveTime   time.Duration `default:"1s" placeholder:"TIME" help:"How long an exec: player may take over a move, such as 200ms; 0 for no limit. The first gets 5s more."`
	Transcript string        `placeholder:"FILE" help:"Write down what each exec: player is sent, and what it answers."`

	transcript *transcript
}

// Validate is called by the parser.
func (f ProgramFlags) Validate() error {
	if f.MoveTime < 0 {
		return errors.New("--move-time cannot be less than 0")
	}
	return nil
}

// AfterApply is called by the parser, once it has found no mistake.
func (f *ProgramFlags) AfterApply() (err error) {
	if f.Transcript != "" && f.transcript == nil {
		f.transcript, err = openTranscript(f.Transcript)
	}
	return err
}

// Permit lets a match start the players that are programs.
func (f ProgramFlags) Permit(w World) *match.Permit {
	permit := &match.Permit{MoveTime: f.MoveTime, Stderr: w.Stderr}
	if f.transcript != nil {
		permit.Transcript = func() io.Writer { return f.transcript.nextProgram(w) }
	}
	return permit
}

// PlayersOf gives the kind of each entrant.
func PlayersOf(entrants []match.Entrant) (players []match.Player) {
	for _, entrant := range entrants {
		players = append(players, entrant.Player)
	}
	return players
}

// Admit gives a setup the programs that the flags name, and the permit to start them.
func (f ProgramFlags) Admit(w World, setup *match.Setup, entrants []match.Entrant) {
	if slices.Contains(PlayersOf(entrants), match.Program) {
		setup.Seat(entrants...)
		setup.Permit = f.Permit(w)
	}
}
