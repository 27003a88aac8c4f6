package ui

import (
	"cmp"
	"unicode/utf8"

	"snakepit/sdlview/internal/gfx"
)

// Draw draws the items.
func (m *Menu) Draw() {
	for _, item := range m.Items {
		focused := item == m.Focus && !m.Resting
		switch {
		case item.Paint != nil:
			item.Paint(item, focused)
		case item.Value != nil || item.Field != nil:
			m.drawSetting(item, focused)
		default:
			m.drawButton(item, focused)
		}
	}
	if !m.Resting {
		m.st.Needs.Menu, m.st.Needs.Typing = m, m.typing
	}
}

// fitted is the pen for so many letters of an item, in a width.
func (m *Menu) fitted(item *Item, letters, width int) gfx.Pen {
	pen := m.st.Growing(gfx.Ink(m.Size, 0), item.H-10).Fitting(width)
	return pen.Sharing(letters, min(width, letters*m.widestLetter()))
}

// widestLetter is how far Large text may widen letters: only as far as every
// label has room for, so that items match and settings' values stay in line.
func (m *Menu) widestLetter() int {
	widest := m.st.Enlarged(m.Size)
	for _, other := range m.Items {
		if widest == m.Size {
			break
		}
		room := other.W - 12
		if other.Value != nil || other.Field != nil {
			room -= cmp.Or(other.ValueWidth, m.ValueWidth) + m.Size
		}
		if other.Paint == nil && other.Label != "" {
			widest = max(min(widest, room/max(gfx.Length(other.Label), 1)), m.Size)
		}
	}
	return widest
}

func (m *Menu) drawButton(item *Item, focused bool) {
	st, colors := m.st, m.st.Art
	fill, edge, ink := colors.Raised, colors.Edge, colors.Text
	if !item.enabled() {
		fill, edge, ink = colors.Back, colors.Raised, colors.Edge
	} else if focused {
		fill, edge, ink = colors.Accent, gfx.White, colors.Back
	}
	st.Box(item.Rect, fill, edge)
	st.Fill(gfx.R(item.X+2, item.Bottom()-5, item.W-4, 3), fill.Mix(gfx.Black, 25))
	pen := m.fitted(item, gfx.Length(item.Label), item.W-8).Centred()
	pen.Color = ink
	st.Text(item.Centre().X+1, item.Centre().Y-m.Size/2, pen, item.Label)
}

// DrawFocus marks a row that has the focus.
func (st *Stage) DrawFocus(item *Item, focused bool) {
	if focused {
		st.Box(item.Rect, st.Art.Raised, st.Art.Accent)
	}
}

// valueOf is what a setting shows, and how many letters' room that needs.
func valueOf(item *Item) (text string, letters int) {
	if item.Field != nil {
		return item.Field.Placeholder, max(gfx.Length(item.Field.Placeholder), min(item.Field.Limit, 10)) + 1
	}
	text = item.Value()
	return text, gfx.Length(text) + 2 // and two arrows
}

// share divides a setting's row: its label and its value narrow alike. It gives the label's pen and the value's area.
func (m *Menu) share(item *Item, valueLetters int) (gfx.Pen, gfx.Rect) {
	room, letters := item.W-16, gfx.Length(item.Label)
	pen := m.fitted(item, letters+valueLetters, room)
	width := item.W - 12
	if letters > 0 {
		// If something must be cut short, it is the longer of the two.
		wanted := valueLetters * pen.LetterWidth()
		label := min(pen.Measure(item.Label), max(room-wanted, room/2))
		width = min(max(cmp.Or(item.ValueWidth, m.ValueWidth), wanted), room-label)
		pen = pen.Within(label)
	}
	return pen, gfx.R(item.Right()-width-6, item.Y+3, width, item.H-6)
}

func (m *Menu) onLeftArrow(item *Item, p gfx.Point) bool {
	if item.Adjust == nil || item.Value == nil {
		return false
	}
	_, letters := valueOf(item)
	_, value := m.share(item, letters)
	return p.X >= value.X-m.Size && p.X < value.X+value.W/3
}

func (m *Menu) drawSetting(item *Item, focused bool) {
	st, colors := m.st, m.st.Art
	label, value, arrows := colors.Text, colors.Good, colors.Dim
	if !item.enabled() {
		label, value, arrows = colors.Dim, colors.Dim, 0
	}
	if focused && item.enabled() {
		label, arrows = colors.Accent, colors.Accent
	}
	st.DrawFocus(item, focused)
	text, letters := valueOf(item)
	pen, area := m.share(item, letters)
	y := item.Centre().Y - m.Size/2 + 1
	pen.Color = label
	st.Text(item.X+8, y, pen, item.Label)
	if item.Field != nil {
		m.drawField(item, area, pen, value, focused && m.typing)
		return
	}
	if arrows != 0 && item.Adjust != nil {
		pen.Color = arrows
		st.Text(area.X, y, pen, "◀")
		st.Text(area.Right(), y, pen.Righted(), "▶")
	}
	pen.Color = value
	st.Text(area.Centre().X, y, pen.Centred().Within(area.W-2*pen.LetterWidth()), text)
}

func (m *Menu) drawField(item *Item, area gfx.Rect, pen gfx.Pen, ink gfx.Color, typing bool) {
	st := m.st
	st.Box(area, st.Art.Back, st.Art.Edge)
	if item.Field.Text == "" && !typing {
		pen.Color = st.Art.Dim
		st.Text(area.Centre().X, area.Centre().Y-m.Size/2+1, pen.Centred().Within(area.W-4), item.Field.Placeholder)
	}
	pen = m.fitted(item, gfx.Length(item.Field.Text), area.W-8)
	pen.Color = ink
	st.drawEntry(area, pen, item.Field.Text, typing, !m.edited)
}

// drawEntry draws a field's text. The cursor does not blink, so that a still
// screen stays still. Selected text is replaced by the next letter.
func (st *Stage) drawEntry(area gfx.Rect, pen gfx.Pen, text string, cursor, selected bool) {
	// A long text shows its end, where the typing is.
	pen = pen.Sharing(gfx.Length(text), area.W-8).Within(0)
	for pen.Measure(text) > area.W-8 && text != "" {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	width := pen.Measure(text)
	x, y := area.Centre().X-width/2, area.Centre().Y-pen.Size/2+1
	if cursor && selected && text != "" {
		st.Fill(gfx.R(x-2, y-2, width+3, pen.Size+3), st.Art.Edge)
	}
	st.Text(x, y, pen, text)
	if cursor {
		st.Fill(gfx.R(x+width, y-2, 2, pen.Size+3), st.Art.Accent)
	}
}
