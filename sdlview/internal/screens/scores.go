package screens

import (
	"slices"

	"snakepit/internal/enum"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// scores shows one table at a time. Choosing a row plays its replay.
type scores struct {
	ui.Still
	*arcade
	table match.Table
	menu  *ui.Menu
}

func newScores(a *arcade) *scores {
	st := a.st
	if st.ScoresLoaded() {
		st.ReloadScores()
	}
	s := &scores{arcade: a}
	s.table = s.tables()[0]
	if scored := st.Scores().Names(); len(scored) > 0 {
		s.table = scored[0]
	}
	chooser := ui.Choice("", func() string { return s.table.String() }, s.turnPage)
	chooser.Rect = gfx.R(40, 74, 880, 36)
	items := []*ui.Item{chooser}
	for rank := range store.TableSize {
		items = append(items, &ui.Item{
			Rect:     scoreRow(rank),
			Disabled: func() bool { return rank >= len(s.rows()) },
			Do:       func() { s.watchScore(s.rows()[rank]) },
			Paint: func(item *ui.Item, focused bool) {
				if focused {
					st.Box(item.Rect, st.Art.Raised, st.Art.Accent)
				}
				drawScore(st, s.rows(), rank)
			},
		})
	}
	s.menu = ui.NewMenu(st, gfx.Normal, items...)
	return s
}

func (s *scores) rows() []store.Score { return s.st.Scores()[s.table] }

// tables lists each mode's usual table, and every other that has a score.
func (s *scores) tables() []match.Table {
	tables := s.st.Scores().Names()
	for _, game := range s.games {
		for _, mode := range game.ID.Modes() {
			usual := s.st.Settings.ClassicSnake(nil)
			usual.Game, usual.Mode = game.ID, mode
			tables = append(tables, usual.Table())
		}
	}
	slices.SortFunc(tables, store.CompareTables)
	return slices.Compact(tables)
}

func (s *scores) turnPage(by int) {
	tables := s.tables()
	s.table = tables[enum.Cycle(slices.Index(tables, s.table), by, len(tables))]
}

func (s *scores) watchScore(score store.Score) {
	s.st.OnDisk(func() func() {
		recording, err := replay.Load(score.Path)
		return func() {
			if err == nil && s.st.Top() == ui.Screen(s) {
				err = s.watch(recording)
			}
			s.st.Report("cannot show that game", err)
		}
	})
}

func (s *scores) Handle(e input.Event) {
	if e.Kind == input.Press && (e.Action == input.Left || e.Action == input.Right) {
		s.menu.SetFocus(s.menu.Items[0])
	}
	if !s.menu.Handle(e) && e.Is(input.Back) {
		s.st.GoBack()
	}
}

func (s *scores) Draw() {
	st := s.st
	st.Page("High scores")
	drawScorePanel(st)
	s.menu.Draw()
	if len(s.rows()) == 0 && st.ScoresLoaded() {
		st.Text(42, 515, gfx.Ink(gfx.Small, st.Art.Dim), "No scores yet. Be the first!")
	}
	if s.menu.Focus == s.menu.Items[0] {
		st.Prompts(ui.Says(input.Right, "Next table"), ui.Says(input.Back, "Back"))
	} else {
		st.Prompts(ui.Says(input.Confirm, "Watch"), ui.Says(input.Back, "Back"))
	}
}

func scoreRow(rank int) gfx.Rect { return gfx.R(48, 128+36*rank, 864, 36) }

func drawScorePanel(st *ui.Stage) { st.Panel(gfx.R(40, 118, 880, 380)) }

// drawScore draws one row of a table, filled or not.
func drawScore(st *ui.Stage, rows []store.Score, rank int) {
	area := scoreRow(rank)
	y, color := area.Y+11, st.Art.Text
	if rank >= len(rows) {
		color = st.Art.Edge
	} else if medals := [...]gfx.Color{0xffffd83d, 0xffc9d6e8, 0xffe39a5b}; rank < len(medals) {
		color = medals[rank]
	}
	pen := gfx.Ink(gfx.Normal, color)
	st.Number(area.X+42, y, pen.Righted(), rank+1)
	if rank >= len(rows) {
		st.Text(area.X+62, y, pen, "· · ·")
		return
	}
	score, small := rows[rank], gfx.Ink(gfx.Small, st.Art.Dim)
	st.Text(area.X+62, y, pen.Within(match.MaxName*gfx.Normal), score.Name)
	st.Number(area.X+440, y, pen.Righted(), score.Points)
	st.Text(area.X+464, y+3, small.Within(252), score.Detail)
	st.Text(area.Right()-10, y+3, small.Righted(), score.Date.Local().Format("2006-01-02"))
}
