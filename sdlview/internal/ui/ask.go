package ui

import (
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// question is a dialog with a row of answers.
type question struct {
	Overlay
	st      *Stage
	text    string
	box     gfx.Rect
	answers *Menu
}

// Ask puts a question over the screen. It closes before an answer acts, and
// Back closes it with no answer.
func (st *Stage) Ask(text string, answers ...*Item) {
	longest := 0
	for _, answer := range answers {
		longest = max(longest, gfx.Length(answer.Label))
	}
	width := min(st.Enlarged(max(680, 40+max(170, 24+longest*gfx.Small)*len(answers))), gfx.Width-20)
	size := st.Enlarged(gfx.Normal)
	q := &question{Overlay: Overlay{st.Top()}, st: st, text: text}
	q.box = gfx.Whole().Centred(width, min(126+gfx.LineCount(text, size, width-48)*gfx.LineHeight(size), gfx.Height-20))
	for _, answer := range answers {
		act := answer.Do
		answer.Do = func() {
			st.Pop()
			if act != nil {
				act()
			}
		}
	}
	q.answers = NewMenu(st, gfx.Normal, Row(gfx.R(q.box.X+20, q.box.Bottom()-88, width-40, 42), 10, answers...)...)
	st.Push(q)
}

func (q *question) Handle(e input.Event) {
	if !q.answers.Handle(e) && e.Is(input.Back) {
		q.st.GoBack()
	}
}

func (q *question) Update() { q.Under.Update() }
func (*question) Close()    {}

func (q *question) Draw() {
	st := q.st
	q.Under.Draw()
	st.Dim(gfx.Whole())
	st.Box(q.box, st.Art.Panel, st.Art.Accent)
	st.Hint(gfx.R(q.box.X+24, q.box.Y+24, q.box.W-48, q.box.H-124), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), q.text)
	q.answers.Draw()
	st.PromptsWithin(q.box.Right()-20, q.box.Bottom()-34, q.box.W-40, Says(input.Confirm, st.T("Select")), Says(input.Back, st.T("Back")))
}

// Guardian is a screen that may hold unsaved work.
type Guardian interface {
	// MayClose reports whether the screen can close now. If not, it asks the
	// player, and may call retry later.
	MayClose(retry func()) bool
}

// Quit closes every screen, unless one has a question first.
func (st *Stage) Quit() {
	for st.Top() != nil {
		if guardian, guards := st.Top().(Guardian); guards && !guardian.MayClose(st.Quit) {
			return
		}
		st.Pop()
	}
}
