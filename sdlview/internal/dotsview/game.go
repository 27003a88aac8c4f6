// Package dotsview shows Dots.
package dotsview

import (
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Game describes Dots to the menus.
func Game(st *ui.Stage) *play.Game {
	poster := posterBoard(st)
	g := &play.Game{
		ID: match.Dots, Tagline: "Close the box. Beware of the chain.", Help: help(st),
		Poster: func(at gfx.Point) {
			area := gfx.R(at.X, at.Y, play.PosterWidth, play.PosterHeight)
			st.Box(area, st.Art.Back, st.Art.Edge)
			poster.drawField(fieldIn(area, poster.game.Board(), 45), nil)
		},
		Board: func(m *match.Match) play.Board { return newBoard(st, m) },
		Demo: func(int) match.Setup {
			return match.Setup{Game: match.Dots, Players: []match.Player{match.Hard, match.Medium}, Names: []string{"Ada", "Bit"}, Rows: 5, Cols: 6}
		},
		Screen: func(m *match.Match) ui.Screen {
			if slices.Contains(m.Setup.Players, match.Remote) {
				return newNetwork(st, *st.Launch.Network, m.Game.(*dots.Game).Board())
			}
			return newLocal(st, m)
		},
		Entries: []play.Entry{
			{
				Label: "Classic", About: "Two to four players at this machine, each a person or a computer, from easy to expert.",
				Open: func() { st.Push(newLocal(st, nil)) },
			},
		},
	}
	if st.Settings.Network {
		g.Entries = append(g.Entries,
			play.Entry{Label: "Host a game", About: "Play someone on another machine. You choose the board, and who joins.", Open: func() { st.Push(newHostForm(st)) }},
			play.Entry{Label: "Join a game", About: "Pick a game on your network, or type its address.", Open: func() { st.Push(newLobby(st)) }},
		)
	}
	return g
}

// posterBoard is a small game, part played.
func posterBoard(st *ui.Stage) *board {
	m, err := match.New(match.Setup{Game: match.Dots, Players: make([]match.Player, 2), Names: []string{"A", "B"}, Rows: 3, Cols: 5})
	if err != nil {
		panic(err) // the setup is a constant
	}
	game := m.Game.(*dots.Game)
	for name := range strings.FieldsSeq("h0,0 v0,0 h0,1 v0,2 h1,0 h1,1 v0,1 h3,4 v2,5 h2,4 v2,4 h3,3 h2,3 v2,3 h0,3 v0,4 v1,0 h2,1 h3,0 v1,3 v1,5") {
		if line, err := game.Board().Parse(name); err == nil {
			_ = game.Apply(dots.Draw(line)) // no line is named twice
		}
	}
	return newBoard(st, m)
}

func help(st *ui.Stage) []play.HelpPage {
	box := func(seat int, initial string) func(gfx.Rect) {
		return func(at gfx.Rect) { mark{initial: initial}.draw(st, seat, at) }
	}
	return []play.HelpPage{{Title: "Dots", Tips: []play.Tip{
		{Icon: box(0, "1"), Text: "Take turns to draw a line between two dots: click near it, or steer to it and confirm."},
		{Icon: box(1, "2"), Text: "Draw the fourth side of a box and it is yours. Then you must draw again. Most boxes wins."},
		{Icon: box(2, "3"), Text: "A third side gives a box away, and often a whole chain. Give up the short chains first."},
		{Icon: box(3, "4"), Text: "The expert's trick: leave the last two boxes of a chain, so that your opponent opens the next."},
	}}}
}
