package screens

import (
	"strings"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// drawLabel centres a few words in a small area. One word is narrowed, and broken only if that is not enough.
func drawLabel(st *ui.Stage, area gfx.Rect, pen gfx.Pen, text string) {
	if !strings.Contains(text, " ") && gfx.Length(text)*pen.Size*2/3 <= area.W {
		st.Text(area.Centre().X, area.Centre().Y-pen.Size/2, pen.Centred().Within(area.W), text)
		return
	}
	height := (gfx.LineCount(text, pen.Size, area.W)-1)*gfx.LineHeight(pen.Size) + pen.Size
	st.Paragraph(area.Centred(area.W, min(height, area.H)), pen.Centred(), text)
}

// promptsAfter draws the prompts in what is left of the bottom line, whose text ends at x.
func promptsAfter(st *ui.Stage, x int, prompts ...ui.Prompt) {
	const right, top, gap = gfx.Width - 15, 510, 16
	st.PromptsWithin(right, top, right-x-gap, prompts...)
}

// drawButtonBox draws the box of a button that paints its own face, and returns the colours to go on with.
func drawButtonBox(st *ui.Stage, item *ui.Item, focused bool) (fill, ink gfx.Color) {
	if focused {
		st.Box(item.Rect, st.Art.Accent, gfx.White)
		return st.Art.Accent, st.Art.Back
	}
	st.Box(item.Rect, st.Art.Raised, st.Art.Edge)
	return st.Art.Raised, st.Art.Text
}

// sizeToFit is the wanted size of letters if the text fits a width at that size, or else the smaller.
func sizeToFit(text string, width, wanted, smaller int) int {
	if gfx.Length(text)*wanted > width {
		return smaller
	}
	return wanted
}
