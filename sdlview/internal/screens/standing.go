package screens

import (
	"strconv"

	"snakepit/internal/records"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// computersRun replaces the name on a run that a built-in computer played. A note beside the name might not fit.
func computersRun(st *ui.Stage) string { return st.T("(computer)") }

func slowTag(st *ui.Stage) string { return st.C("a short tag on a score that had Slow assist", "SLOW") }

// standing is a row of a table with only the essentials, to be drawn at any size.
type standing struct {
	place  int // from 1
	name   string
	note   string // in small letters, if there is room
	points string
	slowed bool
	share  float64 // of the leader's points
}

func standingOf(st *ui.Stage, rows []records.Score, rank int) standing {
	score := rows[rank]
	s := standing{place: rank + 1, name: score.Name, points: strconv.Itoa(score.Points), slowed: score.Slowed}
	if score.Account != score.Name {
		s.note = score.Account
	}
	if score.Computer {
		s.name, s.note = computersRun(st), score.Account
	}
	if rows[0].Points > 0 {
		s.share = float64(score.Points) / float64(rows[0].Points)
	}
	return s
}

func placeColor(st *ui.Stage, place int) gfx.Color {
	medals := [...]gfx.Color{0xffffd83d, 0xffc9d6e8, 0xffe39a5b}
	if place >= 1 && place <= len(medals) {
		return medals[place-1]
	}
	return st.Art.Text
}

// draw puts the row over a bar that compares it with the leader.
func (s standing) draw(st *ui.Stage, area gfx.Rect, size int) {
	y, x, right := area.Centre().Y-size/2-1, area.X+3*size, area.Right()-10
	pen := gfx.Ink(size, placeColor(st, s.place))
	st.Number(x-size*2/3, y, pen.Righted(), s.place)
	st.Fill(gfx.R(x, y+size+size/5, int(float64(right-x)*s.share), size/8), pen.Color.Alpha(110))
	st.Text(right, y, pen.Righted(), s.points)
	right -= gfx.Length(s.points)*size + size/2
	if s.slowed {
		tag := gfx.Ink(max(gfx.Small, size/2), st.Art.Warm).Righted().Within((right - x) / 3)
		st.Text(right, y+size-tag.Size, tag, slowTag(st))
		right -= tag.Measure(slowTag(st)) + size/2
	}
	x = st.Text(x, y, pen.Fitting(right-x), s.name) + size/2
	small := sizeToFit(s.note, right-x, max(gfx.Small, size/2), max(gfx.Tiny, size*3/8))
	if right-x >= 4*small {
		st.Text(x, y+size-small, gfx.Ink(small, st.Art.Good).Within(right-x), s.note)
	}
}

// drawStanding draws one place of a table, filled or not.
func drawStanding(st *ui.Stage, area gfx.Rect, size int, rows []records.Score, rank int) {
	if rank < len(rows) {
		standingOf(st, rows, rank).draw(st, area, size)
		return
	}
	y, x, pen := area.Centre().Y-size/2-1, area.X+3*size, gfx.Ink(size, st.Art.Edge)
	st.Number(x-size*2/3, y, pen.Righted(), rank+1)
	st.Text(x, y, pen, "· · ·")
}
