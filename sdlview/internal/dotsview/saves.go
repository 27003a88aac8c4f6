package dotsview

import (
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/play"
)

// offer puts the saves that were found on the menu, unless a person has begun this game.
func (l *local) offer(saves []*records.Save) {
	if (saves == nil && l.offers == nil) || l.fixed != nil || l.personHasDrawn() || l.result != nil {
		return
	}
	l.offers = saves
	if l.takesOffer && saves != nil {
		l.resume(saves[0])
	}
	l.buildControls()
}

func (l *local) resume(save *records.Save) {
	setup := save.Match.Setup
	board := save.Match.Game.(*dots.Game).Board()
	l.offers, l.takesOffer, l.savesRead = nil, false, true
	l.st.Change(func(s *settings.Settings) {
		s.DotsRows, s.DotsCols, s.DotsPlayers, s.DotsNames = board.Rows, board.Cols, setup.Players, setup.Names
	})
	l.show(l.host.Resume(save), true)
}

func (l *local) describeSave(m *match.Match) play.Summary {
	game := m.Game.(*dots.Game)
	board := game.Board()
	return play.Summary{
		Title: strings.Join(namesOf(l.st, m.Setup), ", "),
		// Translators: rows, columns, the lines drawn and all the lines. The plural follows the last.
		Detail: l.st.N(int(board.Lines()), "%d by %d, %d of %d line drawn", "%d by %d, %d of %d lines drawn", board.Rows, board.Cols, len(game.History()), board.Lines()),
	}
}

func (l *local) chooseSave() {
	l.savesRead = false // read them again afterwards, since some may be deleted
	play.ChooseSave(l.st, l.offers, l.describeSave, l.resume)
}

// deleteOnlySave is for a single save, which has no list to be deleted from.
func (l *local) deleteOnlySave() {
	save := l.offers[0]
	play.AskToDelete(l.st, save, l.describeSave(save.Match), func() { l.savesRead = false })
}

func (l *local) savesStatus() string {
	if len(l.offers) == 1 {
		return l.st.T("You have a saved game.")
	}
	return l.st.N(len(l.offers), "You have %d saved game.", "You have %d saved games.")
}
