package dotsview

import (
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
)

// Help is Dots' pages of how-to-play.
func (g Game) Help() []play.HelpPage {
	st := g.Stage
	return []play.HelpPage{{
		Title:   st.T("Close a box"),
		Text:    []string{st.T("Take turns to draw a line: click near it, or steer to it and confirm."), st.T("Draw the fourth side of a box and it is yours. Then you must draw again. Most boxes wins.")},
		Actions: []input.Action{input.Confirm},
		Scene:   g.scene(sketch{2, 3, "AB", "h0,0 v0,3 h2,1 v0,0 h2,2 v1,3 h1,0 v0,1 h1,2 v1,2 v1,0"}, 4, 10),
	}, {
		Title: st.T("Beware of the chain"),
		Text:  []string{st.T("A third side gives a box away, and often a whole chain. Give up short chains first."), st.T("The expert leaves the last two boxes of a chain, so that you must open the next.")},
		Scene: g.scene(sketch{2, 3, "AB", "h0,0 h0,1 h0,2 h1,0 h1,1 h1,2 h2,0 h2,1 h2,2 v0,0 v0,1 v0,3 v0,2 v1,0 v1,1 v1,2 v1,3"}, 9, 12),
	}}
}
