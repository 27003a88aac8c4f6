package play

import (
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const savesPerPage = 6

// Summary tells a saved game from others, in two short lines that are already translated.
type Summary struct{ Title, Detail string }

// under puts the summary below a sentence.
func (s Summary) under(sentence string) string { return sentence + "\n" + s.Title + "\n" + s.Detail }

// saveList is the screen on which one of several saved games is taken up, or thrown away.
type saveList struct {
	*ui.MenuScreen
	st       *ui.Stage
	saves    ui.Pager[*records.Save]
	describe func(*match.Match) Summary
	resume   func(*records.Save)
}

// ChooseSave resumes the only save, or else asks which.
func ChooseSave(st *ui.Stage, saves []*records.Save, describe func(*match.Match) Summary, resume func(*records.Save)) {
	if len(saves) == 1 {
		resume(saves[0])
		return
	}
	l := &saveList{st: st, saves: ui.Pager[*records.Save]{All: slices.Clone(saves), PerPage: savesPerPage}, describe: describe, resume: resume}
	l.turnPage(0)
	st.Push(l)
}

// AskToDelete deletes a save if the player is sure, and then calls deleted.
func AskToDelete(st *ui.Stage, save *records.Save, summary Summary, deleted func()) {
	question := summary.under(st.T("Delete this saved game?"))
	st.Ask(question, ui.Button(st.T("Keep it"), nil), ui.Button(st.T("Delete it"), func() {
		save.Remove()
		deleted()
	}))
}

// Handle turns the page with the wheel, wherever the pointer is.
func (l *saveList) Handle(e input.Event) {
	if e.Kind == input.Scroll && l.saves.Pages() > 1 {
		l.turnPage(-e.Steps)
		l.st.Sound(sounds.Move)
		return
	}
	l.MenuScreen.Handle(e)
}

func (l *saveList) turnPage(by int) {
	l.saves.Turn(by)
	var items []*ui.Item
	for i, save := range l.saves.OnPage() {
		row, summary := gfx.R(60, 84+60*i, 690, 52), l.describe(save.Match)
		items = append(items,
			&ui.Item{Rect: row, Do: func() { l.take(save) }, Paint: func(item *ui.Item, focused bool) { l.drawSave(save, summary, item, focused) }},
			&ui.Item{Rect: gfx.R(row.Right()+10, row.Y+6, 140, 40), Label: l.st.T("Delete"), Do: func() { l.askDelete(save) }},
		)
	}
	menu := ui.NewMenu(l.st, gfx.Normal, items...)
	if l.saves.Pages() > 1 {
		turner := ui.Choice("", func() string { return l.saves.Caption(l.st) }, l.turnPage)
		turner.Rect = gfx.R(60, 452, 690, 40)
		menu.Items = append(items, turner)
		if by != 0 {
			menu.SetFocus(turner)
		}
	}
	l.MenuScreen = ui.NewMenuScreen(l.st.T("Saved games"), menu, nil)
}

func (l *saveList) take(save *records.Save) {
	l.st.Pop()
	l.resume(save)
}

func (l *saveList) askDelete(save *records.Save) {
	AskToDelete(l.st, save, l.describe(save.Match), func() {
		l.saves.All = slices.DeleteFunc(l.saves.All, func(other *records.Save) bool { return other == save })
		if len(l.saves.All) == 0 {
			l.st.Pop()
			return
		}
		l.saves.Page = min(l.saves.Page, l.saves.Pages()-1)
		l.turnPage(0)
	})
}

func (l *saveList) drawSave(save *records.Save, summary Summary, item *ui.Item, focused bool) {
	st := l.st
	fill, edge, ink, aside := st.Art.Raised, st.Art.Edge, st.Art.Text, st.Art.Dim
	if focused {
		fill, edge, ink, aside = st.Art.Accent, gfx.White, st.Art.Back, st.Art.Back
	}
	st.Box(item.Rect, fill, edge)
	left, right := item.X+14, item.Right()-14
	contest := save.Match.Setup.Contest.Name
	st.Text(left, item.Y+9, gfx.Ink(gfx.Normal, ink).Within(right-left-gfx.Length(contest)*gfx.Small), summary.Title)
	st.Text(right, item.Y+12, gfx.Ink(gfx.Small, ink).Righted(), contest)
	st.Text(left, item.Y+32, gfx.Ink(gfx.Small, ink).Within(right-left-17*gfx.Small), summary.Detail)
	st.Text(right, item.Y+32, gfx.Ink(gfx.Small, aside).Righted(), save.Date.Local().Format("2006-01-02 15:04"))
}
