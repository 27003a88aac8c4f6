// Package play holds what the games' views share: the screen of a live game,
// its pause and its result, saved games, pictures of levels, and replays.
package play

import (
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// Game is a game's view, as the menus know it. It translates its own tagline, entries and pages of how-to-play,
// so the menus show them as they come.
type Game interface {
	About() About
	// Entries are the lines of the game's menu.
	Entries() []Entry
	// Help is the game's pages of how-to-play.
	Help() []HelpPage
	// DrawPoster draws the game's picture in an area of PosterWidth × PosterHeight.
	DrawPoster(at gfx.Point)
	// Screen makes the screen on which a session is played.
	Screen(*session.Session) ui.Screen
	// Board makes the picture of a match, whoever gives its commands.
	Board(*match.Match) Board
	// Demo is what the computer plays in the attract mode, the nth time round.
	Demo(turn int) match.Setup
	// Tables are the tables of high scores that are shown even while they are empty.
	Tables() []match.Table
}

// About is what the menus say of a game.
type About struct {
	ID      match.GameID
	Tagline string
	Look    *Look // nil for a game with no levels
}

// The size of a game's poster.
const (
	PosterWidth  = 270
	PosterHeight = 180
)

// Entry is one line of a game's menu.
type Entry struct {
	Key          records.EntryKey
	Label, About string
	Open         func()
	// Picture draws what the entry leads to.
	Picture func(area gfx.Rect)
	// Together, if set, is what "Play together" calls the entry.
	Together string
	// Continue, if set, goes straight back into play from the title, in the pack that was played.
	Continue func(pack string)
}

// DemoLevel is a Demo that tours a campaign.
func DemoLevel(game match.GameID, turn int) match.Setup {
	const stride = 7 // shares no factor with either campaign's length
	pack := arcadegame.MainPack(game)
	return match.Solo(pack.From(1+(1+turn*stride)%len(pack.Levels)), match.Hard)
}

// DrawPosterRoom draws a poster's walls and floor, and returns a grid of large cells inside them.
func DrawPosterRoom(st *ui.Stage, at gfx.Point, world rules.World) art.Grid {
	room := art.Walled(PosterHeight/art.Tile, PosterWidth/art.Tile)
	st.Art.Scenery(room, st.Art.World(world, world), art.Grid{X: at.X, Y: at.Y, Size: art.Tile}).Draw(st.Canvas)
	return art.Grid{X: at.X + art.Tile, Y: at.Y + art.Tile, Size: 2 * art.Tile}
}
