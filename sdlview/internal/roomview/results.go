package roomview

import (
	"fmt"
	"slices"
	"time"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sounds"
)

const (
	// The winning run takes this share of the time between rounds, and the table the rest.
	runShare = 0.55
	// The table shows the old order for this long, and then the points go in.
	pointsDelay  = 1200 * time.Millisecond
	ownBarHeight = 40
)

// results is the scene after a round: its winning run, and then the standings.
type results struct {
	*screen
	run       *play.Watch // nil if there is none, and once it is over
	winner    string
	caption   string
	color     gfx.Color
	tableAt   time.Duration
	computers bool // some played in the round
	added     bool // the table includes the round's points
	standings []room.Standing
	rungs     rungs
}

func newResults(s *screen) *results {
	g := s.guest
	r := &results{screen: s, tableAt: s.st.Now, rungs: rungs{}}
	r.computers = slices.ContainsFunc(g.Round.Heats, func(heat *room.Heat) bool { return slices.Contains(heat.Seats, 0) })
	length := time.Duration(runShare * float64(s.timeLeft()))
	round := g.Round.Standings(nil, g.State.Players)
	if len(round) == 0 || round[0].Score == 0 || g.Round.Heats != nil || length < 2*time.Second {
		return r
	}
	winner := round[0]
	recording := g.Round.Recording(winner.Player)
	run, err := play.NewWatch(s.st, s.view(), recording)
	if err != nil {
		return r
	}
	run.FitInto(length - time.Second)
	r.run, r.tableAt = run, s.st.Now+length
	r.winner, r.color = markedName(winner.Name, winner.Slow), s.skin(winner.ID).Color
	// Translators: a name, the round, and a score.
	r.caption = s.st.F("%s wins round %d, with %d", winner.Name, g.State.Round, winner.Score)
	if leadIsShared(round) {
		r.caption = s.st.F("%s shares round %d, with %d", winner.Name, g.State.Round, winner.Score)
	}
	return r
}

func (r *results) handle(e input.Event) bool {
	if r.desk == nil || !e.Is(input.Confirm) {
		return false
	}
	if r.run != nil {
		r.tableAt = r.st.Now
	} else {
		r.desk.host.Next()
	}
	return true
}

func (r *results) update() {
	st, state := r.st, r.guest.State
	if st.ScheduleWake(r.tableAt) {
		r.run.Update()
	} else {
		r.run = nil
	}
	if st.ScheduleWake(r.tableAt+pointsDelay) && r.timeLeft() > 2*pointsDelay {
		// Undo the round in a copy, to show the table as it was before.
		state.Players = slices.Clone(state.Players)
		for i := range state.Players {
			p := &state.Players[i]
			p.Points -= p.Gained
			if p.OutAfter == state.Round {
				p.OutAfter = 0
			}
		}
	} else if !r.added {
		r.added = true
		st.Sound(sounds.Medal)
	}
	r.standings = state.Standings()
	r.rungs.update(st, r.standings)
}

func (r *results) draw() {
	st, me := r.st, r.guest.Me()
	if r.run != nil {
		r.drawWinningRun()
		return
	}
	st.Needs.Tune = sounds.Title
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Text(20, 10, st.Heading(32).Fitting(gfx.Width-120), r.title())
	st.Number(gfx.Width-20, 10, gfx.Ink(32, st.Art.Dim).Righted(), r.secondsLeft())
	area := gfx.R(12, 66, gfx.Width-18, gfx.Height-66-30)
	if me != nil {
		area.H -= ownBarHeight
	}
	if me != nil && r.added {
		r.drawOwnPlace(gfx.R(0, area.Bottom(), gfx.Width, ownBarHeight-4), r.standings)
	}
	if r.computers {
		st.Text(22, 49, gfx.Ink(gfx.Small, st.Art.Dim).Within(gfx.Width-44), st.T("The computers that filled the board are not ranked."))
	}
	r.drawTable(area)
	r.drawFooter()
}

func (r *results) drawWinningRun() {
	st, me := r.st, r.guest.Me()
	r.run.DrawMatch()
	st.Fill(gfx.R(536, 0, gfx.Width-536, 30), r.color) // the rest of the bar shows the score climbing
	st.Text(748, 4, gfx.Ink(gfx.Large, st.Art.Back).Centred().Fitting(gfx.Width-544), r.winner)
	bar := gfx.R(0, gfx.Height-32, gfx.Width, 32)
	if me != nil && me.Place > 0 && r.desk == nil {
		// Translators: a place, a score, and the points that it earns.
		r.drawOwnLine(bar, st.F("You came #%d, with %d. Points: +%d.", me.Place, me.Score, me.Gained))
	} else {
		st.Fill(bar, r.color)
		st.Text(gfx.Width/2, bar.Y+5, gfx.Ink(gfx.Large, st.Art.Back).Centred().Fitting(bar.W), r.caption)
	}
}

func (r *results) title() string {
	st, state := r.st, &r.guest.State
	someAreOut := len(r.standings) > 0 && r.standings[len(r.standings)-1].OutAfter > 0
	switch {
	case state.EndedEarly:
		return st.F("Ended after round %d of %d", state.Round, state.Rounds)
	case r.added && someAreOut && state.Event == room.Pit && state.HasNextRound():
		return st.T("Through to the final")
	}
	return st.F("After round %d of %d", state.Round, state.Rounds)
}

// drawTable has a row for everyone, in as many columns as that takes.
func (r *results) drawTable(area gfx.Rect) {
	st, count := r.st, min(len(r.standings), 42)
	columns, size := 1, gfx.Large
	switch {
	case count > 20:
		columns, size = 3, gfx.Normal
	case count > 8:
		columns, size = 2, 20
	}
	rows := max((count+columns-1)/columns, 6)
	for _, row := range slices.Backward(r.standings[:count]) {
		move := r.rungs[row.ID]
		at, column := move.at(st), move.to/rows
		box := table{area, columns, rows}.cell(column, 0, 6, 3)
		box.Y += int(min(max(at-float64(column*rows), 0), float64(rows-1)) * float64(area.H/rows))
		edge := st.Art.Panel
		if r.isHere(row.ID) {
			edge = st.Art.Accent
		}
		st.Box(box, st.Art.Panel, edge)
		if best := r.standings[0].Points; best > 0 {
			st.Fill(gfx.R(box.X+2, box.Y+2, (box.W-4)*min(row.Points, best)/best, box.H-4), r.skin(row.ID).Color.Alpha(64))
		}
		name := r.drawPlaceAndPoints(box, size, row.Rank, row.Points, r.standings[0].Points > 0)
		small := max(size*2/3/4*4, gfx.Small)
		note, pen := "", gfx.Ink(small, st.Art.Good).Righted().Within(4*small+4)
		if row.OutAfter > 0 {
			// Translators: knocked out. There is room for about five letters.
			note, pen.Color = st.C("a knockout", "OUT"), st.Art.Bad
		} else if row.Gained > 0 {
			note = fmt.Sprintf("+%d", row.Gained)
		}
		st.Text(name.Right(), box.Centre().Y-small/2+1, pen, note)
		name.W -= max(3*small, pen.Measure(note)) + 4
		r.drawName(name, size, row.Player)
	}
}
