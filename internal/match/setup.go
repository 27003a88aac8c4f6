// Package match runs one game of any kind behind a common face: it turns a
// setup into rules, logs every command, and gives each seat's result.
package match

import (
	"errors"
	"math/rand/v2"
	"time"
)

// Options are the choices of one kind of game. Each kind has a type of its own, whose JSON goes into its replays.
type Options interface {
	Kind() Kind
	// Table is where a match so set up competes.
	Table() Table
	// Start makes the rules of a match, or says what is wrong with its setup.
	Start(*Setup) (Rules, error)
}

// Dated options have another board each day.
type Dated interface {
	On(Day) Options
}

// Packed options play levels from a pack.
type Packed interface {
	// PackName is "" for the game's own.
	PackName() string
	// Subject is what to call the table, if the levels are not built in.
	Subject() string
}

// Fingerprinted options go into the digest of a contest's board. Replays store that digest, so the text must never change.
type Fingerprinted interface {
	Fingerprint() string
}

// Rotating options give the first move to one seat, which a series of games passes round.
type Rotating interface {
	Rotated(seats int) Options
}

// Setup is everything that defines a match.
type Setup struct {
	Options
	Seed    uint64
	Players []Player
	Names   []string // of the seats, where the game shows them
	// Commands has, for each seat, the command of a Program. Without a Permit it is only a label.
	Commands []string
	Permit   *Permit
	Faults   []Fault // by seat, for those that forfeit in a recording
	// Practice keeps a match off the tables: its seed was chosen, or it had help.
	Practice bool
	// Contest lets a match rank though its seed is fixed. Attempt then tells one run from another.
	Contest ContestKey
	Attempt uint64
	// Began is when an attempt at a contest started, which decides whether it was in time.
	Began time.Time
	// Slowed marks an attempt at a contest that had Slow assist. The lab ranks it only if its account has a grant.
	Slowed bool
}

// Solo is the setup of a game for one.
func Solo(options Options, player Player) Setup {
	return Setup{Options: options, Players: []Player{player}}
}

// Pack is the name of the pack that is played, or "".
func (s Setup) Pack() string {
	if options, packed := s.Options.(Packed); packed {
		return options.PackName()
	}
	return ""
}

// RandomSeed is a fresh seed, small enough to survive any JSON tool.
func RandomSeed() uint64 { return rand.Uint64N(1 << 53) }

// MayRank reports whether a match so set up may enter the high scores.
func (s Setup) MayRank() bool { return !s.Practice && s.Players[0] == Human && s.KeepsToContest() }

var errOnePlayer = errors.New("this mode has one player: human, computer or exec:COMMAND")

// CheckSolo requires exactly one player: a Human, a Program or the Computer. It is for modes with no Easy, Medium or Hard.
func (s Setup) CheckSolo() error {
	if len(s.Players) != 1 || (s.Players[0] > Computer && s.Players[0] != Program) {
		return errOnePlayer
	}
	return nil
}
