package sdlview

import (
	"time"
)

// clock tells the time since the program began. Tests bring their own.
type clock func() time.Duration

func newClock() clock {
	start := time.Now()
	last, slept := start, time.Duration(0)
	return func() time.Duration {
		// The steady clock stops while the machine is suspended and the wall
		// clock does not. Counting that time makes a suspend look like a stall.
		now := time.Now()
		if gap := now.Round(0).Sub(last.Round(0)) - now.Sub(last); gap > time.Second {
			slept += gap
		}
		last = now
		return now.Sub(start) + slept
	}
}
