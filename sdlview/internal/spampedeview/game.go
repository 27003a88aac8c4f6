// Package spampedeview shows Spampede.
package spampedeview

import (
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/rules"
	"snakepit/sdlview/internal/arcadeview"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/firstview"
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
		ID: spampedegame.ID, Tagline: st.T("Hunt the spam. Back out of trouble."),
		Look: &play.Look{
			Audience: rules.ForSpampede, Home: rules.Pantry, Grid: g.arcade().LevelGrid,
			Food: func(*art.World) *gfx.Sheet { return st.Art.Tin },
			Skin: func(*art.World) art.Skin { return st.Art.Centipede },
		},
	}
}

// Entries are the ways to play.
func (g Game) Entries() []play.Entry {
	st := g.Stage
	return []play.Entry{
		{
			Key: records.KeyOf(match.Arcade), Label: st.T("Arcade"), Picture: g.drawArcade,
			About:    st.T("Twelve mazes, three lives, and a pace that rises with every tin. Some spam lies where only a reverse gets you out."),
			Open:     func() { st.Push(g.arcade().LevelGrid(arcadegame.MainPack(spampedegame.ID))) },
			Continue: g.arcade().Continue,
		},
		{
			Key: records.KeyOf(match.Classic), Label: st.T("Classic"), Picture: g.drawClassic,
			About: st.T("One room, one life and a slow, steady crawl. The spam never runs out: how long can you grow?"),
			Open:  func() { st.Push(play.NewConsole(g.Host, g, nil)) },
		},
	}
}

func (g Game) arcade() arcadeview.Arcade { return arcadeview.Arcade{Host: g.Host, Game: g} }

// Tables lists each mode's usual table of high scores.
func (Game) Tables() []match.Table {
	return []match.Table{spampedegame.Classic{}.Table(), arcadegame.MainPack(spampedegame.ID).From(1).Table()}
}

// Board makes the picture of a match.
func (g Game) Board(m *match.Match) play.Board {
	switch kind := m.Setup.Kind(); {
	case kind.Mode == match.Classic:
		return newClassicBoard(g.Host, m, nil)
	case kind.Edition == match.FirstEdition:
		return firstview.NewBoard(g.Stage, m)
	}
	return g.arcade().Board(m)
}

// Screen makes the screen on which a session is played.
func (g Game) Screen(s *session.Session) ui.Screen {
	switch setup := s.Match.Setup; {
	case setup.Kind().Mode != match.Classic:
		return g.arcade().Screen(s)
	case setup.IsContest():
		return play.NewScreen(g.Host, g, s, g.Parts(s))
	}
	return play.NewConsole(g.Host, g, s)
}

// Demo tours the mazes.
func (Game) Demo(turn int) match.Setup { return play.DemoLevel(spampedegame.ID, turn) }
