package play

import (
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// Where the sidebar of a Classic board is.
const (
	SidebarLeft  = 540
	SidebarWidth = 410
)

// Sidebar is what stands beside a Classic board: the title, the score, room
// for the controls, and the best scores.
type Sidebar struct {
	stage   *ui.Stage
	records *records.Keeper
	match   *match.Match
	table   match.Table
	covered bool // the best scores are under the letter wheel
}

// NewSidebar makes the sidebar of a match.
func NewSidebar(host Host, m *match.Match) Sidebar {
	host.Records.Load()
	return Sidebar{stage: host.Stage, records: host.Records, match: m, table: m.Setup.Table()}
}

// Beside is the layout of a board that has the sidebar beside it. Its countdown is beside the heading of the best scores.
func Beside(board gfx.Rect) Layout {
	return Layout{Area: board, Cells: board, Aside: gfx.R(SidebarLeft, 110, SidebarWidth, 215), Counter: gfx.R(SidebarLeft+SidebarWidth-80, 327, 80, 40)}
}

// Update does nothing: a Classic board has no effects that need it.
func (*Sidebar) Update() {}

// withSidebar is a Board that embeds a Sidebar.
type withSidebar interface{ coverBest(covered bool) }

func (s *Sidebar) coverBest(covered bool) { s.covered = covered }

// DrawSidebar draws all but the controls.
func (s *Sidebar) DrawSidebar() {
	st, colors := s.stage, s.stage.Art
	end := st.Text(SidebarLeft+8, 20, st.Heading(gfx.Large), games.Title(s.table.Game))
	mode := st.T("Classic")
	if !s.match.Setup.MayRank() {
		mode = st.T("Does not rank")
	}
	st.Text(SidebarLeft+SidebarWidth-8, 30, gfx.Ink(gfx.Small, colors.Dim).Righted().Within(SidebarLeft+SidebarWidth-16-end), mode)
	st.Box(gfx.R(SidebarLeft, 56, SidebarWidth, 40), colors.Back, colors.Edge)
	x := st.Text(SidebarLeft+12, 69, gfx.Ink(gfx.Normal, colors.Text).Within(170), st.T("Score:"))
	st.Number(x+gfx.Normal, 69, gfx.Ink(gfx.Normal, colors.Accent), s.match.Standing().Score)
	if s.covered {
		return
	}
	tables := s.records.Tables()
	if s.table.IsContest() && s.records.Lab != nil {
		tables = s.records.Lab.Tables
	}
	drawBest(st, gfx.R(SidebarLeft, 335, SidebarWidth, 162), tables[s.table], s.match.Setup.RunID())
}

// drawBest draws the top of a table in a panel, marking the row of the run with the given seed.
func drawBest(st *ui.Stage, area gfx.Rect, rows []records.Score, seed uint64) {
	st.Panel(area)
	inner := area.Inset(12)
	st.Text(inner.X, inner.Y, gfx.Ink(gfx.Small, st.Art.Accent).Within(inner.W-80), st.T("Best scores"))
	for i := range (inner.H - 16) / 20 {
		y, pen := inner.Y+24+20*i, gfx.Ink(gfx.Small, st.Art.Text)
		if i >= len(rows) {
			pen.Color = st.Art.Edge
			st.Text(inner.Right(), y, pen.Righted(), "---")
		} else {
			if rows[i].Seed == seed {
				pen.Color = st.Art.Good
			}
			end := st.Number(inner.Right(), y, pen.Righted(), rows[i].Points)
			st.Text(inner.X+30, y, pen.Within(end-inner.X-30-7*gfx.Small), rows[i].Name)
		}
		st.Number(inner.X+14, y, pen.Righted(), i+1)
	}
}
