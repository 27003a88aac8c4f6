// Package spampedeview shows Spampede.
package spampedeview

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Game describes Spampede to the menus.
func Game(st *ui.Stage) *play.Game {
	g := &play.Game{ID: match.Spampede, Tagline: "Hunt the spam. Back out of trouble.", Help: help(st)}
	g.Look = &play.Look{
		Audience: rules.ForSpampede, Home: rules.Pantry, FoodName: "tin",
		Food: func(*art.World) *gfx.Sheet { return st.Art.Tin },
		Skin: func(*art.World) art.Skin { return st.Art.Centipede },
	}
	g.Poster = func(at gfx.Point) { drawPoster(st, at) }
	g.Board = func(m *match.Match) play.Board {
		if m.Setup.Mode == match.Classic {
			return newClassicBoard(st, m)
		}
		return newArcadeBoard(st, m)
	}
	g.Console = func(players []match.Player) *play.Console { return newConsole(st, g, players) }
	g.Screen = func(m *match.Match) ui.Screen { return g.ClockedScreen(st, m) }
	g.Demo = g.DemoLevel
	g.Entries = []play.Entry{
		{
			Label: "Arcade", About: "Twelve mazes, three lives, and a pace that rises with every tin. Some spam lies where only a reverse gets you out.",
			Open: func() { st.Push(play.NewLevelSelect(st, g, 3)) },
		},
		{
			Label: "Classic", About: "One room, one life and a slow, steady crawl. The spam never runs out: how long can you grow?",
			Open: func() { g.OpenConsole(st) },
		},
	}
	return g
}

func drawPoster(st *ui.Stage, at gfx.Point) {
	large := play.DrawPosterRoom(st, at, rules.Pantry)
	large.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: 0, Col: 7}, "<<v<<<<vv>>>>"), st.Art.Centipede, art.Pose{Glide: art.Tile})
	for _, c := range []rules.Cell{{Row: 3, Col: 7}, {Row: 0, Col: 0}, {Row: 2, Col: 6}} {
		st.Sprite(st.Art.Tin, 0, large.Rect(c))
	}
}

func help(st *ui.Stage) []play.HelpPage {
	head := func(d rules.Dir) func(gfx.Rect) {
		piece := art.Piece{Ahead: d, Behind: d.Opposite(), Nose: art.Tile, Tail: art.Far}
		return func(at gfx.Rect) { st.Sprite(st.Art.Centipede.Sheet, piece.Variant(), at) }
	}
	return []play.HelpPage{{Title: "Spampede", Tips: []play.Tip{
		{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Tin, 0, at) }, Text: "Each tin is 10 points and makes you longer. Walls and your own body are deadly."},
		{Icon: head(rules.West), Text: "Reverse swaps your head and your tail. It never kills, so use it to get out of dead ends."},
		{Icon: func(at gfx.Rect) { st.Tinted(st.Art.Disc, 0, at, floodColor) }, Text: "Hint shows the Spam Seeker: a search that spreads one step at a time, so the first spam it meets is the nearest."},
		{Icon: head(rules.East), Text: "Autopilot plays for you until you steer. A game with either kind of help does not rank."},
	}}}
}
