package play

import (
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// NewPauseMenu lays out buttons over a board.
func NewPauseMenu(st *ui.Stage, over gfx.Rect, items ...*ui.Item) *ui.Menu {
	first := over.Centred(300, 46*len(items)-70)
	return ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(first.X, first.Y, first.W, 38), 8, items...)...)
}

// DrawPauseMenu draws such a menu, under a title that is already translated.
func DrawPauseMenu(st *ui.Stage, over gfx.Rect, menu *ui.Menu, title string) {
	st.Needs.Tune = sounds.Silence
	st.Dim(over)
	first, last := menu.Items[0], menu.Items[len(menu.Items)-1]
	panel := gfx.R(first.X-40, first.Y-76, first.W+80, last.Bottom()-first.Y+104)
	st.Panel(panel)
	if gfx.Length(title) <= 14 {
		st.Text(panel.Centre().X, panel.Y+24, st.Heading(32).Centred().Fitting(panel.W-20), title)
	} else {
		st.Paragraph(gfx.R(panel.X+8, panel.Y+16, panel.W-16, 56), gfx.Ink(gfx.Normal, st.Art.Accent).Centred(), title)
	}
	menu.Draw()
}
