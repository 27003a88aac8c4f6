package roomview

import (
	"snakepit/internal/room"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// table divides an area into equal cells.
type table struct {
	area          gfx.Rect
	columns, rows int
}

// cell leaves gaps on its right and below it.
func (t table) cell(column, row, gapRight, gapBelow int) gfx.Rect {
	a := t.area
	return gfx.R(a.X+column*a.W/t.columns, a.Y+row*a.H/t.rows, a.W/t.columns-gapRight, a.H/t.rows-gapBelow)
}

func leadIsShared(standings []room.Standing) bool {
	return len(standings) > 1 && standings[1].Rank == 1
}

// drawPlaceAndPoints draws the two ends of a row of standings, and returns the room between them.
func (s *screen) drawPlaceAndPoints(row gfx.Rect, size, place, points int, showsPlace bool) (between gfx.Rect) {
	st, y := s.st, row.Centre().Y-size/2+1
	if showsPlace {
		st.Number(row.X+2*size+6, y, gfx.Ink(size, placeColor(st, place)).Righted(), place)
	}
	st.Number(row.Right()-6, y, gfx.Ink(size, st.Art.Accent).Righted(), points)
	left, right := row.X+size*5/2+10, row.Right()-3*size-10
	return gfx.R(left, row.Y, right-left, row.H)
}

// placeColor is gold, silver and bronze, and then plain.
func placeColor(st *ui.Stage, rank int) gfx.Color {
	medals := [...]arcade.Medal{arcade.GoldMedal, arcade.SilverMedal, arcade.BronzeMedal}
	if rank >= 1 && rank <= len(medals) {
		return art.MedalColor(medals[rank-1])
	}
	return st.Art.Dim
}

// drawFooter names the round. It tells a latecomer that they play next, and on the big screen it gives the room's code.
func (s *screen) drawFooter() {
	st, pen, y := s.st, gfx.Ink(gfx.Normal, s.st.Art.Dim), gfx.Height-22
	x := st.Numbers(10, y, pen.Within(180), st.T("Round %d/%d"), s.guest.State.Round, s.guest.State.Rounds) + 24
	me := s.guest.Me()
	switch {
	case me != nil && !me.InRound:
		st.Text(x, y, gfx.Ink(gfx.Normal, st.Art.Good).Within(620-x), st.T("You are in the next round."))
	case s.desk != nil && s.desk.host.Code() != "" && !s.guest.State.Closed:
		st.Text(st.Text(x, y, pen.Within(200), st.T("Code"))+pen.Size, y, gfx.Ink(gfx.Normal, st.Art.Accent), s.desk.host.Code())
	}
	s.drawLegend(634, y+2, gfx.Ink(gfx.Small, st.Art.Warm).Within(160))
	st.PromptsAt(gfx.Width-10, y-3, ui.Says(input.Pause, st.T("Menu")))
}

// drawName draws a player's name at the left of an area: at a size, or smaller if it would be cut short.
func (s *screen) drawName(area gfx.Rect, size int, p room.Player) {
	color := s.st.Art.Text
	if p.Away || p.OutAfter > 0 {
		color = s.st.Art.Dim
	}
	y := area.Centre().Y - size/2 + 1
	if !s.isMarked(p) {
		s.st.Text(area.X, y, gfx.Ink(size, color).Fitting(area.W), p.Name)
		return
	}
	x := s.st.Text(area.X, y, gfx.Ink(size, color).Fitting(area.W-size-4), p.Name)
	s.st.Text(x+4, y, gfx.Ink(size, s.st.Art.Warm), slowMark)
}

// eveningNews says who leads over all the events so far, if anyone has a point.
func (s *screen) eveningNews(evening []room.Standing) string {
	switch {
	case len(evening) == 0 || evening[0].Evening == 0:
		return ""
	case leadIsShared(evening):
		return s.st.F("Over the whole evening, the lead is shared, at %d.", evening[0].Evening)
	}
	return s.st.F("Over the whole evening, %s leads, with %d.", evening[0].Name, evening[0].Evening)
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
