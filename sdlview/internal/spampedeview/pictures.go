package spampedeview

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/pilot"
	"snakepit/sdlview/internal/play"
)

// DrawPoster draws a centipede among tins.
func (g Game) DrawPoster(at gfx.Point) {
	st := g.Stage
	large := play.DrawPosterRoom(st, at, rules.Pantry)
	play.DrawPosed(st, large, st.Art.Centipede, 0, 7, "<<v<<<<vv>>>>")
	for _, c := range []rules.Cell{{Row: 3, Col: 7}, {Row: 0, Col: 0}, {Row: 2, Col: 6}} {
		st.Sprite(st.Art.Tin, 0, large.Rect(c))
	}
}

func (g Game) drawArcade(area gfx.Rect) {
	grid := g.About().Look.DrawSketch(g.Stage, area, rules.Pantry, `
		#############
		#.....#..@..#
		#.###.#.###.#
		#.#@......#@#
		#.#######.###
		#....@@....m#
		#############`)
	play.DrawPosed(g.Stage, grid, g.Stage.Art.Centipede, 5, 2, "<^^^^>>>>vv>>>")
}

func (g Game) drawClassic(area gfx.Rect) {
	st := g.Stage
	grid := play.DrawFlatRoom(st, area)
	st.Fill(area.Centred(art.Tile, 6*art.Tile), st.Art.Wall)
	play.DrawFlatBody(st, grid, 7, 3, "^^^^^^>>>>>>>>>>>>vvv")
	for _, c := range []rules.Cell{{Row: 7, Col: 15}, {Row: 10, Col: 6}, {Row: 2, Col: 21}, {Row: 9, Col: 20}, {Row: 5, Col: 8}} {
		st.Fill(grid.Rect(c), st.Art.Spam)
	}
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
