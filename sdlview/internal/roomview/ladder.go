package roomview

import (
	"slices"
	"time"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const (
	slideTime = 350 * time.Millisecond
	climbGlow = 900 * time.Millisecond
)

// rung is a player's row as it slides from one place in a list to another.
type rung struct {
	from    float64
	to      int
	movedAt time.Duration
}

func (r rung) at(st *ui.Stage) float64 {
	left := float64(r.movedAt+slideTime-st.Now) / float64(slideTime)
	if left <= 0 || st.Settings.ReducedMotion {
		return float64(r.to)
	}
	st.Animate()
	return float64(r.to) + (r.from-float64(r.to))*left*left
}

// rungs follows a list whose order changes, so that one row can be seen to pass another.
type rungs map[int]rung

func (all rungs) update(st *ui.Stage, standings []room.Standing) {
	for i, row := range standings {
		if r, known := all[row.ID]; !known {
			all[row.ID] = rung{to: i, movedAt: -time.Hour}
		} else if r.to != i {
			all[row.ID] = rung{r.at(st), i, st.Now}
		}
	}
}

// drawLadder draws the top of the round's standings, beside the boards.
func (w *wall) drawLadder() {
	const shown = 12
	st, standings := w.st, w.standings
	area := gfx.R(gfx.Width-ladderWidth, headerHeight+4, ladderWidth-4, gfx.Height-headerHeight-34)
	height := area.H / min(max(len(standings), 8), shown)
	for _, row := range slices.Backward(standings) { // the better place is drawn over the worse
		r := w.rungs[row.ID]
		at := r.at(st)
		if at > shown-1 {
			continue
		}
		box, fill := gfx.R(area.X, area.Y+int(at*float64(height)), area.W, height-2), st.Art.Panel
		if r.from > float64(r.to) && st.ScheduleWake(r.movedAt+climbGlow) {
			fill = st.Art.Good.Mix(st.Art.Back, 65)
		}
		st.Fill(box, fill)
		st.Fill(gfx.R(box.X, box.Y, 4, box.H), w.skin(row.ID).Color)
		st.Number(box.X+42, box.Centre().Y-7, gfx.Ink(gfx.Normal, placeColor(st, row.Rank)).Righted(), row.Rank)
		w.drawName(gfx.R(box.X+48, box.Centre().Y-17, box.W-50, gfx.Normal), gfx.Normal, row.Player)
		st.Number(box.Right()-4, box.Centre().Y+2, gfx.Ink(gfx.Normal, st.Art.Accent).Righted(), row.Score)
		if best := standings[0].Score; best > 0 {
			st.Fill(gfx.R(box.X+48, box.Centre().Y+6, 90*row.Score/best, 6), w.skin(row.ID).Color)
		}
	}
}
