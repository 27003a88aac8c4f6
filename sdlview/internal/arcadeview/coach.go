package arcadeview

import (
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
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

func (c *coach) draw(st *ui.Stage, g *arcade.Game) {
	const chainShown = 5 // bites, by which the multiplier has been seen to rise
	eaten, words := g.Tally().Eaten, ""
	switch {
	case !c.on || eaten == 0 || g.Phase() != arcade.Running:
		return
	case eaten == c.brokeAt:
		words = "Too slow: the chain broke. Start another!"
	case eaten < chainShown:
		words = "Bite again before the bar runs out: that is a chain"
	case c.dashed:
		return
	}
	st.Fill(gfx.R(0, gfx.Height-25, gfx.Width, 25), st.Art.Back.Alpha(220))
	if words == "" {
		st.PromptsAt(740, gfx.Height-23, ui.Says(input.Dash, "Hold to dash, and keep the chain alive"))
	} else {
		st.Text(gfx.Width/2, gfx.Height-18, gfx.Ink(gfx.Small, st.Art.Accent).Centred(), words)
	}
}
