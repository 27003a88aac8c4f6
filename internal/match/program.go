package match

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"
)

// ProgramPrefix marks a player that is a command to run.
const ProgramPrefix = "exec:"

// Entrant is a player as the command line names one: a kind of player, or a program.
type Entrant struct {
	Player  Player
	Command string // if Player is Program
}

func (e Entrant) String() string {
	if e.Player == Program {
		return ProgramPrefix + e.Command
	}
	return e.Player.String()
}

// MarshalText writes the entrant's name.
func (e Entrant) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads a player's name, or exec: and a command.
func (e *Entrant) UnmarshalText(text []byte) error {
	command, isProgram := strings.CutPrefix(strings.TrimSpace(string(text)), ProgramPrefix)
	*e = Entrant{}
	if !isProgram {
		if e.Player.UnmarshalText(text) != nil {
			return fmt.Errorf(`unknown player %q: choose from human, computer, easy, medium, hard, expert and exec:COMMAND, in which a comma is \,`, text)
		}
		return nil
	}
	*e = Entrant{Program, strings.TrimSpace(command)}
	if e.Command == "" {
		return errors.New("exec: needs a command after it")
	}
	return nil
}

// Permit lets a match start its programs. Only the command line makes one, and no file holds one.
type Permit struct {
	MoveTime time.Duration // 0 for no limit
	Stderr   io.Writer     // takes the programs' standard error, and the reason for a forfeit
	// Transcript, if set, is called for each program that starts. Its writer gets each line sent to or by that program.
	Transcript func() io.Writer
	// Launches, by seat, are run in place of the entrants' commands, which are then only their names.
	Launches []*Launch
}

// Launch is one program's part in one game: how it is started, and afterwards how it did.
type Launch struct {
	Command string
	Stderr  io.Writer

	// These leave out the first answer, which waits for the program to start.
	Answers          int
	Thought, Longest time.Duration

	Cause string // of a forfeit
	Turn  []byte // the line that it was last sent, if it forfeited
}

// Seat gives the seats to some entrants, in order.
func (s *Setup) Seat(entrants ...Entrant) {
	s.Players, s.Commands = make([]Player, len(entrants)), nil
	for seat, entrant := range entrants {
		s.Players[seat] = entrant.Player
		if entrant.Player == Program {
			if s.Commands == nil {
				s.Commands = make([]string, len(entrants))
			}
			s.Commands[seat] = entrant.Command
		}
	}
}

// Entrant is who has a seat.
func (s Setup) Entrant(seat int) Entrant {
	if s.Players[seat] == Program && seat < len(s.Commands) {
		return Entrant{Program, s.Commands[seat]}
	}
	return Entrant{Player: s.Players[seat]}
}

// Entrants lists who has each seat.
func (s Setup) Entrants() (entrants []Entrant) {
	for seat := range s.Players {
		entrants = append(entrants, s.Entrant(seat))
	}
	return entrants
}

// SeatedAs is the setup with the players of another.
func (s Setup) SeatedAs(other Setup) Setup {
	s.Players, s.Commands, s.Permit = other.Players, other.Commands, other.Permit
	return s
}

// Name is short enough for a screen. A program is called by the first word of its command
// that has an extension, so "python3 bots/ada.py" is "ada.py", or else by its first word.
func (e Entrant) Name() string {
	words := strings.Fields(strings.NewReplacer(`\`, "/", `"`, "", "'", "").Replace(e.Command))
	if len(words) == 0 {
		return strings.ToUpper(e.Player.String()[:1]) + e.Player.String()[1:]
	}
	file := max(slices.IndexFunc(words, func(word string) bool { return path.Ext(word) != "" }), 0)
	return CleanName(path.Base(words[file]))
}
