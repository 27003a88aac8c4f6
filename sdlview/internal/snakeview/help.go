package snakeview

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/partyview"
	"snakepit/sdlview/internal/play"
)

// Help is Snake Pit's pages of how-to-play.
func (g Game) Help() []play.HelpPage {
	st := g.Stage
	scene := func(world rules.World, growth int, route, tiles string) func(gfx.Rect) play.Scene {
		level := play.Sketch(world, tiles)
		level.Growth = growth
		return g.arcade().Scene(level, route)
	}
	return []play.HelpPage{{
		Title: st.T("Eat in a chain"),
		Text: []string{
			st.T("Eat every apple. Walls and your body are deadly."),
			st.T("An apple is 10 points. Each quick bite raises your chain, which multiplies them, up to ×8."),
			st.T("Clear a level fast, with no crash, for a better medal."),
		},
		Scene: scene(rules.Garden, 1, ">>>>>>>vvv!<<<<vv<<", `
			############
			#..........#
			#.>..@@.@@.#
			#........@.#
			#........@.#
			#....@@.@..#
			#..........#
			#.@.@......#
			############`),
	}, {
		Title: st.T("Dash"),
		Text: []string{
			st.T("A chain breaks when its timer runs out. Hold Dash to go twice as fast, and reach the next apple in time."),
			st.T("About to crash? You have an instant left to turn."),
		},
		Actions: []input.Action{input.Dash},
		Scene: scene(rules.Garden, 1, ">>>+>>>>>!>-vvvv+<<<<<<<-<<", `
			##############
			#............#
			#.>@@@.....@.#
			#..........@.#
			#...######.@.#
			#...######.@.#
			#.@@@......@.#
			#............#
			#.@..........#
			##############`),
	}, {
		Title: st.T("The coil"),
		Text: []string{
			st.T("Circle a creature with your body, and it bursts into 100 points, times your chain. Walls can be part of the circle."),
			st.T("It is the way to beat beetles, hunters and bosses."),
		},
		Scene: scene(rules.Garden, 9, ">>>>>>>>>>vvvvv<<<<<<<^^^!^<<vv", `
			##############
			#............#
			#>@@@........#
			#............#
			#.......m....#
			#............#
			#............#
			#............#
			#.@..........#
			##############`),
	}, {
		Title: st.T("On the board"),
		Text: []string{
			st.T("A key opens doors of its colour. Enter a portal to come out of the matching one. Pass a gate the way its arrow points."),
			st.T("Bonuses soon vanish. A coin doubles your points, and a potion makes you half as long."),
		},
		Scene: scene(rules.Temple, 1, ">>>>>!>>>>>>>>>>>>", `
			############
			#......#...#
			#>.k...K@.1#
			#......#...#
			############
			#......#..@#
			#1.@@..}.@.#
			#......#...#
			############`),
	}, {
		Title: st.T("Daily and Endless"),
		Text: []string{
			st.T("Both score in chains, as Arcade does."),
			st.T("The Daily is three minutes with a new twist each day. A crash costs 5 seconds."),
			st.T("Endless is one life, with walls or edges that wrap."),
		},
		Scene: scene(rules.Garden, 2, ">>>>>>>>>!>>vvvvvvv>>>", `
			............
			............
			......>.@.@.
			............
			.....@......
			............
			............
			..@......@..
			............`),
	}, {
		Title: st.T("Classic"),
		Text: []string{
			st.T("There is no chain here. An apple scores 10 × speed × growth."),
			st.T("Each press moves you at once, so tap to go faster."),
			st.T("Rivals never die. Do not run into them."),
		},
		Picture: g.drawClassic,
	}, {
		Title: st.T("Party"),
		Text: []string{
			st.T("The last snake alive takes the round. Of two heads that meet, the longer lives."),
			st.T("Dashing makes you shorter. In time, the walls close in."),
			st.T("With five or more snakes, you score for kills and for staying alive."),
		},
		Scene: partyview.Scene(g.Stage, play.Sketch(rules.Circuit, `
			##############
			#............#
			#.>@@@.......#
			#............#
			#............#
			#............#
			#............#
			#.........<..#
			##############`), ">>>>vv<<<vv>>>!>>", "<^^^^^>>vvvv<<<<"),
	}}
}
