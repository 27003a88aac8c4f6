package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const bannerWidth = SidebarWidth

// Banner is a message over the board. Its words are already translated.
type Banner struct {
	Title string
	Lines [2]string
	Happy bool
	Medal arcade.Medal  // shown beside the title, if it is one
	After time.Duration // lets an animation finish first
}

// Height is that of the banner's panel.
func (b Banner) Height() int {
	height := 76
	for _, line := range b.Lines {
		if line != "" {
			height += 6 + lineHeight(line)
		}
	}
	return height
}

// lineHeight is that of one of a banner's lines, which may wrap.
func lineHeight(line string) int {
	return gfx.LineCount(line, gfx.Normal, bannerWidth-10) * gfx.LineHeight(gfx.Normal)
}

// Draw draws the banner with its top at y, in the middle of an area.
func (b Banner) Draw(st *ui.Stage, over gfx.Rect, y int) {
	if b.Title == "" {
		return
	}
	box := gfx.R(over.Centre().X-bannerWidth/2, y, bannerWidth, b.Height())
	edge := st.Art.Bad
	if b.Happy {
		edge = st.Art.Good
	}
	st.Box(box, st.Art.Back, edge)
	room := box.W - 16
	if b.Medal != arcade.NoMedal {
		room = box.W - 2*94
		st.Sprite(st.Art.Medal, uint32(b.Medal), gfx.R(box.X+30, y+8, 60, 60))
		st.Sprite(st.Art.Medal, uint32(b.Medal), gfx.R(box.Right()-90, y+8, 60, 60))
	}
	st.Text(box.Centre().X, y+22, st.Heading(32).Centred().Fitting(room), b.Title)
	y += 74
	const margin = 12
	for _, line := range b.Lines {
		height := lineHeight(line)
		st.Hint(gfx.R(box.X+margin, y, box.W-2*margin, height-6), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), line)
		y += height + 6
	}
}

// drawWhenDue draws the banner in the middle of an area, unless there is still some time to wait.
func (b Banner) drawWhenDue(st *ui.Stage, over gfx.Rect, wait time.Duration) {
	if !st.ScheduleWake(st.Now + wait) {
		b.Draw(st, over, over.Centre().Y-b.Height()/2)
	}
}

// bannerOf is the banner of a match that has stopped. Boards know nothing of forfeits, so that one is made here.
func bannerOf(st *ui.Stage, m *match.Match, board Board) (Banner, bool) {
	if !m.CutShort() {
		return board.Banner()
	}
	banner := Banner{Title: st.T("Forfeit")}
	for i, seat := range m.Result().Seats {
		if seat.Forfeited {
			banner.Lines[0] = forfeitSentence(st, m.Setup, i, seat.Fault)
		}
		banner.Happy = banner.Happy || seat.Player.Player == match.Human
	}
	return banner, true
}

// forfeitSentence says who is out, and why.
func forfeitSentence(st *ui.Stage, setup match.Setup, seat int, fault match.Fault) string {
	name := setup.Entrant(seat).Name()
	if seat < len(setup.Names) && setup.Names[seat] != "" {
		name = setup.Names[seat]
	}
	switch fault {
	case match.NotStarted:
		return st.F("%s is out: the program did not start.", name)
	case match.Crashed:
		return st.F("%s is out: the program stopped before the game was over.", name)
	case match.Slow:
		return st.F("%s is out: the program was too slow.", name)
	case match.Silent:
		return st.F("%s is out: the program sent no answer.", name)
	case match.WrongAnswer:
		return st.F("%s is out: the program's answer was not a legal move.", name)
	case match.OutOfTurn:
		return st.F("%s is out: the program answered out of turn.", name)
	default:
		return st.F("%s is out.", name)
	}
}

// ClassicBanner is a Board's Banner for a game of one life.
func ClassicBanner(st *ui.Stage, standing rules.Standing, ifWon, ifLost string) (Banner, bool) {
	if !standing.Over() {
		return Banner{}, false
	}
	won, verdict := standing.Outcome == rules.Win, ifLost
	if won {
		verdict = ifWon
	}
	return Banner{Title: st.T("Game Over"), Lines: [2]string{verdict, st.F("Final Score: %d", standing.Score)}, Happy: won}, true
}
