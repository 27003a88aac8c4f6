// Package snakeview shows Snake Pit.
package snakeview

import (
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/sdlview/internal/arcadeview"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/firstview"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/partyview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Game is Snake Pit's view.
type Game struct {
	play.Host
	Home store.Home // where the player's own arenas are
}

// About describes the game to the menus.
func (g Game) About() play.About {
	return play.About{ID: snakegame.ID, Tagline: g.Stage.T("Eat every apple. Mind your tail."), Look: g.look()}
}

func (g Game) look() *play.Look {
	return &play.Look{
		Audience: rules.ForSnake, Home: rules.Garden, Grid: g.arcade().LevelGrid,
		Food: func(w *art.World) *gfx.Sheet { return w.Apple },
		Skin: func(w *art.World) art.Skin { return w.Snake },
	}
}

// Entries are the ways to play.
func (g Game) Entries() []play.Entry {
	st := g.Stage
	return []play.Entry{
		{
			Key: records.KeyOf(match.Arcade), Label: st.T("Arcade"), Picture: g.drawArcade,
			About:    st.T("Thirty levels in three worlds. Chain apples, dash, coil what moves, and beat three bosses."),
			Open:     func() { st.Push(g.arcade().LevelGrid(arcadegame.MainPack(snakegame.ID))) },
			Continue: g.arcade().Continue,
		},
		{
			Key: records.KeyOf(match.Daily), Label: st.T("Daily"), Picture: g.drawDaily,
			About: st.T("Three minutes on today's board, with a new twist every day. Win its medals, and keep your streak."),
			Open:  func() { g.Show(g, match.Solo(arcadegame.Daily{Day: g.Today()}, match.Human)) },
		},
		{
			Key: records.KeyOf(match.Endless), Label: st.T("Endless"), Picture: g.drawEndless,
			About: st.T("The snake that everyone knows: one apple at a time, one life, and a rising pace."),
			Open:  func() { g.playEndless(false) },
			Continue: func(string) { // serves "Endless wrap" too, which has the same key
				wrapped := g.Records.Last().Choices == arcadegame.Endless{Wrap: true}.Table().Choices
				g.playEndless(wrapped)
			},
		},
		{
			Key: records.KeyOf(match.Endless), Label: st.T("Endless wrap"), Picture: g.drawEndlessWrap,
			About: st.T("Endless with no walls: leave by one edge, and come back by the other."),
			Open:  func() { g.playEndless(true) },
		},
		{
			Key: records.KeyOf(match.Classic), Label: st.T("Classic"), Picture: g.drawClassic,
			About: st.T("One life and one open board. Choose the speed, the growth and the apples: the harder, the higher you score."),
			Open:  func() { st.Push(play.NewConsole(g.Host, g, nil)) },
		},
		{
			Key: records.KeyOf(match.Party), Label: st.T("Party"), Picture: g.drawParty, Together: st.T("Party at this machine"),
			About: st.T("Two to sixteen snakes, people or computers. Length is power, and the walls close in."),
			Open:  func() { st.Push(partyview.NewLobby(g.Host, g, g.Home)) },
		},
	}
}

func (g Game) playEndless(wrap bool) {
	g.Show(g, match.Solo(arcadegame.Endless{Wrap: wrap}, match.Human))
}

func (g Game) arcade() arcadeview.Arcade { return arcadeview.Arcade{Host: g.Host, Game: g} }

// Tables lists each mode's usual table of high scores.
func (g Game) Tables() []match.Table {
	return []match.Table{
		g.Stage.Settings.ClassicSnake(nil).Table(), arcadegame.MainPack(snakegame.ID).From(1).Table(),
		arcadegame.Endless{}.Table(), arcadegame.Endless{Wrap: true}.Table(), arcadegame.Daily{Day: g.Today()}.Table(),
	}
}

// Board makes the picture of a match.
func (g Game) Board(m *match.Match) play.Board {
	switch kind := m.Setup.Kind(); {
	case kind.Mode == match.Classic:
		return newClassicBoard(g.Host, m)
	case kind.Edition == match.FirstEdition:
		return firstview.NewBoard(g.Stage, m)
	case kind.Mode == match.Party:
		return partyview.NewBoard(g.Stage, m)
	}
	return g.arcade().Board(m)
}

// Screen makes the screen on which a session is played.
func (g Game) Screen(s *session.Session) ui.Screen {
	switch setup := s.Match.Setup; {
	case setup.Kind().Mode == match.Party && setup.Kind().Edition == match.FirstEdition:
		return play.NewScreen(g.Host, g, s, play.Parts{Board: g.Board(s.Match)})
	case setup.Kind().Mode == match.Party:
		return partyview.NewScreen(g.Host, g, s)
	case setup.Kind().Mode != match.Classic:
		return g.arcade().Screen(s)
	case setup.IsContest(): // its options are fixed, so it needs no controls
		return play.NewScreen(g.Host, g, s, g.Parts(s))
	}
	return play.NewConsole(g.Host, g, s)
}

// Demo shows each mode in turn.
func (Game) Demo(turn int) match.Setup {
	switch turn % 3 {
	case 0:
		return play.DemoLevel(snakegame.ID, turn)
	case 1:
		return match.Setup{Options: partygame.Usual(), Players: []match.Player{match.Hard, match.Medium, match.Hard, match.Medium}}
	default:
		return settings.Defaults().ClassicSnake([]match.Player{match.Computer})
	}
}
