package arcadeview

import (
	"slices"
	"time"

	"snakepit/internal/ladder"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The tally's lines come one at a time, and then the medal. The buttons work before that is over, so it can be skipped.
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
	shown int  // how many lines are on show. At one more than there are, so is the medal
	open  bool // to input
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
	t.panel = gfx.R(0, play.BarHeight, gfx.Width, gfx.Height-play.BarHeight).Centred(780, height)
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
	tenths := (sum.Time + 50) / 100
	t.lines = []tallyLine{
		{st.F("Best chain %d", sum.BestChain), sum.Points},
		{st.F("Time %d.%d s", tenths/10, tenths%10), sum.TimeBonus},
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
	if r.Current().Setup.IsContest() { // there the run to race is the leader's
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
	items := []*ui.Item{
		ui.Button(t.st.T("Retry"), func() { t.choice = play.Retry }),
		ui.Button(t.st.T("Menu"), func() { t.choice = play.Leave }),
	}
	if onward := r.onwardLabel(); onward != "" {
		items = slices.Insert(items, 0, ui.Button(onward, func() { t.goesOn = true }))
	}
	ui.Row(t.row(t.panel.H-56, 42), 10, items...)
	if gold != nil {
		held, _ := ladder.Medal(r.arcade.User, r.game.Level(), r.table)
		race := func() { r.Session.Rival, t.choice = gold, play.Retry }
		buttons := r.arcade.goldButtons(gold, max(held, t.medal), race)
		items = append(items, ui.Row(t.row(t.panel.H-102, 36), 10, buttons...)...)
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

func (t *tally) lineDue(i int) time.Duration {
	return t.began + tallyDelay + time.Duration(i)*tallyBeat
}

func (t *tally) update() {
	st := t.st
	t.open = !st.ScheduleWake(t.began + tallyGuard)
	for t.shown <= len(t.lines) && !st.ScheduleWake(t.lineDue(t.shown)) {
		t.shown++
		if t.shown <= len(t.lines) {
			st.Sound(sounds.Chink)
		} else if t.medal > arcade.BronzeMedal || t.opened != nil {
			st.Sound(sounds.Medal)
		}
	}
	if t.opened != nil && t.shown > len(t.lines) {
		t.fireworks.Launch(st, t.lineDue(len(t.lines)))
	}
}
