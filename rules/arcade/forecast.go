package arcade

import "snakepit/rules"

// A forecast waits for this many bites, and in a Daily this many milliseconds, to have a pace to go by.
const (
	forecastBites = 3
	forecastTime  = 10_000
)

// Forecast is the score that the level will end on, if play goes on as it has so far.
// It is not known at first, after a loss, or in Endless. No rule depends on it.
func (g *Game) Forecast() (score int, known bool) {
	t := g.tally
	switch {
	case g.options.Mode == Endless || g.standing.Outcome == rules.Lose:
		return 0, false
	case g.phase == Cleared || g.phase == Over:
		return t.Total(), true
	case t.Eaten < forecastBites || (g.options.Mode == Daily && t.Time < forecastTime):
		return 0, false
	case g.options.Mode == Daily:
		return t.Points + int(int64(t.Points)*int64(g.TimeLeft())/int64(t.Time)), true
	}
	left := g.Left()
	toCome := left * min(t.Points/t.Eaten, foodPoints*MaxMultiplier)
	if g.chain.Length >= t.Eaten { // a chain that has never broken is expected to last
		toCome = 0
		for link := range left {
			toCome += foodPoints * min(g.chain.Length+1+link, MaxMultiplier)
		}
	}
	beatsToCome := left * min(t.Beats/t.Eaten, 2*parPerFood)
	score = t.Points + toCome + max(g.TimeBonus()-pointsPerBeat*beatsToCome, 0)
	if t.Crashes == 0 {
		score += cleanBonus
	}
	return score, true
}
