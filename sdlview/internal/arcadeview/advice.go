package arcadeview

import (
	"fmt"

	"snakepit/internal/ladder"
	"snakepit/rules"
)

// advise says what cost most in a level, and what to do about it.
func advise(cost ladder.Cost, game rules.Audience) (happened, remedy string) {
	once, often := "", ""
	switch cost.Cause {
	case ladder.Crashes:
		once, often = "The crash cost about %[1]d points.", "%[2]d crashes cost about %[1]d points."
		remedy = "A crash is held off for a moment: turn then, and you live."
	case ladder.Gaps, ladder.Detours:
		once, often = "A broken chain cost about %[1]d points.", "The chain broke %[2]d times, which cost about %[1]d points."
		switch {
		case cost.Cause == ladder.Gaps:
			remedy = "Dash to keep the chain across the gap."
		case game == rules.ForSpampede:
			remedy = "Reverse on the way to a far bite: it refills the chain's bar."
		default:
			remedy = "Find a route on which the next bite is always near."
		}
	case ladder.Uncoiled:
		once, often = "One more coil was worth about %[1]d points.", "%[2]d more coils were worth about %[1]d points."
		remedy = "Shut creatures in with your body. Walls help."
	case ladder.Bonuses:
		once, often = "A missed bonus cost about %[1]d points.", "%[2]d missed bonuses cost about %[1]d points."
		remedy = "Take each bonus before it fades."
	case ladder.Walking:
		once, remedy = "Going slowly cost about %[1]d points.", "Hold Dash along the straights."
	case ladder.LongWay:
		once, remedy = "A long route cost about %[1]d points.", "Find a shorter way round, and leave nothing behind."
	}
	points := (cost.Points + 5) / 10 * 10
	if cost.Times > 1 {
		return fmt.Sprintf(often, points, cost.Times), remedy
	}
	return fmt.Sprintf(once, points), remedy
}
