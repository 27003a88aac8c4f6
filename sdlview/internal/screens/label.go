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
