package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// helpPage is a page, and the name of its chapter.
type helpPage struct {
	play.HelpPage
	chapter string
}

// help is how-to-play: each game's pages, then the controls.
type help struct {
	ui.Still
	st     *ui.Stage
	pages  []helpPage
	page   int
	player *scenePlayer // nil on a page with no scene
}

func newHelp(a *arcade) *help {
	st := a.st
	h := &help{st: st}
	for _, game := range a.games {
		for _, page := range game.Help() {
			h.pages = append(h.pages, helpPage{page, games.Title(game.About().ID)})
		}
	}
	h.pages = append(h.pages,
		helpPage{play.HelpPage{Title: st.T("In a game"), Actions: []input.Action{input.Up, input.Dash, input.Pause, input.Undo, input.Reverse, input.Hint, input.Autopilot}}, st.T("Controls")},
		helpPage{play.HelpPage{Title: st.T("Everywhere"), Actions: []input.Action{input.Confirm, input.Back, input.Start, input.Mute, input.Fullscreen}}, st.T("Controls")},
	)
	h.show(0)
	return h
}

func helpPanel() gfx.Rect   { return gfx.R(20, 74, 920, 424) }
func helpPicture() gfx.Rect { return gfx.R(40, 130, 420, 315) }

func (h *help) Handle(e input.Event) {
	by := e.Steps
	if d, steers := e.Dir(); steers {
		step := rules.Cell{}.Toward(d)
		by = step.Col + step.Row
	} else if e.Is(input.Confirm) {
		by = 1
	}
	if by != 0 {
		h.turn(by)
	} else if e.Is(input.Back) {
		h.st.GoBack()
	}
}

func (h *help) turn(by int) {
	h.show(enum.Cycle(h.page, by, len(h.pages)))
	h.st.Sound(sounds.Move)
}

func (h *help) show(page int) {
	h.page, h.player = page, nil
	if scene := h.pages[h.page].Scene; scene != nil {
		h.player = newScenePlayer(h.st, func() play.Scene { return scene(helpPicture()) })
	}
}

func (h *help) Update() {
	if h.player != nil {
		h.player.update()
	}
}

func (h *help) Draw() {
	st, page, panel := h.st, h.pages[h.page], helpPanel()
	st.Page(st.T("How to play"))
	st.Panel(panel)
	st.Text(panel.X+20, panel.Y+18, gfx.Ink(gfx.Large, st.Art.Good).Fitting(panel.W-120), st.F("%s: %s", page.chapter, page.Title))
	st.Text(panel.Right()-20, panel.Y+24, gfx.Ink(gfx.Small, st.Art.Dim).Righted(), fmt.Sprintf("%d/%d", h.page+1, len(h.pages)))
	switch {
	case h.player != nil:
		h.player.draw()
		h.drawText(page)
	case page.Picture != nil:
		page.Picture(helpPicture())
		h.drawText(page)
	default:
		h.drawControls(page.Actions)
	}
	st.Prompts(ui.Says(input.Left, st.T("Previous")), ui.Says(input.Right, st.T("Next")), ui.Says(input.Back, st.T("Back")))
}

func (h *help) drawText(page helpPage) {
	st, top, y := h.st, helpPicture().Y+2, helpPanel().Bottom()-4-44*len(page.Actions)
	area := gfx.R(484, top, 440, y-8-top)
	st.Hint(area, gfx.Ink(gfx.Normal, st.Art.Text), strings.Join(page.Text, "\n\n"))
	for _, action := range page.Actions {
		st.Text(area.X, y, gfx.Ink(gfx.Small, st.Art.Accent).Fitting(area.W), st.F("%s: %s", st.T(action.Title()), h.keys(action)))
		st.Text(area.X, y+18, gfx.Ink(gfx.Small, st.Art.Dim).Fitting(area.W), st.F("On a gamepad: %s", h.buttons(action)))
		y += 44
	}
}

func (h *help) drawControls(actions []input.Action) {
	st, x, y := h.st, helpPicture().X, helpPicture().Y+12
	row := func(pen gfx.Pen, action, where, keys, buttons string) {
		if where == "" {
			st.Text(x, y, gfx.Ink(pen.Size, st.Art.Text).Fitting(250), action)
		} else {
			st.Text(x, y-9, gfx.Ink(pen.Size, st.Art.Text).Fitting(250), action)
			st.Text(x, y+11, gfx.Ink(gfx.Small, st.Art.Dim).Within(250), where)
		}
		st.Text(x+260, y, pen.Fitting(400), keys)
		st.Text(x+680, y, pen.Fitting(200), buttons)
		st.Fill(gfx.R(x, y+28, 880, 1), st.Art.Edge)
		y += 43
	}
	row(gfx.Ink(gfx.Small, st.Art.Dim), "", "", st.T("KEYBOARD"), st.T("GAMEPAD"))
	pen := gfx.Ink(gfx.Normal, st.Art.Accent)
	for _, action := range actions {
		if action == input.Up { // which stands for all four ways
			row(pen, st.T("Steer"), "", strings.Join(st.Input.KeySets(), "  "), st.T("D-pad, stick"))
		} else {
			row(pen, st.T(action.Title()), h.whereUsed(action), h.keys(action), h.buttons(action))
		}
	}
}

// whereUsed names the games that have an action, or is empty if they all do.
func (h *help) whereUsed(action input.Action) string {
	switch action {
	case input.Dash:
		return "Snake Pit, Spampede"
	case input.Undo:
		return "Dots, " + h.st.T(match.Arcade.Title())
	case input.Hint:
		return "Spampede, Dots"
	case input.Reverse, input.Autopilot:
		return "Spampede"
	}
	return ""
}

// keys names the keys that are bound to an action. Confirm's key also dashes, and Back's also pauses.
func (h *help) keys(action input.Action) string {
	bindings := h.st.Input.Bindings()
	var labels []string
	if action == input.Dash {
		labels = append(labels, h.st.Input.DashKeyLabel())
	}
	for _, key := range bindings.Keys[action] {
		labels = append(labels, input.KeyLabel(key))
	}
	if action == input.Pause {
		labels = append(labels, input.KeyLabel(bindings.Keys[input.Back][0]))
	}
	return listLabels(labels)
}

// buttons names the pad's buttons that are bound to an action.
func (h *help) buttons(action input.Action) string {
	bindings := h.st.Input.Bindings()
	labels := []string{h.st.Input.ButtonLabel(bindings.Buttons[action])}
	if action == input.Dash {
		labels = append(labels, h.st.Input.ButtonLabel(bindings.Buttons[input.Confirm]))
	}
	return listLabels(labels)
}

func listLabels(labels []string) string {
	labels = slices.DeleteFunc(labels, func(label string) bool { return label == "" })
	return cmp.Or(strings.Join(slices.Compact(labels), ", "), "-")
}
