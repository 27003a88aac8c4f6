package settings

import (
	"snakepit/internal/enum"
	"snakepit/internal/words"
)

// The limits of the scan's pace, in milliseconds.
const (
	QuickestScan = 400
	SlowestScan  = 4000
)

// The limits of a stick's dead zone, in percent.
const (
	LeastDeadZone = 10
	MostDeadZone  = 90
)

// Steering is how many things a player has to press.
type Steering uint8

// The ways to steer.
const (
	FourWays Steering = iota
	OneSwitch
	TwoSwitches
	SteeringCount
)

func (s Steering) String() string {
	return [SteeringCount]string{"four-ways", "one-switch", "two-switches"}[s]
}

// Title is the steering's name on screen.
func (s Steering) Title() string {
	// Translators: a switch is a large button for a player with a motor disability.
	return [SteeringCount]string{words.Mark("Four ways"), words.Mark("One switch"), words.Mark("Two switches")}[s]
}

// MarshalText writes the steering's name.
func (s Steering) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the steering's name.
func (s *Steering) UnmarshalText(text []byte) error {
	return enum.Parse("steering", SteeringCount, text, s)
}
