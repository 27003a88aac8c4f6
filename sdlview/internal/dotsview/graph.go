package dotsview

import (
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

func graphArea() gfx.Rect { return gfx.R(play.SidebarLeft+4, 98, play.SidebarWidth-8, 88) }

// drawGraph has a bar for each line: up while the first seat would win with best play, and down for the second. A guess is dimmer.
func (r *review) drawGraph() {
	st, area, most := r.st, graphArea(), 3
	st.Box(area.Inset(-4), st.Art.Back, st.Art.Edge)
	for _, j := range r.judged {
		if j != nil {
			most = max(most, j.Lead, -j.Lead)
		}
	}
	if len(r.lines) == 0 {
		return
	}
	x := func(i int) int { return area.X + i*area.W/len(r.lines) }
	middle := area.Centre().Y
	for i, j := range r.judged {
		if j == nil {
			continue
		}
		height, color := j.Lead*(area.H/2-14)/most, st.Art.Seat[0]
		if j.Lead < 0 {
			color = st.Art.Seat[1]
		}
		if !j.Exact {
			color = color.Mix(st.Art.Back, 60)
		}
		st.Fill(gfx.R(x(i), min(middle, middle-height), max(x(i+1)-x(i), 1), max(height, -height)), color)
	}
	st.Fill(gfx.R(area.X, middle, area.W, 1), st.Art.Dim)
	st.Fill(gfx.R(min(x(r.at), area.Right()-2), area.Y, 2, area.H), gfx.White)
	top, bottom := gfx.R(area.X+4, area.Y+1, area.W-8, 0), gfx.R(area.X+4, area.Bottom()-12, area.W-8, 0)
	if i := r.decisive(); i >= 0 {
		at := min(x(i+1), area.Right()-6)
		st.Text(at, top.Y, gfx.Ink(gfx.Small, st.Art.Bad).Centred(), "▼")
		top = widerSide(top, at, gfx.Small)
	}
	for seat, room := range [...]gfx.Rect{top, bottom} {
		// Translators: labels the side of a graph on which this player leads.
		st.Text(room.X, room.Y, gfx.Ink(gfx.Small, st.Art.Seat[seat]).Within(room.W), st.F("%s ahead", r.marks[seat].name))
	}
}

// widerSide is the larger part of a row that keeps a gap from x.
func widerSide(row gfx.Rect, x, gap int) gfx.Rect {
	if x >= row.Centre().X {
		return gfx.R(row.X, row.Y, x-gap-row.X, row.H)
	}
	return gfx.R(x+gap, row.Y, row.Right()-x-gap, row.H)
}
