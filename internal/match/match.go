package match

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"snakepit/rules"
)

// Command is a game's own command, as shared code carries it.
type Command uint16

// Tick is the command that the clock gives, in the games that have one.
const Tick Command = 0

// Game is what all rules have in common. A view asserts its own concrete type.
type Game interface {
	Standing() rules.Standing
}

// Clocked is a game that moves by itself.
type Clocked interface {
	Game
	Interval() int // milliseconds between ticks
}

// Run is one command given Count times, each Delay after the one before.
type Run struct {
	Command Command
	Delay   uint32 // milliseconds; it matters to playback only
	Count   uint32
}

// Match is a game in progress and all that led to it. People, computer
// players, replays and network peers all act through Apply.
type Match struct {
	Setup Setup
	Game  Game

	apply func(Command) error
	log   []Run
	last  time.Duration
}

// New starts a match, or says what is wrong with the setup.
func New(setup Setup) (*Match, error) {
	if !slices.Contains(setup.Game.Modes(), setup.Mode) {
		return nil, fmt.Errorf("%s has no %s mode", setup.Game.Title(), setup.Mode)
	}
	// Room for a long game, so that logging does not allocate in play.
	m := &Match{Setup: setup, log: make([]Run, 0, 4096)}
	if err := kinds[setup.Game].start(m); err != nil {
		return nil, err
	}
	return m, nil
}

// adopt makes a game's rules the match's.
func adopt[C ~uint16](m *Match, game Game, apply func(C) error) {
	m.Game = game
	m.apply = func(c Command) error { return apply(C(c)) }
}

// Apply carries out a command and logs it, at a time on the match's own clock.
func (m *Match) Apply(c Command, at time.Duration) error {
	if err := m.apply(c); err != nil {
		return err
	}
	delay := uint32(min(max(at-m.last, 0).Milliseconds(), math.MaxUint32))
	m.last += time.Duration(delay) * time.Millisecond
	if n := len(m.log) - 1; n >= 0 && m.log[n].Command == c && m.log[n].Delay == delay {
		m.log[n].Count++
	} else {
		m.log = append(m.log, Run{c, delay, 1})
	}
	return nil
}

// Rerun carries out the commands of a log on a new match, and keeps that log.
func (m *Match) Rerun(log []Run) error {
	done := 0
	for _, run := range log {
		for range run.Count {
			done++
			if err := m.apply(run.Command); err != nil {
				return fmt.Errorf("command %d is not allowed: %w", done, err)
			}
		}
		m.last += time.Duration(run.Count) * time.Duration(run.Delay) * time.Millisecond
	}
	m.log = slices.Clip(log)
	return nil
}

// Log lists the commands so far. Its last run may still grow.
func (m *Match) Log() []Run { return m.log }

// Elapsed is the time of the last command.
func (m *Match) Elapsed() time.Duration { return m.last }

// Standing sums up the match for its first seat.
func (m *Match) Standing() rules.Standing { return m.Game.Standing() }

// Ranks reports whether the match's score may enter the high scores.
func (m *Match) Ranks() bool { return m.Standing().Over() && m.Standing().Score > 0 && m.Setup.ranks() }

// Detail says in a few words how the score was made.
func (m *Match) Detail() string { return kinds[m.Setup.Game].detail(m) }

// Advisor appends the commands that the computers' seats give next. It only
// reads the game, so it may run on another thread while nothing is applied.
type Advisor func(ctx context.Context, commands []Command) []Command

// Advisor seats the computer players. Call it before the first command.
func (m *Match) Advisor() Advisor { return kinds[m.Setup.Game].advisor(m) }
