// Package play holds what the games' views share: the clock and the steering
// of a live game, its pause and its result, level select, and replays.
package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// Game is what the menus know about a game's view.
type Game struct {
	ID      match.GameID
	Tagline string
	Entries []Entry
	Help    []HelpPage
	// Poster draws the game's picture in an area of PosterWidth × PosterHeight.
	Poster func(at gfx.Point)
	// Screen makes the screen on which a new match is played.
	Screen func(*match.Match) ui.Screen
	// Board makes the picture of a match, whoever gives its commands.
	Board func(*match.Match) Board
	// Demo is what the computer plays in the attract mode, the nth time round.
	Demo func(turn int) match.Setup

	// For the games that run on a clock and have levels.
	Look    *Look
	Console func([]match.Player) *Console
}

// The size of a game's poster.
const (
	PosterWidth  = 270
	PosterHeight = 180
)

// Entry is one line of a game's menu.
type Entry struct {
	Label, About string
	Open         func()
}

// HelpPage is one page of how-to-play.
type HelpPage struct {
	Title string
	Tips  []Tip
}

// Tip is a sentence or two beside a picture.
type Tip struct {
	Icon func(at gfx.Rect)
	Text string
}

// Start shows a new match, with a new seed, or tells the player why not.
func (g *Game) Start(st *ui.Stage, setup match.Setup) {
	m, err := match.New(st.Seeded(setup))
	if err != nil {
		st.Report("cannot start the game", err)
		return
	}
	st.Push(g.Screen(m))
}

// StartOwn starts a person on a level from outside the campaign.
func (g *Game) StartOwn(st *ui.Stage, level *rules.Level) {
	g.Start(st, match.Setup{Game: g.ID, Players: []match.Player{match.Human}}.OnOwnLevel(level))
}

// ClockedScreen is the Screen of a game whose boards are Steered.
func (g *Game) ClockedScreen(st *ui.Stage, m *match.Match) ui.Screen {
	if m.Setup.Mode != match.Classic {
		return newSession(st, g, m)
	}
	console := g.Console(m.Setup.Players)
	console.Begin(m)
	return console
}

// DemoLevel is a Demo that tours the campaign.
func (g *Game) DemoLevel(turn int) match.Setup {
	const stride = 7 // shares no factor with either campaign's length
	setup, _ := match.Setup{Game: g.ID, Players: []match.Player{match.Computer}}.FromLevel(1 + (4+turn*stride)%len(g.ID.Campaign()))
	return setup
}

// OpenConsole shows the Classic board, ready to start.
func (g *Game) OpenConsole(st *ui.Stage) {
	console := g.Console([]match.Player{match.Human})
	console.Reset()
	st.Push(console)
}

// DrawPosterRoom draws a poster's walls and floor, and returns a grid of large cells inside them.
func DrawPosterRoom(st *ui.Stage, at gfx.Point, world rules.World) art.Grid {
	room := art.Walled(PosterHeight/art.Tile, PosterWidth/art.Tile)
	st.Art.Scenery(room, st.Art.World(world, world), art.Grid{X: at.X, Y: at.Y, Size: art.Tile}).Draw(st.Canvas)
	return art.Grid{X: at.X + art.Tile, Y: at.Y + art.Tile, Size: 2 * art.Tile}
}

// Board shows a match.
type Board interface {
	// Applied is called after each command, to start its sounds and effects.
	Applied(match.Command)
	// Draw draws the whole screen, glide pixels into the last step.
	Draw(glide int)
	// Area is the part of the screen that messages go over.
	Area() gfx.Rect
	// Banner is what to say of a match that has stopped: between lives, or for good.
	Banner() (Banner, bool)
}

// Steered is the board of a game that runs on a clock.
type Steered interface {
	Board
	Heading(seat int) rules.Dir
	Turn(seat int, d rules.Dir) match.Command
	// Caption is what the countdown announces, if anything.
	Caption() string
}

// Actor is a board whose game has controls beyond steering.
type Actor interface {
	Attach(*Live)
	// Act sees each event of play first, and reports whether it took it.
	Act(input.Event) bool
}

// Banner is a message over the board.
type Banner struct {
	Title string
	Lines [2]string
	Happy bool
	After time.Duration // lets an animation finish first
	Hold  time.Duration // how long after that the game goes on, if it does
}
