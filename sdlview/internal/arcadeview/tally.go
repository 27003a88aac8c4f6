package arcadeview

import (
	"slices"
	"strconv"
	"time"

	"snakepit/internal/ladder"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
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

const wearWidth = 140 // of the button that puts on a new pattern

type tallyLine struct {
	label  string
	points int
}

// tally is the account of a cleared level: its medal, what cost most, the ladder, and what next.
type tally struct {
	st               *ui.Stage
	caption          string
	lines            []tallyLine
	medal            arcade.Medal
	score, target    int    // the target is the next medal's, or gold's
	verdict          string // on the score, against the player's best
	goal             string // what the next medal needs
	happened, remedy string // about what cost most

	onLadder  bool
	medals    ladder.Medals
	opened    *ladder.Prize // by this level
	fireworks play.Fireworks

	panel gfx.Rect
	menu  *ui.Menu
	began time.Duration
	shown int // lines, and one more for the rest
	open  bool
	// What the player has chosen.
	choice play.Choice
	goesOn bool
}

// layOut makes a panel with room for the ladder and the gold run's buttons, if it has them.
func (t *tally) layOut(hasGold bool) {
	height := 382
	if t.onLadder {
		height += ladderHeight + 10
	}
	if hasGold {
		height += 46
	}
	t.panel = gfx.R(0, hudHeight, gfx.Width, gfx.Height-hudHeight).Centred(780, height)
}

// row is a part of the panel that has all its width.
func (t *tally) row(y, height int) gfx.Rect {
	return gfx.R(t.panel.X+16, t.panel.Y+y, t.panel.W-32, height)
}

func (t *tally) ladderRow() gfx.Rect { return t.row(326, ladderHeight) }

// newTally makes the tally of the level that a run has just cleared.
func newTally(r *run, best records.Score) *tally {
	st, b, sum := r.st, r.board, r.game.Tally()
	t := &tally{st: st, caption: b.caption, score: sum.Total(), medal: arcade.MedalFor(b.level, sum.Total()), began: st.Now}
	t.lines = []tallyLine{
		{st.F("Best chain %d", sum.BestChain), sum.Points},
		{st.F("Time %d.%d s", (sum.Time+50)/1000, (sum.Time+50)%1000/100), sum.TimeBonus},
		{st.T("No crash"), sum.CleanBonus},
		{st.T("Total"), sum.Total()},
	}
	if sum.Crashes > 0 {
		t.lines[2].label = st.T("Crashed")
	}
	switch {
	case b.match.Setup.Practice:
		t.verdict = st.T("The medal counts, not the score.")
	case best.Ranks() && sum.Total() > best.Points:
		t.verdict = st.F("A new best, by %d!", sum.Total()-best.Points)
	case best.Ranks():
		t.verdict = st.F("Your best is %d.", best.Points)
	}
	if b.game.Stage() > 0 {
		// Translators: the score of all the levels played so far.
		t.caption += "   " + st.F("Run: %d", b.game.Standing().Score)
	}
	gold := r.arcade.goldRun(b.level)
	t.explain(r, gold)
	t.climb(r)
	if r.Current().Setup.IsContest() { // whose rival is its leader
		gold = nil
	}
	t.layOut(gold != nil)
	t.addButtons(r, gold)
	return t
}

// explain says what the next medal needs, and where the points went.
func (t *tally) explain(r *run, gold *replay.Replay) {
	silverAt, goldAt := arcade.Targets(r.game.Level())
	switch t.medal {
	case arcade.BronzeMedal:
		// Translators: the score for the medal, and the points that were missing.
		t.target, t.goal = silverAt, t.st.F("Silver at %d needs %d more.", silverAt, silverAt-t.score)
	case arcade.SilverMedal:
		t.target, t.goal = goldAt, t.st.F("Gold at %d needs %d more.", goldAt, goldAt-t.score)
	default:
		t.target, t.goal = goldAt, t.st.F("Gold was at %d.", goldAt)
	}
	t.happened = t.st.T("No one thing held this run back.")
	cost, found := ladder.Costliest(r.Session.Tally.Level, gold)
	if found {
		t.happened, t.remedy = whatItCost(t.st, cost), remedyFor(t.st, cost.Cause, r.game.Options().Game)
	}
}

// climb counts the medals, and finds any prize that the level has opened.
func (t *tally) climb(r *run) {
	t.onLadder = r.prepared && !t.st.Settings.Kiosk && ladder.Counts(r.table)
	t.medals = ladder.Of(r.arcade.User)
	prize, shut := r.medals.Next()
	if t.onLadder && shut && prize.At <= t.medals {
		t.opened = &prize
	}
}

func (t *tally) addButtons(r *run, gold *replay.Replay) {
	items := []*ui.Item{ui.Button(t.st.T("Retry"), func() { t.choice = play.Retry }), ui.Button(t.st.T("Menu"), func() { t.choice = play.Leave })}
	if onward := r.onwardLabel(); onward != "" {
		items = slices.Insert(items, 0, ui.Button(onward, func() { t.goesOn = true }))
	}
	ui.Row(t.row(t.panel.H-56, 42), 10, items...)
	if gold != nil {
		held, _ := ladder.Medal(r.arcade.User, r.game.Level(), r.table)
		race := func() { r.Session.Rival, t.choice = gold, play.Retry }
		items = append(items, ui.Row(t.row(t.panel.H-102, 36), 10, r.arcade.goldButtons(gold, max(held, t.medal), race)...)...)
	}
	if t.opened != nil && t.opened.Coil == 0 {
		// Translators: put on the snake's new pattern.
		wear := ui.Button(t.st.T("Wear it"), nil)
		wear.Do = func() {
			t.st.Change(func(s *settings.Settings) { s.SnakePattern = t.opened.Pattern })
			wear.Label = t.st.T("Worn")
			t.menu.SetFocus(items[0])
		}
		area := t.ladderRow().Inset(10)
		wear.Rect = gfx.R(area.Right()-wearWidth, area.Y, wearWidth, area.H)
		items = append(items, wear)
	}
	t.menu = ui.NewMenu(t.st, gfx.Normal, items...)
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
		} else if t.medal > arcade.BronzeMedal || t.opened != nil {
			st.Sound(sounds.Medal)
		}
	}
	if t.opened != nil && t.shown > len(t.lines) {
		t.fireworks.Launch(st, t.began+tallyDelay+time.Duration(len(t.lines))*tallyBeat)
	}
}

func (t *tally) draw() {
	st, panel := t.st, t.panel
	st.Needs.Tune = sounds.Silence
	if t.shown == 0 {
		return
	}
	st.Fill(play.Field(), st.Art.Back.Alpha(150))
	t.fireworks.Draw(st)
	st.Box(panel, st.Art.Back, st.Art.Good)
	st.Text(panel.Centre().X, panel.Y+16, st.Heading(32).Centred().Fitting(panel.W-20), st.T("Level clear!"))
	st.Text(panel.Centre().X, panel.Y+58, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(panel.W-20), t.caption)
	for i, line := range t.lines[:min(t.shown, len(t.lines))] {
		pen, y := gfx.Ink(gfx.Normal, st.Art.Text), panel.Y+90+28*i
		if i == len(t.lines)-1 {
			st.Fill(gfx.R(panel.X+24, y-2, 350, 2), st.Art.Edge)
			pen, y = gfx.Ink(gfx.Large, st.Art.Accent), y+10
		}
		st.Text(panel.X+24, y, pen.Within(340-len(strconv.Itoa(line.points))*pen.Size), line.label)
		st.Number(panel.X+374, y, pen.Righted(), line.points)
	}
	if t.shown > len(t.lines) {
		st.Text(panel.X+24, panel.Y+222, st.Growing(gfx.Ink(gfx.Small, st.Art.Good), 20).Within(370), t.verdict)
		t.drawMedal(gfx.R(panel.Right()-354, panel.Y+84, 330, 150))
		t.drawAdvice(t.row(250, 66))
		t.drawLadder(t.ladderRow())
	}
	if t.open {
		t.menu.Draw()
	}
}

// drawMedal draws the medal, and the way to the next.
func (t *tally) drawMedal(area gfx.Rect) {
	st, next := t.st, min(t.medal+1, arcade.GoldMedal)
	st.Sprite(st.Art.Medal, uint32(t.medal), gfx.R(area.X+20, area.Y, 90, 90))
	st.Text(area.X+130, area.Y+38, gfx.Ink(gfx.Large, art.MedalColor(t.medal)).Within(area.W-130), st.T(medalNames[t.medal]))
	drawBar(st, gfx.R(area.X, area.Y+108, area.W-36, 14), t.score, t.target, art.MedalColor(t.medal))
	st.Sprite(st.Art.Medal, uint32(next), gfx.R(area.Right()-30, area.Y+97, 30, 30))
	st.Text(area.Right(), area.Y+138, st.Growing(gfx.Ink(gfx.Small, st.Art.Text), 20).Righted().Within(area.W+20), t.goal)
}

func (t *tally) drawAdvice(area gfx.Rect) {
	st, middle := t.st, area.Centre()
	st.Panel(area)
	if t.remedy == "" {
		st.Text(middle.X, middle.Y-gfx.Normal/2, st.Growing(gfx.Ink(gfx.Normal, st.Art.Good), area.H).Centred().Within(area.W-12), t.happened)
		return
	}
	st.Text(middle.X, area.Y+13, st.Growing(gfx.Ink(gfx.Small, st.Art.Text), 20).Centred().Within(area.W-12), t.happened)
	st.Text(middle.X, area.Y+37, st.Growing(gfx.Ink(gfx.Normal, st.Art.Warm), 22).Centred().Fitting(area.W-12), t.remedy)
}

func (t *tally) drawLadder(area gfx.Rect) {
	st := t.st
	if t.opened == nil {
		if t.onLadder {
			drawLadder(st, area, t.medals)
		}
		return
	}
	room := area.W - prizeWidth - 40
	// Translators: %s is the name of a snake's pattern.
	words := st.F("The %s pattern is open!", st.T(t.opened.Pattern.Title()))
	if t.opened.Coil > 0 {
		words = st.F("Coil %d is open, on Snake Pit's grid!", t.opened.Coil)
	} else {
		room -= wearWidth + 10
	}
	st.Box(area, st.Art.Raised, st.Art.Accent)
	drawPrize(st, gfx.Point{X: area.X + 14, Y: area.Centre().Y}, *t.opened)
	st.Text(area.X+prizeWidth+30, area.Centre().Y-gfx.Normal/2, st.Heading(gfx.Normal).Fitting(room), words)
}
