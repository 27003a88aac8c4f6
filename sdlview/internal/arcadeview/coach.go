package arcadeview

import (
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/rules/arcade"
)

// The coach speaks on this many of a game's first levels, until each has been cleared.
const coachedLevels = 3

// coach teaches the chain and the dash in play, with one line at the moment that it matters.
type coach struct {
	on      bool
	dashed  bool
	brokeAt int // how much had been eaten when a chain last ran out
}

func (c *coach) hear(g *arcade.Game) {
	for _, e := range g.Events() {
		switch e.Kind {
		case arcade.DashBegan:
			c.dashed = true
		case arcade.ChainBroke:
			c.brokeAt = g.Tally().Eaten
		case arcade.LevelBegan:
			c.brokeAt = 0
		}
	}
}

var dashAdvice = words.Mark("Hold to dash, and keep the chain alive")

// advice is the line to show now, if any. The caller translates it.
func (c *coach) advice(g *arcade.Game, steering settings.Steering) string {
	const chainShown = 5 // bites, by which the multiplier has been seen to rise
	eaten := g.Tally().Eaten
	switch {
	case !c.on || eaten == 0 || g.Phase() != arcade.Running:
	case eaten == c.brokeAt:
		return words.Mark("Too slow: the chain broke. Start another!")
	case eaten < chainShown:
		return words.Mark("Bite again before the bar runs out: that is a chain")
	case !c.dashed && steering == settings.FourWays:
		return dashAdvice
	}
	return ""
}
