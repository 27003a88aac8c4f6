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
	"snakepit/rules/arcade"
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
	return play.About{ID: snakegame.ID, Tagline: "Eat every apple. Mind your tail.", Help: help(g.Stage), Look: g.look()}
}

func (g Game) look() *play.Look {
	return &play.Look{
		Audience: rules.ForSnake, Home: rules.Garden, FoodName: "apple", Grid: g.arcade().LevelGrid,
		Food: func(w *art.World) *gfx.Sheet { return w.Apple },
		Skin: func(w *art.World) art.Skin { return w.Snake },
	}
}

// Entries are the ways to play.
func (g Game) Entries() []play.Entry {
	st := g.Stage
	return []play.Entry{
		{
			Key: records.KeyOf(match.Arcade), Label: "Arcade", Picture: g.drawArcade,
			About:    "Thirty levels in three worlds. Chain apples, dash, coil what moves, and beat three bosses.",
			Open:     func() { st.Push(g.arcade().LevelGrid(arcadegame.MainPack(snakegame.ID))) },
			Continue: g.arcade().Continue,
		},
		{
			Key: records.KeyOf(match.Daily), Label: "Daily", Picture: g.drawDaily,
			About: "Three minutes on today's board, with a new twist every day. Win its medals, and keep your streak.",
			Open:  func() { g.Show(g, match.Solo(arcadegame.Daily{Day: g.Today()}, match.Human)) },
		},
		{
			Key: records.KeyOf(match.Endless), Label: "Endless", Picture: g.drawEndless,
			About: "The snake that everyone knows: one apple at a time, one life, and a rising pace.",
			Open:  func() { g.playEndless(false) },
			Continue: func(string) {
				g.playEndless(g.Records.Last().Choices == arcadegame.Endless{Wrap: true}.Table().Choices)
			},
		},
		{
			Key: records.KeyOf(match.Endless), Label: "Endless wrap", Picture: g.drawEndlessWrap,
			About: "Endless with no walls: leave by one edge, and come back by the other.",
			Open:  func() { g.playEndless(true) },
		},
		{
			Key: records.KeyOf(match.Classic), Label: "Classic", Picture: g.drawClassic,
			About: "One life and one open board. Choose the speed, the growth and the apples: the harder, the higher you score.",
			Open:  func() { st.Push(play.NewConsole(g.Host, g, nil)) },
		},
		{
			Key: records.KeyOf(match.Party), Label: "Party", Picture: g.drawParty, Together: "Party at this machine",
			About: "Two to sixteen snakes, people or computers. Length is power, and the walls close in.",
			Open:  func() { st.Push(partyview.NewLobby(g.Host, g, g.Home)) },
		},
	}
}

func (g Game) playEndless(wrap bool) {
	g.Show(g, match.Solo(arcadegame.Endless{Wrap: wrap}, match.Human))
}

func (g Game) arcade() arcadeview.Arcade { return arcadeview.Arcade{Host: g.Host, Game: g} }

// Tables are each mode's usual one.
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
	case setup.IsContest(): // whose options are fixed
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

func help(st *ui.Stage) []play.HelpPage {
	garden := func() *art.World { return st.Art.World(rules.Garden, rules.Garden) }
	head := art.Piece{Ahead: rules.East, Behind: rules.West, Nose: art.Tile, Tail: art.Far}.Variant()
	apple := func(at gfx.Rect) { st.Sprite(garden().Apple, 0, at) }
	wall := func(at gfx.Rect) { st.Sprite(garden().Wall, 0, at) }
	player := func(at gfx.Rect) { st.Sprite(garden().Snake.Sheet, head, at) }
	rival := func(at gfx.Rect) { st.Sprite(garden().Rival.Sheet, head, at) }
	bonus := func(b rules.Bonus) func(gfx.Rect) {
		return func(at gfx.Rect) { st.Sprite(st.Art.Bonus, uint32(b), at) }
	}
	return []play.HelpPage{
		{Title: "Snake Pit", Tips: []play.Tip{
			{Icon: apple, Text: "Eat every apple to win. Each one makes you longer, and scores 10 × speed × growth."},
			{Icon: wall, Text: "Walls are deadly, and so is your own body. The cell that your tail is leaving is safe."},
			{Icon: rival, Text: "Rivals wander about and never die. They will not run into you: do not run into them."},
			{Icon: player, Text: "In Classic, every press steps at once, so tap ahead to hurry. A wide snake eats all that it covers, and only its bright spine can crash."},
		}},
		{Title: "Snake Pit Arcade", Tips: []play.Tip{
			{Icon: apple, Text: "Each quick bite lengthens your chain, and multiplies the next, up to ×8. Let the timer run out, and it breaks."},
			{Icon: player, Text: "Hold Dash to go twice as fast, and carry a chain across a gap. About to crash? You have an instant left to turn."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Mouse, 0, at) }, Text: "The coil: shut a creature in with your body, walls helping, and it bursts into points. It beats bosses too."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Medal, uint32(arcade.GoldMedal), at) }, Text: "A quick, clean run wins silver or gold. Your best comes back as a ghost."},
		}},
		{Title: "On the board", Tips: []play.Tip{
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Portal, 1, at) }, Text: "A well sends you out of its twin. A gap in the wall leads to the far side."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Fitting, uint32(rules.BrassKey), at) }, Text: "A key opens every door of its colour."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Fitting, uint32(rules.GateTile(rules.East)), at) }, Text: "A gate lets you in only the way it points."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Beetle, 0, at) }, Text: "Beetles and hunters are a crash. Coil them."},
			{Icon: bonus(rules.DoublePoints), Text: "Bonuses do not wait. A coin doubles points, a potion halves you, a heart is a life."},
		}},
		{Title: "Snake Pit Party", Tips: []play.Tip{
			{Icon: player, Text: "Up to four people play, each on a pad or on one of the three sets of keys."},
			{Icon: rival, Text: "Of two heads that meet, the longer lives. A dash burns length, and drops it as apples."},
			{Icon: wall, Text: "When the clock runs out, the walls close in. The last one alive takes the round."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Power, 0, at) }, Text: "A shield stops one crash, a ghost passes through snakes, and scissors cut through them."},
			{Icon: apple, Text: "Five to sixteen make a Pit: the dead come back, and kills and lasting earn points."},
		}},
	}
}
