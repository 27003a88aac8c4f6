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

// Game is Spampede's view.
type Game struct{ play.Host }

// About describes the game to the menus.
func (g Game) About() play.About {
	st := g.Stage
	campaign, _ := match.FirstArcadeFrom(match.Spampede, 1)
	return play.About{
		ID: match.Spampede, Tagline: "Hunt the spam. Back out of trouble.", Help: help(st),
		Tables: []match.Table{match.SpampedeClassic{}.Table(), campaign.Table()},
		Look: &play.Look{
			Audience: rules.ForSpampede, Home: rules.Pantry, FoodName: "tin",
			Food: func(*art.World) *gfx.Sheet { return st.Art.Tin },
			Skin: func(*art.World) art.Skin { return st.Art.Centipede },
		},
	}
}

// Entries are the ways to play.
func (g Game) Entries() []play.Entry {
	return []play.Entry{
		{
			Label: "Arcade", About: "Twelve mazes, three lives, and a pace that rises with every tin. Some spam lies where only a reverse gets you out.",
			Open: func() { g.Stage.Push(play.NewLevelSelect(g.Host, g, 3)) },
		},
		{
			Label: "Classic", About: "One room, one life and a slow, steady crawl. The spam never runs out: how long can you grow?",
			Open: func() {
				console := g.console([]match.Player{match.Human})
				console.Reset()
				g.Stage.Push(console)
			},
		},
	}
}

// Board makes the picture of a match.
func (g Game) Board(m *match.Match) play.Board { return g.board(m, newPilot(g.Stage, m)) }

func (g Game) board(m *match.Match, p *pilot) play.Board {
	if m.Setup.Kind().Mode == match.Classic {
		return newClassicBoard(g.Host, m, p)
	}
	return newArcadeBoard(g.Stage, m, p)
}

// Session makes the screen of a live match, with no console.
func (g Game) Session(m *match.Match) *play.Session {
	p := newPilot(g.Stage, m)
	session := play.NewSession(g.Host, g, m, g.board(m, p))
	p.live, session.Act = session.Live, p.act
	return session
}

// Screen makes the screen on which a new match is played.
func (g Game) Screen(m *match.Match) ui.Screen {
	if m.Setup.Kind().Mode != match.Classic {
		return g.Session(m)
	}
	console := g.console(m.Setup.Players)
	console.Begin(m)
	return console
}

// Demo tours the mazes.
func (Game) Demo(turn int) match.Setup { return play.DemoLevel(match.Spampede, turn) }

// DrawPoster draws a centipede among tins.
func (g Game) DrawPoster(at gfx.Point) {
	st := g.Stage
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
