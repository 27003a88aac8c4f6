package screens

import (
	"cmp"
	"slices"

	"snakepit/internal/enum"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// scores shows one table at a time. Choosing a row plays its replay.
type scores struct {
	*arcade
	table  match.Table
	lab    bool // showing the shared table, not the player's own
	chosen bool // the table to open on
	menu   *ui.Menu
}

func newScores(a *arcade) *scores {
	st := a.st
	if st.ScoresLoaded() {
		st.ReloadScores()
	}
	s := &scores{arcade: a}
	s.table = s.tables()[0]
	chooser := ui.Choice("", func() string { return s.table.String() }, s.turnPage)
	chooser.Rect = gfx.R(40, 74, 880, 36)
	items := []*ui.Item{chooser}
	if st.HasLab() {
		st.ReloadLab()
		whose := ui.Button("Whole lab", nil)
		whose.Do = func() {
			if s.lab, whose.Label = !s.lab, "Whole lab"; s.lab {
				whose.Label = "Just mine"
			}
		}
		whose.Rect = gfx.R(40, 503, 180, 32)
		items = append(items, whose)
	}
	for rank := range store.TableSize {
		items = append(items, &ui.Item{
			Rect:     scoreRow(rank),
			Disabled: func() bool { return rank >= len(s.rows()) },
			Do:       func() { s.watchScore(s.rows()[rank]) },
			Paint: func(item *ui.Item, focused bool) {
				st.DrawFocus(item, focused)
				drawScore(st, s.rows(), rank)
			},
		})
	}
	s.menu = ui.NewMenu(st, gfx.Normal, items...)
	return s
}

// Update turns to a table that has scores, once they have come from the disk.
func (s *scores) Update() {
	if scored := s.st.Scores().Names(); !s.chosen && len(scored) > 0 {
		s.table, s.chosen = scored[0], true
	}
}

func (*scores) Close() {}

func (s *scores) rows() []store.Score {
	if shared, _ := s.st.LabScores(); s.lab {
		return shared[s.table]
	}
	return s.st.Scores()[s.table]
}

// tables lists each mode's usual table, and every other that has a score.
func (s *scores) tables() []match.Table {
	shared, _ := s.st.LabScores()
	tables := append(s.st.Scores().Names(), shared.Names()...)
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
	s.chosen = true
	s.table = tables[enum.Cycle(slices.Index(tables, s.table), by, len(tables))]
}

func (s *scores) watchScore(score store.Score) {
	s.st.Go(func() func() {
		recording, err := score.Replay()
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
	_, news := st.LabScores()
	if !s.lab || news == "" {
		if news = ""; len(s.rows()) == 0 && st.ScoresLoaded() {
			news = "No scores yet. Be the first!"
		}
	}
	st.Text(234, 515, gfx.Ink(gfx.Small, st.Art.Dim), news)
	if s.menu.Focus == s.menu.Items[0] {
		st.Prompts(ui.Says(input.Right, "Next table"), ui.Says(input.Back, "Back"))
	} else {
		st.Prompts(ui.Says(input.Confirm, cmp.Or(s.menu.Focus.Label, "Watch")), ui.Says(input.Back, "Back"))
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
	if score.Account != "" {
		st.Text(area.X+464, y-6, gfx.Ink(gfx.Small, st.Art.Good).Within(252), score.Account)
		st.Text(area.X+464, y+10, small.Within(252), score.Detail)
	} else {
		st.Text(area.X+464, y+3, small.Within(252), score.Detail)
	}
	st.Text(area.Right()-10, y+3, small.Righted(), score.Date.Local().Format("2006-01-02"))
}
