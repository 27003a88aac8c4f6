// Package snakeview shows Snake Pit.
package snakeview

import (
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/settings"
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
	g.Look = &play.Look{
		Audience: rules.ForSnake, Home: rules.Garden, FoodName: "apple",
		Food: func(w *art.World) *gfx.Sheet { return w.Apple },
		Skin: func(w *art.World) art.Skin { return w.Snake },
	}
	g.Poster = func(at gfx.Point) { drawPoster(st, at) }
	g.Board = func(m *match.Match) play.Board {
		switch m.Setup.Mode {
		case match.Classic:
			return newClassicBoard(st, m)
		case match.Party:
			return partyBoard{newArcadeBoard(st, m)}
		default:
			return newArcadeBoard(st, m)
		}
	}
	g.Demo = func(turn int) match.Setup {
		computer := []match.Player{match.Computer}
		switch turn % 3 {
		case 0:
			return g.DemoLevel(turn)
		case 1:
			return settings.Defaults().ClassicSnake(computer)
		default:
			return match.Setup{}.AsParty(slices.Repeat(computer, art.Seats))
		}
	}
	g.Console = func(players []match.Player) *play.Console { return newConsole(st, g, players) }
	g.Screen = func(m *match.Match) ui.Screen { return g.ClockedScreen(st, m) }
	g.Entries = []play.Entry{
		{
			Label: "Arcade", About: "Thirty levels in three worlds, with mazes, portals, rivals and bonuses. Three lives. Start wherever you like.",
			Open: func() { st.Push(play.NewLevelSelect(st, g, 5)) },
		},
		{
			Label: "Classic", About: "One life and one open board. Choose the speed, the growth and the apples: the harder, the higher you score.",
			Open: func() { g.OpenConsole(st) },
		},
		{
			Label: "Party", About: "Two to four snakes on one board, people or computers. The last one alive takes the round.",
			Open: func() { st.Push(&join{st: st, game: g}) },
		},
	}
	return g
}

// seats is how both boards are steered.
type seats struct{ game *snake.Game }

func (s seats) Heading(seat int) rules.Dir { return s.game.Players()[seat].Heading() }

func (seats) Turn(seat int, d rules.Dir) match.Command { return match.Command(snake.Turn(seat, d)) }

func drawPoster(st *ui.Stage, at gfx.Point) {
	garden := st.Art.World(rules.Garden, rules.Garden)
	large := play.DrawPosterRoom(st, at, rules.Garden)
	large.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: 4}, ">^^^>>vv>>^>"), garden.Snake, art.Pose{Glide: art.Tile})
	for _, c := range []rules.Cell{{Row: 2, Col: 7}, {Row: 0, Col: 5}, {Row: 4, Col: 6}} {
		st.Sprite(garden.Apple, 0, large.Rect(c))
	}
}
