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
	computers bool // played beside the people
	added     bool // the round's points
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
	if err == nil {
		run.FitInto(length - time.Second)
		r.run, r.tableAt, r.color = run, s.st.Now+length, s.skin(winner.ID).Color
		// Translators: a name, the round, and a score.
		r.caption = s.st.F("%s wins round %d, with %d", winner.Name, g.State.Round, winner.Score)
		r.winner = markedName(winner.Name, winner.Slow)
		if len(round) > 1 && round[1].Rank == 1 {
			r.caption = s.st.F("%s shares round %d, with %d", winner.Name, g.State.Round, winner.Score)
		}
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
		return
	}
	st.Needs.Tune = sounds.Title
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Text(20, 10, st.Heading(32).Fitting(gfx.Width-120), r.title())
	st.Number(gfx.Width-20, 14, gfx.Ink(32, st.Art.Dim).Righted(), r.secondsLeft())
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

func (r *results) title() string {
	st, state := r.st, &r.guest.State
	switch {
	case state.EndedEarly:
		return st.F("Ended after round %d of %d", state.Round, state.Rounds)
	case r.added && len(r.standings) > 0 && state.Event == room.Pit && state.HasNextRound() && r.standings[len(r.standings)-1].OutAfter > 0:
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
		box := gfx.R(area.X+column*area.W/columns, area.Y, area.W/columns-6, area.H/rows-3)
		box.Y += int(min(max(at-float64(column*rows), 0), float64(rows-1)) * float64(area.H/rows))
		edge := st.Art.Panel
		if r.isHere(row.ID) {
			edge = st.Art.Accent
		}
		st.Box(box, st.Art.Panel, edge)
		if best := r.standings[0].Points; best > 0 {
			st.Fill(gfx.R(box.X+2, box.Y+2, (box.W-4)*min(row.Points, best)/best, box.H-4), r.skin(row.ID).Color.Alpha(64))
		}
		y, small := box.Centre().Y-size/2+1, max(size*2/3/4*4, gfx.Small)
		if r.standings[0].Points > 0 {
			st.Number(box.X+2*size+6, y, gfx.Ink(size, placeColor(st, row.Rank)).Righted(), row.Rank)
		}
		st.Number(box.Right()-6, y, gfx.Ink(size, st.Art.Accent).Righted(), row.Points)
		note, pen := "", gfx.Ink(small, st.Art.Good).Righted().Within(4*small+4)
		if row.OutAfter > 0 {
			// Translators: knocked out. There is room for about five letters.
			note, pen.Color = st.C("a knockout", "OUT"), st.Art.Bad
		} else if row.Gained > 0 {
			note = fmt.Sprintf("+%d", row.Gained)
		}
		right := box.Right() - 3*size - 10
		st.Text(right, box.Centre().Y-small/2+1, pen, note)
		left := box.X + 2*size + size/2 + 10
		r.drawName(gfx.R(left, box.Y, right-max(3*small, pen.Measure(note))-4-left, box.H), size, row.Player)
	}
}

// drawOwnPlace tells a player where they stand, and who is just ahead.
func (s *screen) drawOwnPlace(bar gfx.Rect, standings []room.Standing) {
	own, ahead := room.Find(standings, s.guest.You)
	points := func(p *room.Standing) int {
		if s.guest.State.Phase == room.Lobby {
			return p.Evening
		}
		return p.Points
	}
	switch {
	case own == nil:
	case own.OutAfter > 0 && s.guest.State.Phase == room.Results:
		s.drawOwnLine(bar, s.st.F("You are out, at #%d. Play on for fun!", own.Rank))
	case ahead == nil && points(own) == 0:
		s.drawOwnLine(bar, s.st.T("Nobody has a point yet."))
	case ahead == nil:
		s.drawOwnLine(bar, s.st.F("You are #1, with %d!", points(own)))
	default:
		// Translators: a place and its points, then a name and their points.
		s.drawOwnLine(bar, s.st.F("You are #%d, with %d. Just ahead: %s, with %d.", own.Rank, points(own), ahead.Name, points(ahead)))
	}
}

func (s *screen) drawOwnLine(bar gfx.Rect, words string) {
	s.st.Fill(bar, s.st.Art.Raised)
	s.st.Text(bar.Centre().X, bar.Centre().Y-7, gfx.Ink(gfx.Normal, s.st.Art.Accent).Centred().Fitting(bar.W), words)
}
