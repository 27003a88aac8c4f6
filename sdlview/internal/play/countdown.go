package play

import (
	"snakepit/sdlview/internal/gfx"
	"snakepit/sounds"
)

// Counting reports whether the countdown is showing.
func (l *Live) Counting() bool { return l.phase == counting && !l.paused }

func (l *Live) startCountdown() { l.phase, l.count, l.beatAt = counting, 4, l.st.Now }

func (l *Live) countDown() {
	if l.st.Before(l.beatAt) {
		return
	}
	l.count--
	l.beatAt = l.st.Now + countdownBeat
	if l.count > 0 {
		l.st.Sound(sounds.Count)
		l.st.WakeAt(l.beatAt)
		return
	}
	l.st.Sound(sounds.Go)
	l.phase = running
}

func (l *Live) drawCountdown(area gfx.Rect) {
	st, middle := l.st, area.Centre()
	if caption := l.Board.Caption(); caption != "" {
		box := gfx.R(middle.X, middle.Y-112, 0, 44).Centred(min(gfx.Length(caption), 34)*gfx.Large+40, 44)
		st.Box(box, st.Art.Back.Alpha(215), st.Art.Accent)
		st.Text(middle.X, box.Y+11, gfx.Ink(gfx.Large, st.Art.Text).Centred().Within(box.W-40), caption)
	}
	st.Number(middle.X+4, middle.Y-56, st.Heading(64).Centred(), min(l.count, 3))
}
