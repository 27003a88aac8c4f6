package dotsview

import (
	"context"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sounds"
)

const noLine dots.Line = -1

// turns is a live game's field: a person's pointer or cursor, and their hint.
type turns struct {
	*board
	live *play.Live
	jobs *jobs.Queue

	cursor     dots.Line
	pointedOff bool // the mouse has left the field
	message    string
	advice     string // that goes with the hint
	hinted     dots.Line
	cancelHint context.CancelFunc
}

func newTurns(host play.Host, r *runner.Runner) *turns {
	b := newBoard(host.Stage, r.Match)
	t := &turns{board: b, live: play.NewLive(host.Stage, r, b), jobs: host.Jobs, pointedOff: true, hinted: noLine}
	size := b.game.Board()
	middle := dots.Box(size.Rows/2*size.Cols + size.Cols/2)
	t.cursor = size.Sides(middle)[0]
	t.live.Start(b.st.Now)
	r.Match.Listen(func(match.Command) {
		t.message = ""
		t.dropHint()
	})
	return t
}

// Current is the match on the board.
func (t *turns) Current() *match.Match { return t.match }

func (t *turns) personMoves() bool {
	return !t.match.Standing().Over() && t.match.Setup.Players[t.game.Turn()] == match.Human
}

// handle moves the cursor or draws a line, and reports whether the event was for the field.
func (t *turns) handle(e input.Event) bool {
	d, steers := e.Dir()
	switch {
	case e.Kind == input.Moved || (e.Kind == input.Click && !e.RightButton):
		line, inField := t.field().nearest(e.At)
		t.pointedOff = !inField
		if inField {
			t.cursor = line
			if e.Kind == input.Click {
				t.tryLine()
			}
		}
		return inField
	case steers:
		t.cursor = stepCursor(t.game.Board(), t.cursor, d)
	case e.Is(input.Confirm):
		t.tryLine()
	default:
		return false
	}
	return true
}

// tryLine draws the line under the cursor, if a person may.
func (t *turns) tryLine() {
	switch {
	case !t.personMoves():
		t.st.Sound(sounds.Refuse)
	case t.game.DrawnBy(t.cursor) != dots.Nobody:
		t.message = t.st.F("That line is already drawn. Try again, %s.", t.marks[t.game.Turn()].name)
		t.st.Sound(sounds.Refuse)
	default:
		t.live.Play(t.game.Turn(), match.Command(dots.Draw(t.cursor)))
		t.live.Update()
	}
}

// status says whose turn it is, unless there is something more pressing.
func (t *turns) status() string {
	switch {
	case t.match.CutShort():
		return t.st.T("The game is forfeited.")
	case t.game.Standing().Over():
		return t.st.T("Every box is taken.")
	case t.message != "":
		return t.message
	}
	return t.marks[t.game.Turn()].toMove
}

// drawBoard draws the screen, with the pointers only while a line can be drawn.
func (t *turns) drawBoard(playing bool) {
	if playing {
		t.drawWith(t.drawPointers)
	} else {
		t.drawWith(nil)
	}
}

// drawPointers previews the line under the cursor, and marks a hint.
func (t *turns) drawPointers(f field) {
	t.st.Needs.Grid = t
	if !t.personMoves() {
		return
	}
	st, half := t.st, f.thickness()
	if t.hinted != noLine {
		st.Fill(f.span(t.hinted).Inset(-half-3), st.Art.Good)
		st.Fill(f.span(t.hinted).Inset(-half), st.Art.Back)
	}
	mousing := st.Input.Last == input.Mouse
	if mousing && t.pointedOff {
		return
	}
	if t.game.DrawnBy(t.cursor) == dots.Nobody {
		st.Fill(f.span(t.cursor).Inset(-half), st.Art.Seat[t.game.Turn()].Mix(st.Art.Back, 45))
	}
	if !mousing {
		st.Outline(f.span(t.cursor).Inset(-half-6), 2, gfx.White)
	}
}
