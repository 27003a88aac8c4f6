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
	st.Text(item.Centre().X+1, item.Centre().Y-m.Size/2, gfx.Ink(m.Size, ink).Centred().Within(item.W-8), item.Label)
}

// DrawFocus marks a row that has the focus.
func (st *Stage) DrawFocus(item *Item, focused bool) {
	if focused {
		st.Box(item.Rect, st.Art.Raised, st.Art.Accent)
	}
}

func (m *Menu) valueArea(item *Item) gfx.Rect {
	width := min(cmp.Or(item.ValueWidth, m.ValueWidth), item.W-(gfx.Length(item.Label)+1)*m.Size)
	if item.Label == "" {
		width = item.W - 12
	}
	return gfx.R(item.Right()-width-6, item.Y+3, width, item.H-6)
}

func (m *Menu) onLeftArrow(item *Item, p gfx.Point) bool {
	value := m.valueArea(item)
	return item.Adjust != nil && p.X >= value.X-m.Size && p.X < value.X+value.W/3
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
	area, y := m.valueArea(item), item.Centre().Y-m.Size/2+1
	st.Text(item.X+8, y, gfx.Ink(m.Size, label), item.Label)
	if item.Field != nil {
		st.Box(area, colors.Back, colors.Edge)
		if item.Field.Text == "" && (!focused || !m.typing) {
			st.Text(area.Centre().X, y, gfx.Ink(m.Size, colors.Dim).Centred(), item.Field.Placeholder)
		}
		st.drawEntry(area, gfx.Ink(m.Size, value), item.Field.Text, focused && m.typing, !m.edited)
		return
	}
	if arrows != 0 && item.Adjust != nil {
		st.Text(area.X, y, gfx.Ink(m.Size, arrows), "◀")
		st.Text(area.Right(), y, gfx.Ink(m.Size, arrows).Righted(), "▶")
	}
	st.Text(area.Centre().X, y, gfx.Ink(m.Size, value).Centred().Within(area.W-2*m.Size), item.Value())
}

// drawEntry draws a field's text. The cursor does not blink, so that a still
// screen stays still. Selected text is replaced by the next letter.
func (st *Stage) drawEntry(area gfx.Rect, pen gfx.Pen, text string, cursor, selected bool) {
	// A long text shows its end, where the typing is.
	for gfx.Length(text)*pen.Size > area.W-8 {
		_, size := utf8.DecodeRuneInString(text)
		text = text[size:]
	}
	width := gfx.Length(text) * pen.Size
	x, y := area.Centre().X-width/2, area.Centre().Y-pen.Size/2+1
	if cursor && selected && text != "" {
		st.Fill(gfx.R(x-2, y-2, width+3, pen.Size+3), st.Art.Edge)
	}
	st.Text(x, y, pen, text)
	if cursor {
		st.Fill(gfx.R(x+width, y-2, 2, pen.Size+3), st.Art.Accent)
	}
}
