package dotsview

import (
	"context"
	"time"

	"snakepit/internal/bot/dotsbot"
	"snakepit/internal/match"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sounds"
)

const (
	noLine dots.Line = -1
	// A computer waits this long after the last line, so that its play can be followed.
	computerPace = 450 * time.Millisecond
	capturePace  = 220 * time.Millisecond
)

// turns gets a line from whoever at this machine has the move: a person's
// pointer or cursor, or a computer thinking on another thread.
type turns struct {
	*board
	submit func(dots.Line)

	cursor     dots.Line
	pointedOff bool // the mouse has left the field
	message    string

	cancel  context.CancelFunc // of the thinking under way
	thought dots.Line          // a computer's next line, or a person's hint
	readyAt time.Duration
}

func newTurns(b *board, submit func(dots.Line)) *turns {
	middle := dots.Box(b.game.Board().Rows/2*b.game.Board().Cols + b.game.Board().Cols/2)
	return &turns{board: b, submit: submit, cursor: b.game.Board().Sides(middle)[0], pointedOff: true, thought: noLine, readyAt: b.st.Now + computerPace}
}

func (t *turns) mover() match.Player { return t.match.Setup.Players[t.game.Turn()] }

func (t *turns) personMoves() bool { return !t.game.Standing().Over() && t.mover() == match.Human }

// apply gives the rules a command, and forgets what was thought of the position before.
func (t *turns) apply(c dots.Command) {
	t.stopThinking()
	before := t.game.Turn()
	if err := t.match.Apply(match.Command(c), t.match.Elapsed()+computerPace); err != nil {
		t.st.Report("the rules refused a move", err)
		return
	}
	t.Applied(match.Command(c))
	t.message, t.readyAt = "", t.st.Now+computerPace
	if t.game.Turn() == before {
		t.readyAt = t.st.Now + capturePace
	}
}

func (t *turns) stopThinking() {
	if t.cancel != nil {
		t.cancel()
	}
	t.cancel, t.thought = nil, noLine
}

func (t *turns) think(level dotsbot.Level) {
	if t.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	position, seed := t.game.Clone(), t.match.Setup.Seed
	t.st.Go(func() func() {
		line, err := dotsbot.Move(ctx, position, level, seed)
		return func() {
			if err == nil && ctx.Err() == nil {
				t.thought = line
				if t.personMoves() {
					t.cursor, t.message = line, "The expert would draw the marked line."
				}
			}
		}
	})
}

func (t *turns) hint() {
	if t.personMoves() {
		t.match.Setup.Practice = true
		t.think(dotsbot.Expert)
	}
}

// update lets a computer move, when it is its turn and it is ready.
func (t *turns) update() {
	if t.game.Standing().Over() || !t.mover().IsComputer() {
		return
	}
	t.think(t.mover().DotsLevel())
	if line := t.thought; line != noLine && !t.st.Before(t.readyAt) {
		t.thought = noLine
		t.submit(line)
		t.st.WakeAt(t.st.Now) // the next mover may be a computer too
	}
}

// handle moves the cursor or draws a line, and reports whether the event was for the field.
func (t *turns) handle(e input.Event) bool {
	d, steers := e.Dir()
	switch {
	case e.Kind == input.Moved || (e.Kind == input.Click && !e.Second):
		line, inField := t.field().nearest(e.At)
		if t.pointedOff = !inField; inField {
			t.cursor = line
			if e.Kind == input.Click {
				t.try()
			}
		}
		return inField
	case steers:
		t.cursor = stepCursor(t.game.Board(), t.cursor, d)
	case e.Is(input.Confirm):
		t.try()
	default:
		return false
	}
	return true
}

func (t *turns) try() {
	switch {
	case !t.personMoves():
		t.st.Sound(sounds.Refuse)
	case t.game.DrawnBy(t.cursor) != dots.Nobody:
		t.message = "That line is already drawn. Try again, " + t.marks[t.game.Turn()].name + "."
		t.st.Sound(sounds.Refuse)
	default:
		t.submit(t.cursor)
	}
}

// status says whose turn it is, unless there is something more pressing.
func (t *turns) status() string {
	name := t.marks[t.game.Turn()].name
	switch {
	case t.game.Standing().Over():
		return "Every box is taken."
	case t.message != "":
		return t.message
	case t.mover().IsComputer():
		return name + " is thinking."
	}
	return name + "'s turn"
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
	if !t.personMoves() {
		return
	}
	st, half := t.st, thickness(f)
	if t.thought != noLine {
		st.Fill(f.span(t.thought).Inset(-half-3), st.Art.Good)
		st.Fill(f.span(t.thought).Inset(-half), st.Art.Back)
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
