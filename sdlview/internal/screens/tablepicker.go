package screens

import (
	"cmp"
	"fmt"
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const (
	pickerColumns, pickerRows = 6, 6
	mostCards                 = 6 // up to this many tables are drawn as cards, which show their leaders
)

// tableGroup is the tables of one mode of one game, or those of all contests.
type tableGroup struct {
	heading, name string
	tables        []match.Table
}

func shareATab(a, b match.Table) bool {
	if a.IsContest() || b.IsContest() {
		return a.IsContest() == b.IsContest()
	}
	return a.Game == b.Game && a.Mode == b.Mode
}

// groupTables keeps the order of the tables.
func groupTables(st *ui.Stage, tables []match.Table) (groups []tableGroup) {
	for i, table := range tables {
		group := tableGroup{heading: games.Title(table.Game), name: st.T(table.Mode.Title())}
		if table.IsContest() {
			group = tableGroup{name: st.T("Contests")}
		}
		if i == 0 || !shareATab(tables[i-1], table) {
			groups = append(groups, group)
		}
		last := &groups[len(groups)-1]
		last.tables = append(last.tables, table)
	}
	return groups
}

// tablePicker has a tab for each mode, over a grid of its tables. Choosing one goes back to show it.
type tablePicker struct {
	*ui.MenuScreen
	scores *scores
	tabs   []*ui.Item
	open   *ui.Item // the tab
	pages  ui.Pager[match.Table]
}

func newTablePicker(s *scores) *tablePicker {
	p, groups := &tablePicker{scores: s}, groupTables(s.st, s.tables())
	for _, group := range groups {
		tab := &ui.Item{Label: group.name, Paint: func(item *ui.Item, focused bool) { p.drawTab(group, item, focused) }}
		tab.Do = func() { p.openTab(tab, group) }
		p.tabs = append(p.tabs, tab)
	}
	menu := ui.NewMenu(s.st, gfx.Small, ui.Row(gfx.R(20, 76, 920, 52), 6, p.tabs...)...)
	p.MenuScreen = ui.NewMenuScreen(s.st.T("Choose a table"), menu, p.drawTitle)
	current := max(slices.IndexFunc(groups, func(g tableGroup) bool { return slices.Contains(g.tables, s.table) }), 0)
	p.openTab(p.tabs[current], groups[current])
	return p
}

func (p *tablePicker) openTab(tab *ui.Item, group tableGroup) {
	// Players' own levels come last, sorted by hash. Sort them by name, so that one can be found.
	if own := slices.IndexFunc(group.tables, func(t match.Table) bool { return !games.IsBuiltin(t) }); own >= 0 {
		slices.SortStableFunc(group.tables[own:], func(a, b match.Table) int {
			return cmp.Compare(p.scores.shortTitle(a), p.scores.shortTitle(b))
		})
	}
	p.open, p.pages = tab, ui.Pager[match.Table]{All: group.tables, PerPage: pickerColumns * pickerRows}
	if p.pages.Pages() > 1 {
		p.pages.PerPage-- // the last place turns the page
	}
	current := max(slices.Index(group.tables, p.scores.table), 0)
	p.pages.Page = current / p.pages.PerPage
	p.layOut()
	p.SetFocus(p.Items[len(p.tabs)+current%p.pages.PerPage])
}

func pickerCell(i int) gfx.Rect {
	return gfx.R(20+i%pickerColumns*154, 144+i/pickerColumns*54, 148, 48)
}

// pickerCard shares the page among a few tables, in one row or two.
func pickerCard(i, count int) gfx.Rect {
	const perRow = mostCards / 2
	width, height := 924/min(count, perRow), 324/((count+perRow-1)/perRow)
	return gfx.R(20+i%perRow*width, 144+i/perRow*height, width-6, height-6)
}

func (p *tablePicker) layOut() {
	s := p.scores
	p.Items = slices.Clone(p.tabs)
	for i, table := range p.pages.OnPage() {
		area, draw := pickerCell(i), p.drawCell
		if len(p.pages.All) <= mostCards {
			area, draw = pickerCard(i, len(p.pages.All)), p.drawCard
		}
		p.Items = append(p.Items, &ui.Item{
			Rect: area, Label: s.shortTitle(table), About: s.title(table),
			Paint: func(item *ui.Item, focused bool) { draw(s.shown()[table], item, focused) },
			Do: func() {
				s.table, s.chosen = table, true
				s.st.Pop()
			},
		})
	}
	if p.pages.Pages() > 1 {
		p.Items = append(p.Items, &ui.Item{Rect: pickerCell(p.pages.PerPage), Label: s.st.T("More"), About: p.pages.Caption(s.st), Do: p.turnPage})
	}
}

func (p *tablePicker) turnPage() {
	p.pages.Turn(1)
	p.layOut()
	p.SetFocus(p.Items[len(p.Items)-1])
}

// shortTitle tells a table from the others of its mode.
func (s *scores) shortTitle(table match.Table) string {
	name := cmp.Or(s.withScoresIn(table).Best(table).Subject, games.Variant(s.st.Catalogue, table), s.st.T(table.Mode.Title()))
	if table.Edition == match.FirstEdition && table.Mode != match.Classic {
		return fmt.Sprintf("%s (%s)", name, s.st.T("first edition"))
	}
	if note := games.TraitsOf(table.Kind).Note; note != "" {
		return fmt.Sprintf("%s (%s)", name, s.st.T(note))
	}
	return name
}

func (p *tablePicker) drawBox(item *ui.Item, focused bool) (ink, faint gfx.Color) {
	st := p.scores.st
	switch {
	case focused:
		st.Box(item.Rect, st.Art.Accent, gfx.White)
		return st.Art.Back, st.Art.Back
	case item == p.open:
		st.Box(item.Rect, st.Art.Raised, st.Art.Accent)
		return st.Art.Accent, st.Art.Text
	}
	st.Box(item.Rect, st.Art.Panel, st.Art.Edge)
	return st.Art.Text, st.Art.Dim
}

func (p *tablePicker) drawTab(group tableGroup, item *ui.Item, focused bool) {
	st, middle := p.scores.st, item.Centre().X+1
	ink, faint := p.drawBox(item, focused)
	st.Text(middle, item.Y+9, gfx.Ink(gfx.Small, faint).Centred().Fitting(item.W-8), group.heading)
	st.Text(middle, item.Y+27, gfx.Ink(gfx.Normal, ink).Centred().Fitting(item.W-8), group.name)
}

// drawCell names a table, over its best score.
func (p *tablePicker) drawCell(rows []records.Score, item *ui.Item, focused bool) {
	st := p.scores.st
	ink, _ := p.drawBox(item, focused)
	area, size, lines := item.Inset(4), gfx.Small, 2
	if len(rows) > 0 {
		area.H, lines = area.H-gfx.Small-2, 1
		gold := st.Art.Accent
		if focused {
			gold = ink
		}
		st.Number(area.Centre().X, area.Bottom()+1, gfx.Ink(gfx.Small, gold).Centred(), rows[0].Points)
	}
	if gfx.LineCount(item.Label, size, area.W) > lines {
		size = gfx.Tiny
	}
	drawLabel(st, area, gfx.Ink(size, ink), item.Label)
}

// drawCard names a table, over as many of its places as fit.
func (p *tablePicker) drawCard(rows []records.Score, item *ui.Item, focused bool) {
	st := p.scores.st
	ink, _ := p.drawBox(item, focused)
	st.Text(item.Centre().X, item.Y+11, gfx.Ink(gfx.Normal, ink).Centred().Fitting(item.W-12), item.Label)
	places := gfx.R(item.X+4, item.Y+36, item.W-8, item.H-40)
	st.Fill(places, st.Art.Back)
	if len(rows) == 0 {
		st.Text(places.Centre().X, places.Centre().Y-6, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(places.W), st.T("No scores yet"))
		return
	}
	for rank := range places.H / 36 {
		drawStanding(st, gfx.R(places.X, places.Y+4+36*rank, places.W, 36), gfx.Normal, rows, rank)
	}
}

func (p *tablePicker) drawTitle() {
	st := p.scores.st
	st.Text(gfx.Width/2, 478, gfx.Ink(gfx.Normal, st.Art.Good).Centred().Fitting(920), p.Focus.About)
}
