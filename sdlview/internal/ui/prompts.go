package ui

import (
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

const (
	promptY      = 510
	promptHeight = 20
	capMargin    = 10 // round a key's name
	labelGap     = 6  // between a key and what it does
	promptGap    = 18
)

// Prompt tells the player what a button does.
type Prompt struct {
	Action input.Action
	Label  string
}

// Says makes a Prompt.
func Says(action input.Action, label string) Prompt { return Prompt{action, label} }

// spot is a place where a click gives an action.
type spot struct {
	gfx.Rect
	action input.Action
}

// Prompts draws prompts along the bottom of the screen.
func (st *Stage) Prompts(prompts ...Prompt) { st.PromptsAt(gfx.Width-15, promptY, prompts...) }

// PromptsAt draws prompts that end at x. Large text makes them taller but no wider, since what is beside them is not known.
func (st *Stage) PromptsAt(x, y int, prompts ...Prompt) {
	letters, gaps := st.measurePrompts(prompts)
	st.PromptsWithin(x, y, min(letters*gfx.Small+gaps, x-10), prompts...)
}

// PromptsWithin draws prompts that end at x and fit a width, with the buttons of the device last
// used. Each can be clicked, which is how the mouse goes back or pauses.
func (st *Stage) PromptsWithin(x, y, width int, prompts ...Prompt) {
	letters, gaps := st.measurePrompts(prompts)
	pen := st.Growing(gfx.Ink(gfx.Small, 0), promptHeight-2).Sharing(letters, width-gaps)
	if letters*pen.LetterWidth()+gaps > width { // smaller is better than cut short
		pen = gfx.Ink(gfx.Tiny, 0).Sharing(letters, width-gaps)
	}
	for i := len(prompts) - 1; i >= 0; i-- {
		x = st.drawPrompt(x, y, pen, prompts[i]) - gapBefore(prompts, i)
	}
}

// measurePrompts counts a row's letters, and the width of everything else.
func (st *Stage) measurePrompts(prompts []Prompt) (letters, gaps int) {
	for i, p := range prompts {
		letters += gfx.Length(st.keyFor(p.Action)) + gfx.Length(p.Label)
		gaps += capMargin + labelGap + gapBefore(prompts, i)
	}
	return letters, gaps
}

func gapBefore(prompts []Prompt, i int) int {
	switch {
	case i == 0:
		return 0
	case prompts[i-1].Label == "": // two keys share this label
		return -2
	}
	return promptGap
}

// drawPrompt returns the x where it starts.
func (st *Stage) drawPrompt(right, y int, pen gfx.Pen, p Prompt) int {
	key := st.keyFor(p.Action)
	capWidth := pen.Measure(key) + capMargin
	width := capWidth + labelGap + pen.Measure(p.Label)
	area := gfx.R(right-width, y, width, promptHeight)
	clickable := area.Inset(-4)
	st.spots = append(st.spots, spot{clickable, p.Action})
	ink := st.Art.Dim
	if st.Input.Last == input.Mouse && clickable.Has(st.Input.Pointer) {
		ink = st.Art.Accent
	}
	top := area.Centre().Y - pen.Size/2 + 1
	if key != "" {
		st.Box(gfx.R(area.X, y, capWidth, promptHeight), ink, ink)
		pen.Color = st.Art.Back
		st.Text(area.X+capMargin/2+1, top, pen, key)
	}
	pen.Color = ink
	st.Text(area.X+capWidth+labelGap, top, pen, p.Label)
	return area.X
}

func (st *Stage) spotAt(p gfx.Point) (input.Action, bool) {
	for _, s := range st.spots {
		if s.Has(p) {
			return s.action, true
		}
	}
	return input.Unbound, false
}
