package spampedeview

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/pilot"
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

func (g Game) drawSeeker(area gfx.Rect) {
	st, head, tin := g.Stage, rules.Cell{Row: 4, Col: 5}, rules.Cell{Row: 3, Col: 7}
	grid := g.About().Look.DrawSketch(st, area, rules.Pantry, `
		############
		#.........@#
		#..........#
		#..........#
		#..........#
		#..........#
		#..........#
		#.@........#
		############`)
	for i := range 9 * 12 {
		c := rules.Cell{Row: i / 12, Col: i % 12}
		if steps := head.Distance(c); steps <= head.Distance(tin) {
			st.Fill(grid.Rect(c).Inset(1), pilot.FloodColor.Mix(gfx.Black, 60-20*steps))
		}
	}
	st.Sprite(st.Art.Tin, 0, grid.Rect(tin))
	play.DrawPosed(st, grid, st.Art.Centipede, head.Row, 1, ">>>>")
}
