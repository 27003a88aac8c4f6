// Package spampedeview shows Spampede.
package spampedeview

import (
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/arcadeview"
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
	return play.About{
		ID: match.Spampede, Tagline: "Hunt the spam. Back out of trouble.", Help: help(st),
		Look: &play.Look{
			Audience: rules.ForSpampede, Home: rules.Pantry, FoodName: "tin", Grid: g.arcade().LevelGrid,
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
			Open:   func() { g.Stage.Push(g.arcade().LevelGrid(match.MainPack(match.Spampede))) },
			Resume: func() { g.arcade().Continue(match.MainPack(match.Spampede)) },
		},
		{
			Label: "Classic", About: "One room, one life and a slow, steady crawl. The spam never runs out: how long can you grow?",
			Open: func() {
				console := g.console(match.Solo(nil, match.Human))
				console.Reset()
				g.Stage.Push(console)
			},
		},
	}
}

func (g Game) arcade() arcadeview.Arcade {
	return arcadeview.Arcade{Host: g.Host, Game: g, Fit: func(r *arcadeview.Run) {
		p := &pilot{st: g.Stage, game: secondGame{r.Match.Game.(*arcade.Game)}}
		p.attach(r.Session)
		r.Picture.Under = func() { p.seeker.draw(g.Stage, r.Picture.Grid, p.seeking()) }
		r.DrawOver = p.drawOverArcade
	}}
}

// Tables are each mode's usual one.
func (Game) Tables() []match.Table {
	return []match.Table{match.SpampedeClassic{}.Table(), match.MainPack(match.Spampede).From(1).Table()}
}

// Race starts a game against a ghost, where there can be one.
func (g Game) Race(r *replay.Replay) func() {
	if r.Setup.Kind().Mode == match.Classic {
		return g.RaceClassic(g, r)
	}
	return g.arcade().Race(r)
}

// Board makes the picture of a match.
func (g Game) Board(m *match.Match) play.Board {
	switch {
	case arcadeview.Shows(m):
		return g.arcade().Board(m)
	case m.Setup.Kind().Mode == match.Classic:
		return newClassicBoard(g.Host, m)
	}
	return newFirstBoard(g.Stage, m)
}

// Session makes the screen of a live game of Classic, with no console.
func (g Game) Session(m *match.Match) *play.Session {
	board := newClassicBoard(g.Host, m)
	session := play.NewSession(g.Host, g, m, board)
	board.attach(session)
	return session
}

// Screen makes the screen on which a new match is played.
func (g Game) Screen(m *match.Match) ui.Screen {
	if arcadeview.Shows(m) {
		return g.arcade().Screen(m)
	}
	if m.Setup.IsContest() {
		return g.Session(m)
	}
	console := g.console(m.Setup)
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
		{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Tin, 0, at) }, Text: "Each tin makes you longer. Walls and your own body are deadly. In Arcade, quick bites chain, and Dash hurries."},
		{Icon: head(rules.West), Text: "Reverse swaps your head and your tail. It never kills, so use it to get out of dead ends."},
		{Icon: func(at gfx.Rect) { st.Tinted(st.Art.Disc, 0, at, floodColor) }, Text: "Hint shows the Spam Seeker: a search that spreads one step at a time, so the first spam it meets is the nearest."},
		{Icon: head(rules.East), Text: "Autopilot plays for you until you steer. A game with either kind of help does not rank."},
	}}}
}
