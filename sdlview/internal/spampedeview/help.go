package spampedeview

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
)

// Help is Spampede's pages of how-to-play.
func (g Game) Help() []play.HelpPage {
	st := g.Stage
	return []play.HelpPage{{
		Title: st.T("Reverse"),
		Text: []string{
			st.T("Reverse swaps your head and your tail. It never kills, so use it to get out of dead ends."),
			st.T("A tin is 10 points. In Arcade, quick bites chain, up to ×8."),
		},
		Actions: []input.Action{input.Reverse, input.Dash},
		Scene: g.arcade().Scene(play.Sketch(rules.Pantry, `
			############
			#..........#
			#....#######
			#>......@@@#
			#....#######
			#..........#
			#...@.@.@.@#
			#..........#
			############`), ">>>>>>>>>!R<<vvv>>>>>"),
	}, {
		Title: st.T("The Spam Seeker"),
		Text: []string{
			st.T("Hint shows the way to the nearest tin, by searching outwards from your head."),
			st.T("Autopilot plays until you steer. Using either keeps you off the high scores."),
		},
		Actions: []input.Action{input.Hint, input.Autopilot},
		Picture: g.drawSeeker,
	}}
}
