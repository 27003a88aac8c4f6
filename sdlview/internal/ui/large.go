package ui

import "snakepit/sdlview/internal/gfx"

// Enlarged is a size or a length as Large text has it: half as much again, if that is on.
func (st *Stage) Enlarged(n int) int {
	if st.Settings.LargeText {
		return n * 3 / 2
	}
	return n
}

// Growing is a pen for one line that grows with Large text, about its middle and no higher than its room.
// Give it a width too.
func (st *Stage) Growing(pen gfx.Pen, room int) gfx.Pen {
	return pen.UpTo(min(st.Enlarged(pen.Size), room) &^ 1)
}

// Hint draws help for the player, wrapped to fit an area, and returns the y below it. With Large text it grows
// to fill the area, or if that has no height, the lines that it would have taken.
func (st *Stage) Hint(area gfx.Rect, pen gfx.Pen, text string) int {
	if st.Settings.LargeText {
		if area.H == 0 {
			area.H = gfx.LineCount(text, pen.Size, area.W) * gfx.LineHeight(pen.Size)
		}
		pen = pen.UpTo(max(st.Enlarged(pen.Size), gfx.Normal))
	}
	return st.Paragraph(area, pen, text)
}
