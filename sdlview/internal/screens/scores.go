package screens

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/session"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// scores shows one table at a time. Choosing a row plays its replay.
type scores struct {
	ui.Still
	*arcade
	table  match.Table
	lab    bool // showing the shared table, not the player's own
	chosen bool // the table is settled, so Update leaves it alone
	menu   *ui.Menu
}

func newScores(a *arcade) *scores {
	st := a.st
	a.reloadTables()
	s := &scores{arcade: a}
	s.table = s.firstTable()
	chooser := &ui.Item{Rect: gfx.R(40, 74, 880, 36), Label: st.T("All tables"), Paint: s.drawChooser, Do: func() { st.Push(newTablePicker(s)) }}
	items := []*ui.Item{chooser}
	if a.Records.Lab != nil {
		whose := ui.Button(st.T("Whole lab"), nil)
		whose.Do = func() {
			s.lab, whose.Label = !s.lab, st.T("Whole lab")
			if s.lab {
				whose.Label = st.T("Just mine")
			}
		}
		whose.Rect = gfx.R(40, 503, 180, 32)
		items = append(items, whose)
	}
	for rank := range records.TableSize {
		items = append(items, &ui.Item{
			Rect:     scoreRow(rank),
			Disabled: func() bool { return rank >= len(s.rows()) },
			Do:       func() { s.withReplay(s.rows()[rank], s.watchOrRace) },
			Paint: func(item *ui.Item, focused bool) {
				st.DrawFocus(item, focused)
				drawScore(st, s.rows(), rank)
			},
		})
	}
	s.menu = ui.NewMenu(st, gfx.Normal, items...)
	return s
}

// Update chooses the table again, until the scores have come from the disk.
func (s *scores) Update() {
	if !s.chosen {
		s.table, s.chosen = s.firstTable(), len(s.Records.Tables()) > 0
	}
}

// firstTable is the one to open on: of the mode played last, or else wherever the newest score is, or else Arcade's.
func (s *scores) firstTable() match.Table {
	all, last := s.tables(), s.Records.Last()
	played := slices.DeleteFunc(slices.Clone(all), func(t match.Table) bool {
		return t.Game != last.Game || records.KeyOf(t.Mode) != last.Entry || t.Choices != last.Choices
	})
	if len(played) > 0 {
		all = played
	}
	first := all[max(slices.IndexFunc(all, func(t match.Table) bool { return t.Mode == match.Arcade }), 0)]
	var newest time.Time
	for _, table := range all {
		for _, score := range s.Records.Tables()[table] {
			if score.Date.After(newest) {
				first, newest = table, score.Date
			}
		}
	}
	return first
}

// shown are the lab's tables, or the player's own.
func (s *scores) shown() records.Tables {
	if s.lab {
		return s.labTables()
	}
	return s.Records.Tables()
}

func (s *scores) rows() []records.Score { return s.shown()[s.table] }

// withScoresIn gives the player's tables if they have a score in a table, or else the lab's.
// The name of someone's own level is kept only with its scores.
func (s *scores) withScoresIn(table match.Table) records.Tables {
	if len(s.Records.Tables()[table]) == 0 {
		return s.labTables()
	}
	return s.Records.Tables()
}

func (s *scores) title(table match.Table) string {
	return s.withScoresIn(table).Title(s.st.Catalogue, table)
}

// tables lists each mode's usual table, and every other that has a score.
func (s *scores) tables() []match.Table {
	tables := append(s.Records.Tables().Names(), s.labTables().Names()...)
	for _, game := range s.games {
		tables = append(tables, game.Tables()...)
	}
	for _, contest := range s.contests() {
		tables = append(tables, contest.table)
	}
	if len(tables) == 0 { // no game on offer has one
		tables = append(tables, s.games[0].Demo(0).Table())
	}
	slices.SortFunc(tables, games.CompareTables)
	return slices.Compact(tables)
}

func (s *scores) turnPage(by int) {
	tables := s.tables()
	s.chosen = true
	s.table = tables[enum.Cycle(slices.Index(tables, s.table), by, len(tables))]
}

// withReplay reads a score's recording, and uses it unless the player has moved on.
func (a *arcade) withReplay(score records.Score, use func(records.Score, *replay.Replay)) {
	asker := a.st.Top()
	a.Jobs.Go(func() func() {
		recording, err := score.Replay()
		return func() {
			if err == nil && a.st.Top() == asker {
				use(score, recording)
			}
			a.st.Report(words.Mark("cannot show that game"), err)
		}
	})
}

// watchOrRace shows a game, or asks whether to race it if it can be raced.
func (a *arcade) watchOrRace(score records.Score, recording *replay.Replay) {
	st := a.st
	watch := func() { st.Report(words.Mark("cannot show that game"), a.watch(recording)) }
	if session.CanRace(recording) && st.Settings.Allows(recording.Setup.Kind().Game) == nil {
		st.Ask(fmt.Sprintf("%s: %d", score.Name, score.Points), ui.Button(st.T("Watch"), watch), ui.Button(st.T("Race the ghost"), func() { a.startRace(score, recording) }))
	} else {
		watch()
	}
}

func (a *arcade) startRace(_ records.Score, rival *replay.Replay) {
	s, err := a.Race(rival)
	a.Open(a.views[rival.Setup.Kind().Game], s, err)
}

func (s *scores) Handle(e input.Event) {
	if d, steers := e.Dir(); steers && (d == rules.East || d == rules.West) {
		s.menu.SetFocus(s.menu.Items[0])
		s.turnPage(rules.Cell{}.Toward(d).Col)
		s.st.Sound(sounds.Move)
		return
	}
	if !s.menu.Handle(e) && e.Is(input.Back) {
		s.st.GoBack()
	}
}

func (s *scores) Draw() {
	st := s.st
	st.Page(st.T("High scores"))
	drawScorePanel(st)
	s.menu.Draw()
	end := st.Text(234, 515, gfx.Ink(gfx.Small, st.Art.Dim).Within(380), s.news())
	promptsAfter(st, end, ui.Says(input.Confirm, cmp.Or(s.menu.Focus.Label, st.T("Watch"))), ui.Says(input.Back, st.T("Back")))
}

func (s *scores) drawChooser(item *ui.Item, focused bool) {
	st, y := s.st, item.Y+11
	st.Panel(item.Rect)
	st.DrawFocus(item, focused)
	st.Text(item.Centre().X, y, gfx.Ink(gfx.Normal, st.Art.Good).Centred().Fitting(item.W-80), s.title(s.table))
	st.Text(item.Right()-12, y, gfx.Ink(gfx.Normal, st.Art.Accent).Righted(), "▼")
}

// news says why the table may not be what the player expects.
func (s *scores) news() string {
	st := s.st
	switch lab := s.Records.Lab; {
	case s.lab && lab.Reading:
		return st.T("Checking the lab's scores.")
	case s.lab && lab.Trouble != nil:
		return st.T("The lab's folder cannot be read.")
	case len(s.rows()) == 0 && s.Records.Loaded():
		return st.T("No scores yet. Be the first!")
	}
	return ""
}

func scoreRow(rank int) gfx.Rect { return gfx.R(48, 128+36*rank, 864, 36) }

func drawScorePanel(st *ui.Stage) { st.Panel(gfx.R(40, 118, 880, 380)) }

// drawScore draws one row of a table, filled or not.
func drawScore(st *ui.Stage, rows []records.Score, rank int) {
	area := scoreRow(rank)
	y, pen := area.Y+11, gfx.Ink(gfx.Normal, st.Art.Edge)
	if rank < len(rows) {
		pen.Color = placeColor(st, rank+1)
	}
	st.Number(area.X+42, y, pen.Righted(), rank+1)
	if rank >= len(rows) {
		st.Text(area.X+62, y, pen, "· · ·")
		return
	}
	score, small := rows[rank], gfx.Ink(gfx.Small, st.Art.Dim)
	if score.Computer {
		score.Name = computersRun(st)
	}
	st.Text(area.X+62, y, pen.Within(match.MaxName*gfx.Normal), score.Name)
	st.Number(area.X+440, y, pen.Righted(), score.Points)
	if score.Account != "" {
		st.Text(area.X+464, y-6, gfx.Ink(gfx.Small, st.Art.Good).Within(252), score.Account)
		st.Text(area.X+464, y+10, small.Within(252), games.Detail(st.Catalogue, score.Detail))
	} else {
		st.Text(area.X+464, y+3, small.Within(252), games.Detail(st.Catalogue, score.Detail))
	}
	if score.Slowed {
		st.Text(area.Right()-10, y-6, gfx.Ink(gfx.Small, st.Art.Warm).Righted().Within(120), slowTag(st))
		y += 7
	}
	st.Text(area.Right()-10, y+3, small.Righted(), score.Date.Local().Format("2006-01-02"))
}
