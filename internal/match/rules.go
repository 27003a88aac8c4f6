package match

import (
	"context"
	"errors"

	"snakepit/rules"
)

// Command is a game's own command, as shared code carries it.
type Command uint16

// Game is what all rules have in common. A view asserts its own concrete type.
type Game interface {
	Standing() rules.Standing
}

// Rules speaks for one game in progress. It is also either Clocked or Turns, and may be Staged or Saveable.
type Rules interface {
	Game() Game
	Apply(Command) error
	// Fill adds to a result what only this game knows.
	Fill(*Result)
	// Detail says in a few words how the score was made.
	Detail() string
	// Ranks reports whether the game, as it stands, has a score that a table would take.
	Ranks() bool
	// Computer makes a computer player for a seat.
	Computer(seat int, player Player) Bot

	// State is what a student's program is told of the game: a struct, sent as JSON.
	State() any
	// Moves lists the answers that the rules take from a seat now. It is empty if none is due.
	Moves(seat int) []string
	// Obey appends the commands for an answer, whose first word is one of Moves. It reports false if the rest means nothing.
	Obey(commands []Command, seat int, words []string) ([]Command, bool)
}

// Bot appends a computer's commands for the game as it stands.
type Bot func(ctx context.Context, commands []Command) ([]Command, error)

// ErrGaveUp is the answer of a computer that is getting nowhere.
var ErrGaveUp = errors.New("the computer is getting nowhere, and gives up")

// Turns is a game whose seats move one at a time.
type Turns interface {
	Mover() (seat int)
}

// Staged is a game that may be a run of levels.
type Staged interface {
	// Opened reports whether the last command laid out a level afresh.
	Opened() bool
	// Cleared is the level that the last command cleared: the options that play it alone, and its points.
	Cleared() (alone Options, points int, ok bool)
	// Onward is a new run from the level on the board.
	Onward() Options
	// Restart is the command that begins the level again within the run, if there is one.
	Restart() (Command, bool)
}

// Saveable is a game that can be left, and taken up another day.
type Saveable interface {
	// AtCheckpoint reports whether the last command did something that a kill must not undo.
	AtCheckpoint() bool
	// WorthSaving is false while nothing would be lost by starting again.
	WorthSaving() bool
}
