package play

import (
	"cmp"
	"time"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Draw draws the match, and the controls of the replay.
func (w *Watch) Draw() {
	w.DrawMatch()
	st, bar := w.st, w.timeBar()
	action, move := st.T("Pause"), st.C("jump through a replay", "Seek")
	if w.paused {
		action, move = st.C("start a paused replay", "Play"), st.C("move a replay by one step", "Step")
	}
	if w.Ended() {
		action = st.T("Again")
	}
	if w.Ended() || w.paused {
		st.Needs.Tune = sounds.Silence
	}
	st.Fill(bar, st.Art.Edge)
	played := min(w.cursor.At, w.length)
	st.Fill(gfx.R(bar.X, bar.Y, int(float64(bar.W)*float64(played)/float64(max(w.length, 1))), bar.H), st.Art.Accent)
	prompts := [...]ui.Prompt{
		ui.Says(input.Down, ""), ui.Says(input.Up, st.T("Speed")), ui.Says(input.Left, ""), ui.Says(input.Right, move),
		ui.Says(input.Confirm, action), ui.Says(input.Back, st.T("Back")),
	}
	if w.Layout().Footer.W == 0 {
		const back = len(prompts) - 1
		w.drawPace(SidebarLeft, 503, played)
		st.PromptsWithin(gfx.Width-10, 498, gfx.Width-16-bar.Right(), prompts[back:]...)
		st.PromptsWithin(gfx.Width-10, 519, SidebarWidth, prompts[:back]...)
		return
	}
	x := st.Text(bar.X, 523, gfx.Ink(gfx.Small, st.Art.Accent).Within(match.MaxName*gfx.Small), cmp.Or(ReplayName(st, w.replay), st.T("Player")))
	x = w.drawPace(x+12, 523, played)
	st.PromptsWithin(gfx.Width-10, 518, gfx.Width-22-x, prompts[:]...)
}

// DrawMatch draws the board, and whatever the game has to say.
func (w *Watch) DrawMatch() {
	st, layout, progress := w.st, w.board.Layout(), 1.0
	if layout.Glides {
		progress = min(float64(w.clock-w.lastTick)/float64(w.cursor.Match.Clocked.Interval()), 1)
	}
	w.board.Draw(progress)
	st.Fill(layout.Footer, st.Art.Panel)
	if aside := layout.Aside; aside.W > 0 { // where the controls would be
		w.game.DrawPoster(gfx.Point{X: aside.Centre().X - PosterWidth/2, Y: aside.Y})
		st.Text(aside.Centre().X, aside.Y+PosterHeight+14, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(aside.W), ReplayName(st, w.replay))
	}
	if progress < 1 && !w.paused {
		st.Animate()
	}
	banner, stopped := bannerOf(st, w.cursor.Match, w.board)
	if w.Ended() && !stopped && !w.fitted {
		banner, stopped = Banner{Title: st.T("End of replay"), Lines: [2]string{st.T("The game was left here.")}}, true
	}
	if stopped && !w.paused {
		banner.drawWhenDue(st, layout.Area, w.realTime(w.cursor.At+banner.After-w.clock))
	}
}

// timeBar is in the footer, or else at the foot of the sidebar.
func (w *Watch) timeBar() gfx.Rect {
	if footer := w.Layout().Footer; footer.W > 0 {
		return gfx.R(10, footer.Y+3, footer.W-20, 5)
	}
	return gfx.R(SidebarLeft+125, 506, 160, 5)
}

// drawPace gives the time played, and the speed, and returns where they end.
func (w *Watch) drawPace(x, y int, played time.Duration) int {
	pen := gfx.Ink(gfx.Small, w.st.Art.Text)
	x = DrawClock(w.st, x, y, pen, played)
	return w.st.Text(x+12, y, pen, [...]string{"x¼", "x½", "x1", "x2", "x4", "x8", "x16"}[w.speed])
}

// DrawClock draws minutes and seconds, and returns where they end.
func DrawClock(st *ui.Stage, x, y int, pen gfx.Pen, t time.Duration) int {
	seconds := int(t / time.Second)
	x = st.Text(st.Number(x, y, pen, seconds/60), y, pen, ":")
	return st.Number(st.Number(x, y, pen, seconds%60/10), y, pen, seconds%10)
}
