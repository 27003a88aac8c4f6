package play

import (
	"context"
	"errors"

	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/seat/program"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Live joins a runner to the stage: it tells it the time, and shows what it does.
type Live struct {
	*runner.Runner
	Board Board

	st     *ui.Stage
	madeAt int // the window's count of frames, to tell when the first picture has been shown
}

// NewLive shows a runner's match. Its clock starts once its first picture has been shown.
func NewLive(st *ui.Stage, r *runner.Runner, board Board) *Live {
	l := &Live{Runner: r, Board: board, st: st, madeAt: st.Window.Frames}
	m := r.Match
	m.Listen(board.Applied)
	l.Forfeited = func(f *program.Forfeit) {
		if !m.CutShort() { // or else the result says so
			st.Notify(forfeitSentence(st, m.Setup, f.Seat, f.Fault))
		}
	}
	l.Counted = func(n int) {
		if n > 0 {
			st.Sound(sounds.Count)
		} else {
			st.Sound(sounds.Go)
		}
	}
	return l
}

// Over reports whether the match has ended.
func (l *Live) Over() bool { return l.State() == runner.Over }

// Give gives a command out of turn.
func (l *Live) Give(c match.Command) { l.report(l.Runner.Give(c, l.st.Now)) }

// Steer turns a person's snake.
func (l *Live) Steer(i int, d rules.Dir) {
	l.startOnceShown()
	l.report(l.Runner.Steer(context.Background(), i, d, l.st.Now))
}

func (l *Live) report(err error) {
	if errors.Is(err, match.ErrGaveUp) {
		l.st.Notify(l.st.Explain(err))
	} else {
		l.st.Report(words.Mark("the rules refused a move"), err)
	}
}

func (l *Live) startOnceShown() {
	if l.st.Window.Frames != l.madeAt && !l.Paused() {
		l.Start(l.st.Now)
	}
}

// Update does what is due.
func (l *Live) Update() {
	st := l.st
	l.startOnceShown()
	if l.State() == runner.Unstarted && !l.Paused() {
		st.Window.Expose() // so that there is a frame, even if it looks like the last
		st.WakeAt(st.Now)
	}
	wakeAt, err := l.Runner.Update(context.Background(), st.Now)
	l.report(err)
	st.WakeAt(wakeAt)
	st.Needs.Thinking = l.Thinking()
	l.Board.Update()
	if !l.Over() {
		st.Needs.Footer = l.Board.Layout().Footer
	}
}

// Draw draws the board of a game on a clock, and the countdown or the message between lives.
func (l *Live) Draw() {
	st, layout, progress := l.st, l.Board.Layout(), l.Progress()
	l.Board.Draw(progress)
	if l.Paused() {
		return
	}
	finishingStep := l.State() > runner.Running && progress < 1
	if layout.Glides && (l.State() == runner.Running || finishingStep) {
		st.Animate()
	}
	switch l.State() {
	case runner.Resting:
		banner, _ := l.Board.Banner()
		banner.drawWhenDue(st, layout.Area, banner.After-l.SinceTick())
	case runner.Counting:
		l.drawCountdown(layout)
	}
}

func (l *Live) drawCountdown(layout Layout) {
	st, box := l.st, layout.Counter
	size := box.H * 4 / 5 / 8 * 8 // a multiple of the typeface's grid
	st.Box(box, st.Art.Accent, gfx.White)
	st.Number(box.Centre().X+size/16, box.Centre().Y-size*7/16, gfx.Ink(size, st.Art.Back).Centred(), l.Count())
}
