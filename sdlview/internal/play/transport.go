package play

import (
	"cmp"
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Left and right move a playing replay by a twentieth of its length, or this if that is more.
const leastJump = 3 * time.Second

func timeBar() gfx.Rect { return gfx.R(10, 508, gfx.Width-20, 5) }

// Handle pauses, seeks, steps, changes speed or leaves.
func (w *Watch) Handle(e input.Event) {
	w.sync()
	d, steers := e.Dir()
	by := rules.Cell{}.Toward(d)
	switch bar := timeBar(); {
	case e.Is(input.Back):
		w.st.GoBack()
	case e.Kind == input.Click && bar.Inset(-10).Has(e.At):
		w.seek(w.length / time.Duration(bar.W) * time.Duration(e.At.X-bar.X))
	case (e.Is(input.Confirm) || e.Is(input.Pause)) && w.Ended():
		w.seek(-1)
		w.paused = false
	case e.Is(input.Confirm) || e.Is(input.Pause):
		w.paused = !w.paused
	case !steers:
	case by.Row != 0:
		w.speed = min(max(w.speed-by.Row, 0), normalSpeed+4)
	case w.paused:
		w.step(by.Col)
	default:
		w.seek(min(w.clock, w.length) + time.Duration(by.Col)*max(w.length/20, leastJump))
	}
}

// Draw draws the match, and the controls of the replay.
func (w *Watch) Draw() {
	w.DrawMatch()
	st, bar := w.st, timeBar()
	action, move := "Pause", "Seek"
	if w.paused {
		action, move = "Play", "Step"
	}
	if w.Ended() {
		action = "Again"
	}
	if w.Ended() || w.paused {
		st.Needs.Tune = sounds.Silence
	}
	st.Fill(gfx.R(0, 504, gfx.Width, 36), st.Art.Back.Alpha(215))
	st.Fill(bar, st.Art.Edge)
	played := min(w.cursor.At, w.length)
	st.Fill(gfx.R(bar.X, bar.Y, int(float64(bar.W)*float64(played)/float64(max(w.length, 1))), bar.H), st.Art.Accent)
	pen := gfx.Ink(gfx.Small, st.Art.Text)
	x := st.Text(bar.X, 522, gfx.Ink(gfx.Small, st.Art.Accent).Within(match.MaxName*gfx.Small), cmp.Or(w.replay.Name, "Player"))
	x = DrawClock(st, x+12, 522, pen, played)
	st.Text(x+12, 522, pen, [...]string{"x¼", "x½", "x1", "x2", "x4", "x8", "x16"}[w.speed])
	st.PromptsAt(gfx.Width-10, 517, ui.Says(input.Down, ""), ui.Says(input.Up, "Speed"), ui.Says(input.Left, ""), ui.Says(input.Right, move), ui.Says(input.Confirm, action), ui.Says(input.Back, "Back"))
}

// DrawClock draws minutes and seconds, and returns where they end.
func DrawClock(st *ui.Stage, x, y int, pen gfx.Pen, t time.Duration) int {
	seconds := int(t / time.Second)
	x = st.Text(st.Number(x, y, pen, seconds/60), y, pen, ":")
	return st.Number(st.Number(x, y, pen, seconds%60/10), y, pen, seconds%10)
}
