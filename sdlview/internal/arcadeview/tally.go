package arcadeview

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"snakepit/internal/records"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The tally's lines come one at a time, and then the medal. Input waits for less, so it can be skipped.
const (
	tallyDelay = 350 * time.Millisecond
	tallyBeat  = 220 * time.Millisecond
	tallyGuard = 700 * time.Millisecond
)

type tallyLine struct {
	label  string
	points int
}

// tally is the account of a cleared level, its medal, and what next.
type tally struct {
	st      *ui.Stage
	caption string
	lines   []tallyLine
	medal   arcade.Medal
	verdict string // on the score, against the player's best
	goal    string // the next medal
	menu    *ui.Menu
	began   time.Duration
	shown   int // lines, and one more for the medal
	open    bool
	// What the player has chosen.
	choice play.Choice
	goesOn bool
}

func tallyPanel() gfx.Rect { return gfx.R(190, 105, 580, 350) }

// newTally makes the tally. With no label for going on, it offers only to retry or to leave.
func newTally(b *Board, best records.Score, onward string) *tally {
	sum, panel := b.game.Tally(), tallyPanel()
	t := &tally{st: b.st, caption: b.caption, medal: arcade.MedalFor(b.level, sum.Total()), began: b.st.Now}
	t.lines = []tallyLine{
		{fmt.Sprintf("Best chain %d", sum.BestChain), sum.Points},
		{fmt.Sprintf("Time %.1f s", float64(sum.Time)/1000), sum.TimeBonus},
		{"No crash", sum.CleanBonus},
		{"Total", sum.Total()},
	}
	if sum.Crashes > 0 {
		t.lines[2].label = "Crashed"
	}
	switch {
	case b.match.Setup.Practice:
		t.verdict = "The medal counts, not the score."
	case best.Ranks() && sum.Total() > best.Points:
		t.verdict = fmt.Sprintf("A new best, by %d!", sum.Total()-best.Points)
	case best.Ranks():
		t.verdict = fmt.Sprintf("Your best is %d.", best.Points)
	}
	if silver, gold := arcade.Targets(b.level); t.medal == arcade.BronzeMedal {
		t.goal = fmt.Sprintf("Silver at %d", silver)
	} else if t.medal == arcade.SilverMedal {
		t.goal = fmt.Sprintf("Gold at %d", gold)
	}
	if b.game.Stage() > 0 {
		t.verdict = strings.TrimSpace(fmt.Sprintf("%s\nRun: %d", t.verdict, b.game.Standing().Score))
	}
	items := []*ui.Item{ui.Button("Retry", func() { t.choice = play.Retry }), ui.Button("Menu", func() { t.choice = play.Leave })}
	if onward != "" {
		items = slices.Insert(items, 0, ui.Button(onward, func() { t.goesOn = true }))
	}
	t.menu = ui.NewMenu(b.st, gfx.Normal, ui.Row(gfx.R(panel.X+16, panel.Bottom()-58, panel.W-32, 42), 10, items...)...)
	return t
}

func (t *tally) handle(e input.Event) play.Choice {
	switch {
	case !t.open || t.menu.Handle(e):
	case e.Is(input.Undo):
		return play.Retry
	case e.Is(input.Back):
		return play.Leave
	}
	return t.choice
}

func (t *tally) update() {
	st := t.st
	t.open = !st.ScheduleWake(t.began + tallyGuard)
	for t.shown <= len(t.lines) && !st.ScheduleWake(t.began+tallyDelay+time.Duration(t.shown)*tallyBeat) {
		t.shown++
		if t.shown <= len(t.lines) {
			st.Sound(sounds.Chink)
		} else if t.medal > arcade.BronzeMedal {
			st.Sound(sounds.Medal)
		}
	}
}

func (t *tally) draw() {
	st, panel := t.st, tallyPanel()
	st.Needs.Tune = sounds.Silence
	if t.shown == 0 {
		return
	}
	st.Box(panel, st.Art.Back.Alpha(240), st.Art.Good)
	st.Text(panel.Centre().X, panel.Y+20, st.Heading(32).Centred(), "Level clear!")
	st.Text(panel.Centre().X, panel.Y+62, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(panel.W-20), t.caption)
	for i, line := range t.lines[:min(t.shown, len(t.lines))] {
		pen, y := gfx.Ink(gfx.Normal, st.Art.Text), panel.Y+100+32*i
		if i == len(t.lines)-1 {
			st.Fill(gfx.R(panel.X+24, y-2, 350, 2), st.Art.Edge)
			pen, y = gfx.Ink(gfx.Large, st.Art.Accent), y+10
		}
		st.Text(panel.X+24, y, pen, line.label)
		st.Number(panel.X+374, y, pen.Righted(), line.points)
	}
	if t.shown > len(t.lines) {
		middle := panel.Right() - 103
		st.Sprite(st.Art.Medal, uint32(t.medal), gfx.R(middle-45, panel.Y+90, 90, 90))
		st.Text(middle, panel.Y+190, gfx.Ink(gfx.Normal, art.MedalColor(t.medal)).Centred(), [...]string{"", "BRONZE", "SILVER", "GOLD"}[t.medal])
		st.Text(middle, panel.Y+216, gfx.Ink(gfx.Small, st.Art.Dim).Centred(), t.goal)
		st.Paragraph(gfx.R(panel.X+24, panel.Y+248, panel.W-48, 0), gfx.Ink(gfx.Small, st.Art.Good).Centred(), t.verdict)
	}
	if t.open {
		t.menu.Draw()
	}
}
