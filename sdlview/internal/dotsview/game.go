// Package dotsview shows Dots.
package dotsview

import (
	"context"
	"slices"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Game is Dots' view.
type Game struct {
	play.Host
	// Asked is the network game that the command line asked for, if any.
	Asked *launch.Network
	// Browse looks for games on the network.
	Browse func(context.Context, func([]dotsnet.Found, error))
}

// About describes the game to the menus.
func (g Game) About() play.About {
	return play.About{ID: dotsgame.ID, Tagline: g.Stage.T("Close the box. Beware of the chain.")}
}

// Tables is none: Dots has a record of wins and losses instead.
func (Game) Tables() []match.Table { return nil }

// The keys of the entries that are no mode.
const (
	lessonsKey records.EntryKey = "lessons"
	historyKey records.EntryKey = "history"
	hostKey    records.EntryKey = "host"
	joinKey    records.EntryKey = "join"
)

// Entries are the ways to play.
func (g Game) Entries() []play.Entry {
	st := g.Stage
	entries := []play.Entry{{
		Key: records.KeyOf(match.Classic), Label: st.T("Classic"),
		Picture: g.picture(sketch{3, 6, "ABC", "h0,0 v0,0 h1,0 v0,1 h3,5 v2,6 h2,5 v2,5 h1,2 v1,2 h2,2 v1,3 h0,3 v0,5 h3,1 v2,0 h0,4 v1,6"}),
		About:   st.T("Two to four players at this machine, each a person or a computer, from easy to expert."),
		Open:    func() { st.Push(newLocal(g.Host, nil)) },
		Continue: func(string) {
			l := newLocal(g.Host, nil)
			l.takesOffer = true
			st.Push(l)
		},
	}, {
		Key: lessonsKey, Label: st.T("Lessons"), About: st.T("Small positions to win, from your first box to the tricks that beat the expert."),
		Picture: g.picture(sketch{1, 3, "AB", "h0,0 h1,0 h0,1 h1,1 h0,2 h1,2 v0,0 v0,1"}),
		Open:    func() { st.Push(newLessonList(g.Host)) },
	}}
	if !st.Settings.Kiosk {
		entries = append(entries, play.Entry{
			Key: historyKey, Label: st.T("My games"), About: st.T("Your wins and losses, and your recent games: see where each was won or lost."),
			Picture: g.picture(sketch{2, 3, "AB", "h0,0 h0,1 h0,2 h2,0 h2,1 h2,2 v0,0 v1,0 v0,3 v1,3 v0,1 v1,1 h1,0 h1,1 v0,2 v1,2 h1,2"}),
			Open:    func() { st.Push(newHistory(g.Host)) },
		})
	}
	if !st.Settings.Network {
		return entries
	}
	return append(entries,
		play.Entry{
			Key: hostKey, Label: st.T("Host a game"), Together: st.T("Dots across the network"),
			About:   st.T("Play someone on another machine. You choose the board, and who joins."),
			Picture: g.picture(sketch{3, 6, "AB", "h1,2"}),
			Open:    func() { st.Push(newHostForm(g.Host)) },
		},
		play.Entry{
			Key: joinKey, Label: st.T("Join a game"), Together: st.T("Dots across the network"),
			About:   st.T("Pick a game on your network, or type its address."),
			Picture: g.picture(sketch{2, 5, "AB", "h0,0 h0,4 v0,0 v0,5 h1,0 h1,4 v0,1 h2,2 v0,4"}),
			Open:    func() { st.Push(newLobby(g)) },
		},
	)
}

// Board makes the picture of a match.
func (g Game) Board(m *match.Match) play.Board { return newBoard(g.Stage, m) }

// Screen makes the screen on which a session is played.
func (g Game) Screen(s *session.Session) ui.Screen {
	if m := s.Match; slices.Contains(m.Setup.Players, match.Remote) {
		s.Discard() // the host's table says what is played
		return newNetwork(g.Host, *g.Asked, m.Game.(*dots.Game).Board())
	}
	return newLocal(g.Host, s)
}

// Demo is a short game between two computers.
func (Game) Demo(int) match.Setup {
	return match.Setup{
		Options: dotsgame.Options{Rows: 5, Cols: 6},
		Players: []match.Player{match.Hard, match.Medium}, Names: []string{"Ada", "Bit"},
	}
}
