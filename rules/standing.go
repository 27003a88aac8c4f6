package rules

import (
	"errors"
	"fmt"
)

// Errors that every game's Apply may return. The game is unchanged by them.
var (
	ErrOver       = errors.New("the game is over")
	ErrBadCommand = errors.New("the game has no such command")
)

// Outcome is how a game ended for its first seat.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Win
	Lose
	Tie
)

func (o Outcome) String() string {
	return [...]string{"unfinished", "win", "lose", "tie"}[o]
}

// MarshalText writes the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads the outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error {
	for known := range Tie + 1 {
		if known.String() == string(text) {
			*o = known
			return nil
		}
	}
	return fmt.Errorf("unknown outcome %q", text)
}

// Standing sums up a game so far, for its first seat.
type Standing struct {
	Outcome Outcome `json:"outcome"`
	Score   int     `json:"score"`
	Steps   int     `json:"steps"`
}

// Over reports whether the game has ended.
func (s Standing) Over() bool { return s.Outcome != Unfinished }
