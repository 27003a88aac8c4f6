package partyview

import (
	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// tally points at each seat's count of matches won this evening.
type tally []*int

// evening is a game whose rematches share a tally, when there is no lobby to keep it.
type evening struct {
	play.Game
	host play.Host
	wins tally
}

// NewScreen makes the screen of a match that began with no lobby.
func NewScreen(host play.Host, game play.Game, s *session.Session) ui.Screen {
	e := evening{Game: game, host: host}
	for range s.Match.Setup.Players {
		e.wins = append(e.wins, new(int))
	}
	return e.Screen(s)
}

func (e evening) Screen(s *session.Session) ui.Screen {
	return play.NewScreen(e.host, e, s, partsOf(e.host.Stage, s, e.wins))
}

// partsOf makes what shows a match at this machine, and adds its winners to the tally when it ends.
func partsOf(st *ui.Stage, s *session.Session, wins tally) play.Parts {
	board := localBoard{NewBoard(st, s.Match), s}
	board.followPeople()
	s.Match.Listen(func(match.Command) {
		if !s.Over() {
			return
		}
		for seat, result := range s.Match.Result().Seats {
			if result.Outcome == rules.Win {
				*wins[seat]++
			}
		}
	})
	ending := func(next ...*ui.Item) play.Ending { return newFinale(board.Board, wins, next) }
	return play.Parts{Board: board, AgainLabel: st.T("Rematch"), Ending: ending}
}

// localBoard is a Board whose people are all at this machine. It has standings between rounds.
type localBoard struct {
	*Board
	session *session.Session
}

func (b localBoard) followPeople() {
	b.Own = b.Own[:0]
	for seat := range b.cast {
		if person := b.session.Steerer(seat); person != nil {
			b.Own = append(b.Own, Own{Seat: seat, Next: person.Next()})
		}
	}
}

func (b localBoard) Update() {
	b.followPeople()
	b.Board.Update()
	b.covered = gfx.Rect{}
	if b.game.Phase() == party.RoundOver {
		b.covered = b.standingsPanel()
	}
}

func (b localBoard) Draw(progress float64) {
	b.Board.Draw(progress)
	if b.game.Phase() == party.RoundOver {
		b.drawStandings()
	}
}

// Banner is blank, since the standings or the podium show the result.
func (b localBoard) Banner() (play.Banner, bool) {
	return play.Banner{}, b.game.Phase() != party.Running
}
