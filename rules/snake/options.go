package snake

import (
	"errors"
	"fmt"

	"snakepit/rules"
)

// Mode is a way to play. The values seed the generator and must not change.
type Mode uint8

// The modes.
const (
	Classic Mode = iota
	Arcade
	Party
)

// Limits and defaults of the Classic options.
const (
	MaxSpeed      = 10
	MaxGrowth     = 10 // growth is even, from 2
	MaxApples     = 870
	MaxRivals     = 3
	DefaultSpeed  = 5
	DefaultGrowth = 2
	DefaultApples = 10
)

// Options define a game.
type Options struct {
	Mode Mode
	Seed uint64

	// Classic only.
	Speed, Growth, Apples, Rivals int
	Wide                          bool

	// Arcade plays the levels in order, and Party plays the first.
	Levels []*rules.Level

	// Party only: how many snakes.
	Seats int
}

func (o Options) check() error {
	switch o.Mode {
	case Classic:
		return o.checkClassic()
	case Arcade:
		return rules.CheckCampaign(o.Levels, rules.ForSnake)
	case Party:
		return o.checkParty()
	}
	return errors.New("unknown mode")
}

func (o Options) checkClassic() error {
	switch {
	case o.Speed < 1 || o.Speed > MaxSpeed:
		return fmt.Errorf("speed must be 1 to %d, not %d", MaxSpeed, o.Speed)
	case o.Growth < 2 || o.Growth > MaxGrowth || o.Growth%2 != 0:
		return fmt.Errorf("growth must be 2, 4, 6, 8 or 10, not %d", o.Growth)
	case o.Apples < 0 || o.Apples > MaxApples:
		return fmt.Errorf("apples must be 0 to %d, not %d", MaxApples, o.Apples)
	case o.Rivals < 0 || o.Rivals > MaxRivals:
		return fmt.Errorf("rivals must be 0 to %d, not %d", MaxRivals, o.Rivals)
	}
	return nil
}

func (o Options) checkParty() error {
	if o.Seats < MinSeats || o.Seats > MaxSeats {
		return fmt.Errorf("a party has %d to %d players, not %d", MinSeats, MaxSeats, o.Seats)
	}
	if err := rules.CheckCampaign(o.Levels, rules.ForSnake); err != nil {
		return err
	}
	if board := o.Levels[0]; len(board.Starts()) < o.Seats {
		return fmt.Errorf("the level %q has too few heads for %d players", board.Name, o.Seats)
	}
	return nil
}

// speedInterval is the time between steps, in milliseconds.
func speedInterval(speed int) int {
	return [MaxSpeed]int{400, 320, 250, 200, 160, 125, 100, 80, 65, 50}[speed-1]
}

// nearestSpeed is the speed whose interval is nearest, the faster on a tie.
func nearestSpeed(interval int) int {
	speed := 1
	for speed < MaxSpeed && 2*interval <= speedInterval(speed)+speedInterval(speed+1) {
		speed++
	}
	return speed
}
