package match

import (
	"time"

	"snakepit/rules"
)

// Tick is the command that the clock gives, in the games that have one.
const Tick Command = 0

// Clocked is a game that moves by itself, and is steered.
type Clocked interface {
	Pace() Pace
	// Interval is the time from the last tick to the next, in play.
	Interval() time.Duration
	// Rest is how long the game stops between lives, levels or rounds. It is 0 in play.
	Rest() time.Duration
	Alive(seat int) bool
	Heading(seat int) rules.Dir
	Turn(seat int, d rules.Dir) Command
	// StepIsDue reports whether the next tick moves the seat's snake, so that it is time for a queued turn.
	StepIsDue(seat int) bool
	// Dash is the command that presses or releases a seat's dash, if the rules have one and it would change anything.
	Dash(seat int, held bool) (Command, bool)
}

// Reviving is a game on a clock whose dead may come back while the others play on.
type Reviving interface {
	WillComeBack(seat int) bool
	// Retire stops a seat that has forfeited from coming back.
	Retire(seat int) error
}

// Start is how a board gets going.
type Start uint8

// The ways to start.
const (
	AtOnce Start = iota
	AfterCountdown
	OnSteering
)

// Pace is what a game asks of the clock.
type Pace struct {
	Start Start
	// StepOnPress makes a turn step the game at once, instead of being queued.
	StepOnPress bool
	// DashHurries halves the wait between ticks while a dash is held. The rules know nothing of it.
	DashHurries bool
}

// Milliseconds converts a time from the rules, which count in milliseconds.
func Milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }

// StepEachTick is embedded by rules in which every tick is a step, and there is no dash.
type StepEachTick struct{}

// StepIsDue is always true.
func (StepEachTick) StepIsDue(int) bool { return true }

// Dash has no command.
func (StepEachTick) Dash(int, bool) (Command, bool) { return 0, false }
