// Package snakeview shows Snake Pit.
package snakeview

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/snake"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Game describes Snake Pit to the menus.
func Game(st *ui.Stage) *play.Game {
	g := &play.Game{ID: match.Snake, Tagline: "Eat every apple. Mind your tail.", Help: help(st)}
	g.Poster = func(at gfx.Point) { drawPoster(st, at) }
	g.Board = func(m *match.Match) play.Board {
		if m.Setup.Mode == match.Classic {
			return newClassicBoard(st, m)
		}
		return newArcadeBoard(st, m)
	}
	g.Screen = func(m *match.Match) ui.Screen {
		if m.Setup.Mode != match.Classic {
			return play.NewSession(st, g, m)
		}
		console := newConsole(st, g, m.Setup.Players)
		console.Begin(m)
		return console
	}
	g.Entries = []play.Entry{
		{
			Label: "Arcade", About: "Thirty levels in three worlds, with mazes, portals, rivals and bonuses. Three lives. Start wherever you like.",
			Open: func() { st.Push(play.NewLevelSelect(st, g, look(), 5)) },
		},
		{
			Label: "Classic", About: "One life and one open board. Choose the speed, the growth and the apples: the harder, the higher you score.",
			Open: func() {
				console := newConsole(st, g, []match.Player{match.Human})
				console.Reset()
				st.Push(console)
			},
		},
	}
	return g
}

func look() play.Look {
	return play.Look{
		Home: rules.Garden, FoodName: "apple",
		Food: func(w *art.World) *gfx.Sheet { return w.Apple },
		Skin: func(w *art.World) art.Skin { return w.Snake },
	}
}

// seats is how both boards are steered.
type seats struct{ game *snake.Game }

func (s seats) Heading(seat int) rules.Dir { return s.game.Players()[seat].Heading() }

func (seats) Turn(seat int, d rules.Dir) match.Command { return match.Command(snake.Turn(seat, d)) }

func drawPoster(st *ui.Stage, at gfx.Point) {
	garden := st.Art.World(rules.Garden, rules.Garden)
	level := art.Walled(play.PosterHeight/art.Tile, play.PosterWidth/art.Tile)
	st.Art.Scenery(level, garden, art.Grid{X: at.X, Y: at.Y, Size: art.Tile}).Draw(st.Canvas)
	large := art.Grid{X: at.X + art.Tile, Y: at.Y + art.Tile, Size: 2 * art.Tile}
	large.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: 4}, ">^^^>>vv>>^>"), garden.Snake, art.Pose{Glide: art.Tile})
	for _, c := range []rules.Cell{{Row: 2, Col: 7}, {Row: 0, Col: 5}, {Row: 4, Col: 6}} {
		st.Sprite(garden.Apple, 0, large.Rect(c))
	}
}
