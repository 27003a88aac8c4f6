package arcadeview

import (
	"snakepit/internal/ladder"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/ui"
)

// whatItCost words the points that a run lost to one cause. It rounds to tens, so that the word "points" needs only one form.
func whatItCost(st *ui.Stage, cost ladder.Cost) string {
	points, n := (cost.Points+5)/10*10, cost.Times
	switch cost.Cause {
	case ladder.Walking:
		return st.F("Going slowly cost about %d points.", points)
	case ladder.LongWay:
		return st.F("A long route cost about %d points.", points)
	}
	if n > 1 {
		return whatManyCost(st, cost.Cause, n, points)
	}
	switch cost.Cause {
	case ladder.Crashes:
		return st.F("The crash cost about %d points.", points)
	case ladder.Uncoiled:
		return st.F("One more coil was worth about %d points.", points)
	case ladder.Bonuses:
		return st.F("A missed bonus cost about %d points.", points)
	default:
		return st.F("A broken chain cost about %d points.", points)
	}
}

func whatManyCost(st *ui.Stage, cause ladder.Cause, n, points int) string {
	switch cause {
	case ladder.Crashes:
		return st.N(n, "%d crash cost about %d points.", "%d crashes cost about %d points.", n, points)
	case ladder.Uncoiled:
		return st.N(n, "%d more coil was worth about %d points.", "%d more coils were worth about %d points.", n, points)
	case ladder.Bonuses:
		return st.N(n, "%d missed bonus cost about %d points.", "%d missed bonuses cost about %d points.", n, points)
	default:
		return st.N(n, "The chain broke %d time, which cost about %d points.", "The chain broke %d times, which cost about %d points.", n, points)
	}
}

func remedyFor(st *ui.Stage, cause ladder.Cause, game rules.Audience) string {
	switch cause {
	case ladder.Crashes:
		return st.T("A crash is held off for a moment: turn then, and you live.")
	case ladder.Gaps:
		return st.T(st.Suited(words.Mark("Dash to keep the chain across the gap.")))
	case ladder.Detours:
		if game == rules.ForSpampede {
			return st.T("Reverse on the way to a far bite: it refills the chain's bar.")
		}
		return st.T("Find a route on which the next bite is always near.")
	case ladder.Uncoiled:
		return st.T("Shut creatures in with your body. Walls help.")
	case ladder.Bonuses:
		return st.T("Take each bonus before it fades.")
	case ladder.Walking:
		return st.T(st.Suited(words.Mark("Hold Dash along the straights.")))
	default:
		return st.T("Find a shorter way round, and leave nothing behind.")
	}
}
