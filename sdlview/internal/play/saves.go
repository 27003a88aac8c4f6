package play

import (
	"slices"

	"snakepit/internal/records"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const savesPerPage = 6

// saveList is the screen on which one of several saved games is taken up, or thrown away.
type saveList struct {
	*ui.MenuScreen
	st     *ui.Stage
	saves  ui.Pager[*records.Save]
	resume func(*records.Save)
}

// ChooseSave resumes the only save, or else asks which.
func ChooseSave(st *ui.Stage, saves []*records.Save, resume func(*records.Save)) {
	if len(saves) == 1 {
		resume(saves[0])
		return
	}
	l := &saveList{st: st, saves: ui.Pager[*records.Save]{All: slices.Clone(saves), PerPage: savesPerPage}, resume: resume}
	l.turnPage(0)
	st.Push(l)
}

func (l *saveList) turnPage(by int) {
	l.saves.Turn(by)
	var items []*ui.Item
	for i, save := range l.saves.OnPage() {
		row := gfx.R(60, 84+60*i, 690, 52)
		items = append(items,
			&ui.Item{Rect: row, Do: func() { l.take(save) }, Paint: func(item *ui.Item, focused bool) { l.drawSave(save, item, focused) }},
			&ui.Item{Rect: gfx.R(row.Right()+10, row.Y+6, 140, 40), Label: "Delete", Do: func() { l.askDelete(save) }},
		)
	}
	menu := ui.NewMenu(l.st, gfx.Normal, items...)
	if l.saves.Pages() > 1 {
		turner := ui.Choice("", l.saves.Label, l.turnPage)
		turner.Rect = gfx.R(60, 452, 690, 40)
		menu.Items = append(items, turner)
		if by != 0 {
			menu.SetFocus(turner)
		}
	}
	l.MenuScreen = ui.NewMenuScreen("Saved games", menu, nil)
}

func (l *saveList) take(save *records.Save) {
	l.st.Pop()
	l.resume(save)
}

func (l *saveList) askDelete(save *records.Save) {
	l.st.Ask("Delete this saved game?", ui.Button("Keep it", nil), ui.Button("Delete it", func() {
		save.Remove()
		l.saves.All = slices.DeleteFunc(l.saves.All, func(other *records.Save) bool { return other == save })
		if len(l.saves.All) == 0 {
			l.st.Pop()
			return
		}
		l.saves.Page = min(l.saves.Page, l.saves.Pages()-1)
		l.turnPage(0)
	}))
}

func (l *saveList) drawSave(save *records.Save, item *ui.Item, focused bool) {
	st, m := l.st, save.Match
	st.Panel(item.Rect)
	st.DrawFocus(item, focused)
	st.Text(item.X+14, item.Y+10, gfx.Ink(gfx.Normal, st.Art.Text).Within(440), m.Detail())
	st.Text(item.X+14, item.Y+33, gfx.Ink(gfx.Small, st.Art.Dim), save.Date.Local().Format("2006-01-02 15:04"))
	st.Text(item.X+250, item.Y+33, gfx.Ink(gfx.Small, st.Art.Good), m.Setup.Contest.Name)
	st.Number(item.Right()-14, item.Y+15, gfx.Ink(gfx.Large, st.Art.Accent).Righted(), m.Standing().Score)
}
