package snakeview

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// DrawPoster draws a snake among apples.
func (g Game) DrawPoster(at gfx.Point) {
	st := g.Stage
	garden := st.Art.World(rules.Garden, rules.Garden)
	large := play.DrawPosterRoom(st, at, rules.Garden)
	play.DrawPosed(st, large, garden.Snake, 4, 0, ">^^^>>vv>>^>")
	for _, c := range []rules.Cell{{Row: 2, Col: 7}, {Row: 0, Col: 5}, {Row: 4, Col: 6}} {
		st.Sprite(garden.Apple, 0, large.Rect(c))
	}
}

// sketch draws a mode's board, and returns what is needed to pose the player on it.
func (g Game) sketch(area gfx.Rect, world rules.World, tiles string) (art.Grid, art.Skin) {
	return g.look().DrawSketch(g.Stage, area, world, tiles), g.Stage.Art.World(world, world).Snake
}

func (g Game) drawArcade(area gfx.Rect) {
	grid, skin := g.sketch(area, rules.Temple, `
		#############
		#.........#@#
		#k........K@#
		#....G....###
		#..........m#
		#@@.........#
		#############`)
	play.DrawPosed(g.Stage, grid, skin, 1, 9, "<<<<<vvvv>>>>^^")
}

func (g Game) drawDaily(area gfx.Rect) {
	st := g.Stage
	grid, skin := g.sketch(area, rules.Circuit, `
		#############
		#1....@@@@..#
		#........@..#
		#........@..#
		#........@..#
		#..~.....@.1#
		#############`)
	play.DrawPosed(st, grid, skin, 4, 1, "^^>^>>>")
	clock := grid.Area(7, 13).Centred(116, 44).Moved(-15, 15)
	st.Box(clock, st.Art.Back, st.Art.Accent)
	st.Text(clock.Centre().X+2, clock.Y+11, st.Heading(gfx.Large).Centred(), "3:00")
}

func (g Game) drawEndless(area gfx.Rect) {
	grid, skin := g.sketch(area, rules.Garden, `
		#############
		#...........#
		#...........#
		#.........@.#
		#...........#
		#...........#
		#############`)
	play.DrawPosed(g.Stage, grid, skin, 5, 10, "<<<<<<<<<^^^^>>vvv>>^^^>>vv>")
}

func (g Game) drawEndlessWrap(area gfx.Rect) {
	grid, skin := g.sketch(area, rules.Garden, `
		.............
		.............
		.....@.......
		.............
		.............
		.............
		.............`)
	body := art.Posed(rules.Cell{Row: 5, Col: 5}, ">>>^^^>>>>")
	for _, col := range []int{0, 1, 2, 3} {
		body.Advance(rules.Cell{Row: 2, Col: col}, rules.East)
	}
	grid.DrawBody(g.Stage.Canvas, body, skin, art.Pose{Glide: art.Tile})
}

func (g Game) drawClassic(area gfx.Rect) {
	st := g.Stage
	grid := play.DrawFlatRoom(st, area)
	play.DrawFlatBody(st, grid, 9, 2, ">>>>^^^^^>>>>>vv>>>>")
	for _, c := range []rules.Cell{{Row: 6, Col: 19}, {Row: 1, Col: 3}, {Row: 10, Col: 12}, {Row: 2, Col: 16}, {Row: 9, Col: 22}} {
		st.Tinted(st.Art.Disc, 0, grid.Rect(c), st.Art.Apple)
	}
}

func (g Game) drawParty(area gfx.Rect) {
	st := g.Stage
	grid := g.look().DrawSketch(st, area, rules.Circuit, `
		#############
		#...........#
		#.....@.....#
		#...........#
		#.....@.....#
		#...........#
		#############`)
	play.DrawPosed(st, grid, st.Art.Wear(art.NthOutfit(0)), 1, 1, "vv>>>>")
	play.DrawPosed(st, grid, st.Art.Wear(art.NthOutfit(1)), 5, 11, "^^<<<<")
	play.DrawPosed(st, grid, st.Art.Wear(art.NthOutfit(2)), 1, 11, "<<<<")
	play.DrawPosed(st, grid, st.Art.Wear(art.NthOutfit(3)), 5, 1, ">>>>")
}
