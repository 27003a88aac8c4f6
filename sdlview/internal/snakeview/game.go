// Package snakeview shows Snake Pit.
package snakeview

import (
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/arcadeview"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/partyview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Game is Snake Pit's view.
type Game struct{ play.Host }

// About describes the game to the menus.
func (g Game) About() play.About {
	return play.About{
		ID: match.Snake, Tagline: "Eat every apple. Mind your tail.", Help: help(g.Stage),
		Look: &play.Look{
			Audience: rules.ForSnake, Home: rules.Garden, FoodName: "apple", Grid: g.arcade().LevelGrid,
			Food: func(w *art.World) *gfx.Sheet { return w.Apple },
			Skin: func(w *art.World) art.Skin { return w.Snake },
		},
	}
}

// Entries are the ways to play.
func (g Game) Entries() []play.Entry {
	st := g.Stage
	return []play.Entry{
		{
			Label: "Arcade", About: "Thirty levels in three worlds. Chain apples, dash, coil what moves, and beat three bosses.",
			Open:   func() { st.Push(g.arcade().LevelGrid(match.MainPack(match.Snake))) },
			Resume: func() { g.arcade().Continue(match.MainPack(match.Snake)) },
		},
		{
			Label: "Daily", IsDaily: true, About: "Three minutes on today's board, the same for everyone. Play it as often as you like.",
			Open: func() { g.Start(g, match.Solo(match.DailyOptions{Day: match.Today()}, match.Human)) }, Aside: true,
		},
		{
			Label: "Endless", About: "The snake that everyone knows: one apple at a time, one life, and a rising pace.",
			Open: func() {
				edges := func(label string, wrap bool) *ui.Item {
					return ui.Button(label, func() { g.Start(g, match.Solo(match.EndlessOptions{Wrap: wrap}, match.Human)) })
				}
				st.Ask("What is at the edge of the board?", edges("Walls", false), edges("The far side", true))
			},
		},
		{
			Label: "Classic", About: "One life and one open board. Choose the speed, the growth and the apples: the harder, the higher you score.",
			Open: func() {
				console := g.console(match.Solo(nil, match.Human))
				console.Reset()
				st.Push(console)
			},
		},
		{
			Label: "Party", About: "Two to four snakes, people or computers. Length is power, and the walls close in.",
			Open: func() { st.Push(partyview.NewLobby(g.Host, g)) },
		},
	}
}

func (g Game) arcade() arcadeview.Arcade { return arcadeview.Arcade{Host: g.Host, Game: g} }

// Tables are each mode's usual one.
func (g Game) Tables() []match.Table {
	return []match.Table{
		g.Stage.Settings.ClassicSnake(nil).Table(), match.MainPack(match.Snake).From(1).Table(),
		match.EndlessOptions{}.Table(), match.DailyOptions{Day: match.Today()}.Table(),
	}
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
	if arcadeview.Shows(m) {
		return g.arcade().Board(m)
	}
	switch m.Setup.Kind().Mode {
	case match.Classic:
		return newClassicBoard(g.Host, m)
	case match.Party:
		if m.Setup.Kind().Edition == match.FirstEdition {
			return partyBoard{newArcadeBoard(g.Stage, m)}
		}
		return partyview.NewBoard(g.Stage, m)
	default:
		return newArcadeBoard(g.Stage, m)
	}
}

// Session makes the screen of a live match, with no console.
func (g Game) Session(m *match.Match) *play.Session { return play.NewSession(g.Host, g, m, g.Board(m)) }

// Screen makes the screen on which a new match is played.
func (g Game) Screen(m *match.Match) ui.Screen {
	if arcadeview.Shows(m) {
		return g.arcade().Screen(m)
	}
	if m.Setup.Kind().Mode != match.Classic || m.Setup.IsContest() { // whose options are fixed
		return g.Session(m)
	}
	console := g.console(m.Setup)
	console.Begin(m)
	return console
}

// Demo shows each mode in turn.
func (Game) Demo(turn int) match.Setup {
	switch turn % 3 {
	case 0:
		return play.DemoLevel(match.Snake, turn)
	case 1:
		return match.Setup{Options: match.UsualParty(), Players: []match.Player{match.Hard, match.Medium, match.Hard, match.Medium}}
	default:
		return settings.Defaults().ClassicSnake([]match.Player{match.Computer})
	}
}

// DrawPoster draws a snake among apples.
func (g Game) DrawPoster(at gfx.Point) {
	st := g.Stage
	garden := st.Art.World(rules.Garden, rules.Garden)
	large := play.DrawPosterRoom(st, at, rules.Garden)
	large.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: 4}, ">^^^>>vv>>^>"), garden.Snake, art.Pose{Glide: art.Tile})
	for _, c := range []rules.Cell{{Row: 2, Col: 7}, {Row: 0, Col: 5}, {Row: 4, Col: 6}} {
		st.Sprite(garden.Apple, 0, large.Rect(c))
	}
}
