package screens

import (
	"cmp"
	"fmt"
	"strings"

	"snakepit/internal/enum"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// help is how-to-play: a page of controls, then each game's pages.
type help struct {
	ui.Still
	st    *ui.Stage
	pages []play.HelpPage
	page  int
}

func newHelp(a *arcade) *help {
	h := &help{st: a.st, pages: []play.HelpPage{{Title: "Controls"}}}
	for _, game := range a.games {
		h.pages = append(h.pages, game.About().Help...)
	}
	return h
}

func (h *help) Handle(e input.Event) {
	by := e.Steps
	if d, steers := e.Dir(); steers {
		step := rules.Cell{}.Toward(d)
		by = step.Col + step.Row
	} else if e.Is(input.Confirm) {
		by = 1
	}
	if by != 0 {
		h.page = enum.Cycle(h.page, by, len(h.pages))
		h.st.Sound(sounds.Move)
	} else if e.Is(input.Back) {
		h.st.GoBack()
	}
}

func (h *help) Draw() {
	st, page := h.st, h.pages[h.page]
	st.Page("How to play")
	panel := gfx.R(40, 78, 880, 418)
	st.Panel(panel)
	st.Text(panel.X+24, panel.Y+20, gfx.Ink(gfx.Large, st.Art.Good), page.Title)
	st.Text(panel.Right()-24, panel.Y+26, gfx.Ink(gfx.Small, st.Art.Dim).Righted(), fmt.Sprintf("%d/%d", h.page+1, len(h.pages)))
	if h.page == 0 {
		h.drawControls(panel.Inset(24).Moved(0, 46))
	}
	y := panel.Y + 76
	for _, tip := range page.Tips {
		tip.Icon(gfx.R(panel.X+25, (y-4)/5*5, 30, 30))
		y = max(y+36, st.Paragraph(gfx.R(panel.X+76, y, panel.W-96, 0), gfx.Ink(gfx.Normal, st.Art.Text), tip.Text)) + 16
	}
	st.Prompts(ui.Says(input.Left, "Previous"), ui.Says(input.Right, "Next"), ui.Says(input.Back, "Back"))
}

func (h *help) drawControls(area gfx.Rect) {
	st, bindings, y := h.st, h.st.Input.Bindings(), area.Y
	row := func(pen gfx.Pen, action, keys, button string) {
		st.Text(area.X, y, gfx.Ink(pen.Size, st.Art.Text), action)
		st.Text(area.X+210, y, pen.Within(400), keys)
		st.Text(area.X+630, y, pen.Within(224), cmp.Or(button, "-"))
		y += 26
	}
	row(gfx.Ink(gfx.Small, st.Art.Dim), "", "KEYBOARD", "GAMEPAD")
	pen := gfx.Ink(gfx.Normal, st.Art.Accent)
	row(pen, "Steer", strings.Join(st.Input.KeySets(), "  "), "D-pad, stick")
	for action := input.Confirm; action < input.ActionCount; action++ {
		var keys []string
		for _, key := range bindings.Keys[action] {
			keys = append(keys, input.KeyLabel(key))
		}
		row(pen, action.Title(), strings.Join(keys, "  "), st.Input.ButtonLabel(bindings.Buttons[action]))
	}
}
