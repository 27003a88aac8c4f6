package dotsview

import (
	"strings"

	"snakepit/internal/match"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/play"
)

func (l *local) describeSave(m *match.Match) play.Summary {
	var names []string
	for _, mark := range marksFor(l.st, m.Setup.Names, m.Setup.Entrants()) {
		names = append(names, mark.name)
	}
	game := m.Game.(*dots.Game)
	board := game.Board()
	return play.Summary{
		Title: strings.Join(names, ", "),
		// Translators: rows, columns, the lines drawn and all the lines. The plural follows the last.
		Detail: l.st.N(int(board.Lines()), "%d by %d, %d of %d line drawn", "%d by %d, %d of %d lines drawn", board.Rows, board.Cols, len(game.History()), board.Lines()),
	}
}

func (l *local) chooseSave() {
	l.sought = false // since some may be deleted
	play.ChooseSave(l.st, l.offers, l.describeSave, l.resume)
}

// deleteOnlySave is for a single save, which has no list to be deleted from.
func (l *local) deleteOnlySave() {
	save := l.offers[0]
	play.AskToDelete(l.st, save, l.describeSave(save.Match), func() { l.sought = false })
}

func (l *local) savesStatus() string {
	if len(l.offers) == 1 {
		return l.st.T("You have a saved game.")
	}
	return l.st.N(len(l.offers), "You have %d saved game.", "You have %d saved games.")
}
