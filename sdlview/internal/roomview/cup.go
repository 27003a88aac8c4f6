package roomview

import (
	"cmp"
	"context"
	"time"

	"snakepit/internal/games/grid"
	"snakepit/internal/room"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/sdlview/internal/arcadeview"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// A try's result ignores input for this long, so that late steering does not start the next.
const tryGuard = 700 * time.Millisecond

// cupPlay is the scene of a player's own tries in a round of a Cup.
type cupPlay struct {
	*screen
	try       *runner.Runner // that the board shows
	board     *arcadeview.Board
	haltedAt  time.Duration
	standings []room.Standing
	clock     roundClock
}

// showNewTry makes the picture of a fresh try. Its ghost is whoever is just ahead, or else the player's own best.
func (c *cupPlay) showNewTry() {
	g := c.guest
	c.try, c.haltedAt = g.Try, ui.Never
	c.board = c.view().Board(g.Try.Match).(*arcadeview.Board)
	g.Try.Match.Listen(c.board.Applied)
	own, ahead := room.Find(c.standings, g.You)
	if rival := cmp.Or(ahead, own); rival != nil && c.st.Settings.Ghost {
		if recording := g.Round.Recording(rival.Player); recording != nil {
			c.board.Race(recording)
		}
	}
}

func (c *cupPlay) update() {
	st, g := c.st, c.guest
	if g.Round == nil || g.Try == nil {
		return // the host has just come back, and the round is on its way
	}
	c.standings = g.Round.Standings(c.standings, g.State.Players)
	if g.Try != c.try {
		c.showNewTry()
	}
	if g.Halted() && c.haltedAt == ui.Never {
		c.haltedAt = st.Now
	}
	if steerer := c.try.Steerer(0); steerer != nil {
		steerer.Dashing = st.Input.AnyDashing()
	}
	st.Needs.Steering = c.panel == nil && !g.Halted()
	st.Needs.Thinking = c.try.Thinking()
	play.TakeHelm(st, c.try, 0, c.board)
	c.clock.update(c.screen)
	c.board.Update()
	c.board.FollowGhost(c.try)
}

func (c *cupPlay) handle(e input.Event) bool {
	st, g := c.st, c.guest
	d, steers := e.Dir()
	steers = steers && !e.Repeat
	switch {
	case e.Is(input.Back) && e.Device.Kind == input.Pad: // a pad's B is too easily pressed in play to open the menu
	case (steers || e.Device.Kind == input.Pad) && c.personWith(e.Device).Guest != g: // a second person at this machine cannot play a Cup
	case e.Is(input.Pause) || e.Is(input.Back):
		if len(c.try.Match.Log()) > 0 { // a try cannot be paused, so the menu ends it
			g.Stop()
		}
		return false
	case e.Kind == input.Click && (g.Halted() || c.try.State() != runner.Running): // so that a mouse can reach the menu
		c.openMenu()
	case !g.CanPlay(st.Now) || c.try != g.Try || !c.try.IsPerson(0):
	case g.Halted():
		if (steers || e.Is(input.Confirm) || e.Is(input.Undo)) && st.Now-tryGuard >= c.haltedAt {
			g.Retry()
		}
	case e.Is(input.Undo) && len(c.try.Match.Log()) > 0:
		g.Retry()
	case e.Is(input.Reverse) && c.try.State() == runner.Running:
		_ = c.try.Give(grid.Reverse, st.Now) // refused unless it is a centipede
	case e.Is(input.Confirm) || e.Is(input.Dash):
		c.try.Go(st.Now)
	case steers:
		st.Report("the rules refused a move", c.try.Steer(context.Background(), 0, d, st.Now))
	}
	return true
}

func (c *cupPlay) draw() {
	st, g := c.st, c.guest
	c.board.Draw(c.try.Progress())
	c.drawPlace()
	switch {
	case g.State.Phase == room.Ready:
		c.board.DrawCardWith(c.briefing())
	case !g.CanPlay(st.Now):
		c.drawTimeUp()
	case g.Halted():
		c.drawResult()
	case c.try.State() <= runner.Waiting:
		c.board.DrawCard()
	default:
		st.Animate()
	}
	c.clock.draw(c.screen, gfx.R(gfx.Width-120, 0, 120, 28), gfx.Large)
	c.clock.drawCountdown(c.screen, gfx.R(gfx.Width-120, 0, 120, play.BarHeight))
}

// briefing is shown during the countdown. A player who has Slow assist, here or in their settings, is told whether it applies.
func (c *cupPlay) briefing() string {
	st, state := c.st, &c.guest.State
	me := c.guest.Me()
	switch {
	case me != nil && me.Slow:
		return st.F("Round %d of %d. You have Slow assist: half the pace, and twice the time.", state.Round, state.Rounds)
	case st.Settings.SlowAssist:
		return st.F("Round %d of %d. Slow assist does not apply unless the host grants it.", state.Round, state.Rounds)
	}
	return st.F("Round %d of %d. Try as often as you like: your best counts.", state.Round, state.Rounds)
}

func (c *cupPlay) drawTimeUp() {
	st := c.st
	banner := play.Banner{Title: st.T("Time!"), Lines: [2]string{st.F("Your best: %d", c.guest.Best.Score)}, Happy: true}
	if c.inExtraTime() {
		banner.Lines[1] = st.T("Extra time for Slow assist")
	}
	banner.Draw(st, gfx.Whole(), 200)
}

// drawPlace puts the player's place, and the score to pass, in the bar.
func (c *cupPlay) drawPlace() {
	st := c.st
	own, ahead := room.Find(c.standings, c.guest.You)
	if own == nil || c.standings[0].Score == 0 {
		return
	}
	// Translators: a player's place, as in #3.
	st.Numbers(545, 7, gfx.Ink(gfx.Normal, st.Art.Accent).Within(54), st.T("#%d"), own.Rank)
	label, value := gfx.Ink(gfx.Small, st.Art.Dim), gfx.Ink(gfx.Small, st.Art.Text)
	st.Text(604, 2, label.Within(82), st.T("BEST"))
	st.Number(604, 15, value, c.guest.Best.Score)
	switch {
	case ahead != nil:
		st.Text(690, 2, gfx.Ink(gfx.Small, c.skin(ahead.ID).Color).Within(144), ahead.Name)
		st.Number(st.Text(690, 15, value, "▲"), 15, value, ahead.Score)
	case own.Score > 0:
		st.Text(690, 9, gfx.Ink(gfx.Small, st.Art.Good).Within(144), st.T("YOU LEAD!"))
	}
}

func (c *cupPlay) drawResult() {
	st, standing := c.st, c.try.Match.Standing()
	banner := play.Banner{Title: st.T("Try over"), Lines: [2]string{st.F("Score: %d", standing.Score), st.F("Your best: %d", c.guest.Best.Score)}}
	if standing.Outcome == rules.Win {
		banner.Title, banner.Happy = st.T("Level clear!"), true
	}
	if c.guest.Best.Match == c.try.Match && c.guest.Stopped == "" {
		banner.Lines[1] = st.T("That is your best.")
	}
	banner.Draw(st, gfx.Whole(), 190)
	if !st.ScheduleWake(c.haltedAt+tryGuard) && c.try.IsPerson(0) {
		st.PromptsAt(gfx.Width/2+90, play.Footer().Y+7, ui.Says(input.Confirm, st.C("try a board once more", "Go again")))
	}
}
