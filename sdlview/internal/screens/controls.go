package screens

import (
	"cmp"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	padColumn = input.KeySlots
	// Any key can be bound, even Esc, so the way to cancel is to wait this long.
	captureTime = 5 * time.Second
)

// controlRows are Settings' rows for the controls: a table for each group of actions.
func controlRows(st *ui.Stage) []*ui.Item {
	group := func(title, about string, actions ...input.Action) *ui.Item {
		return ui.Button(title, func() { st.Push(bindingTable(st, title, actions)) }).Explained(about)
	}
	reset := ui.Button(st.T("Back to the defaults"), func() {
		bind(st, input.DefaultBindings())
		st.Notify(st.T("Every key and button is as it was at first."))
	})
	return []*ui.Item{
		group(st.C("the keys for the four directions", "Steering"), st.T("Up, down, left and right."), input.Up, input.Down, input.Left, input.Right),
		group(st.T("In a game"), st.T("Pause, dash, reverse and the helps."), input.Pause, input.Dash, input.Reverse, input.Hint, input.Autopilot, input.Undo),
		group(st.T("Everywhere"), st.T("Confirm, back, start, mute and fullscreen."), input.Confirm, input.Back, input.Start, input.Mute, input.Fullscreen),
		reset.Explained(st.T("Forget the keys and buttons that you chose.")),
		st.Lockable(settings.RumbleKey, st.Switch(st.T("Rumble"), &st.Settings.Rumble)).Explained(st.T("The pad shakes when you crash.")),
	}
}

// bindingTable shows some actions' keys and button, each of which can be changed.
func bindingTable(st *ui.Stage, title string, actions []input.Action) ui.Screen {
	cell := func(row, column int) gfx.Rect { return gfx.R(250+168*column, 130+56*row, 162, 46) }
	var items []*ui.Item
	for row, action := range actions {
		for column := range padColumn + 1 {
			items = append(items, &ui.Item{
				Rect:  cell(row, column),
				Do:    func() { st.Push(&capture{ui.Overlay{Under: st.Top()}, st, action, column, st.Now + captureTime}) },
				Paint: func(item *ui.Item, focused bool) { drawBinding(st, action, column, item.Rect, focused) },
			})
		}
	}
	return ui.NewMenuScreen(title, ui.NewMenu(st, gfx.Small, items...), func() {
		st.Panel(gfx.R(24, 90, 912, cell(len(actions), 0).Y-82))
		for column, heading := range []string{st.T("KEY"), st.T("OR"), st.T("OR"), st.T("GAMEPAD")} {
			st.Text(cell(0, column).Centre().X, 106, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(160), heading)
		}
		for row, action := range actions {
			st.Text(42, cell(row, 0).Y+15, gfx.Ink(gfx.Normal, st.Art.Text).Within(204), st.T(action.Title()))
		}
	})
}

func drawBinding(st *ui.Stage, action input.Action, column int, area gfx.Rect, focused bool) {
	bindings := st.Input.Bindings()
	label := st.Input.ButtonLabel(bindings.Buttons[action])
	if column != padColumn {
		label = input.KeyLabel(bindings.Keys[action][column])
	}
	fill, ink := st.Art.Raised, st.Art.Text
	if focused {
		fill, ink = st.Art.Accent, st.Art.Back
	}
	st.Box(area, fill, fill)
	st.Text(area.Centre().X, area.Centre().Y-gfx.Small/2, gfx.Ink(gfx.Small, ink).Centred().Within(area.W), cmp.Or(label, "-"))
}

func bind(st *ui.Stage, b input.Bindings) {
	st.Input.Bind(b)
	st.Change(func(s *settings.Settings) { s.Keys, s.Buttons = b.Named() })
}

// capture waits for the key or button to bind.
type capture struct {
	ui.Overlay
	st     *ui.Stage
	action input.Action
	column int
	until  time.Duration
}

func (c *capture) Handle(e input.Event) {
	if e.Kind != input.Click && (e.Kind != input.Press || e.Repeat) {
		return
	}
	st, forPad := c.st, c.column == padColumn
	st.Pop()
	bindings := st.Input.Bindings()
	var swapped input.Action
	var err error
	switch {
	case e.IsKey(sdl.SCANCODE_DELETE) && forPad:
		bindings, swapped, err = bindings.WithButton(c.action, input.NoButton)
	case e.IsKey(sdl.SCANCODE_DELETE):
		bindings, swapped, err = bindings.WithKey(c.action, c.column, sdl.SCANCODE_UNKNOWN)
	case forPad && e.Device.Kind == input.Pad && e.Button != input.NoButton:
		bindings, swapped, err = bindings.WithButton(c.action, e.Button)
	case !forPad && e.Device.Kind == input.Keyboard && sdl.GetScancodeName(e.Key) != "":
		bindings, swapped, err = bindings.WithKey(c.action, c.column, e.Key)
	default:
		return // another device cancels
	}
	if err != nil {
		st.Sound(sounds.Refuse)
		st.Notify(st.Explain(err))
		return
	}
	if swapped != input.Unbound && swapped != c.action {
		st.Notify(st.F("These two have swapped: %s and %s.", st.T(swapped.Title()), st.T(c.action.Title())))
	}
	st.Sound(sounds.Select)
	bind(st, bindings)
}

func (c *capture) Update() {
	if !c.st.ScheduleWake(c.until) {
		c.st.Pop()
	}
}

func (*capture) Close() {}

func (c *capture) Draw() {
	st := c.st
	request := st.F("Press a key for %s", st.T(c.action.Title()))
	if c.column == padColumn {
		request = st.F("Press a button for %s", st.T(c.action.Title()))
	}
	c.Under.Draw()
	st.Dim(gfx.Whole())
	st.Needs.Raw = true
	box := gfx.Whole().Centred(640, 130)
	st.Box(box, st.Art.Panel, st.Art.Accent)
	st.Text(box.Centre().X, box.Y+32, gfx.Ink(gfx.Normal, st.Art.Accent).Centred().Within(box.W-20), request)
	st.Hint(gfx.R(box.X+10, box.Y+74, box.W-20, 50), gfx.Ink(gfx.Small, st.Art.Dim).Centred(), st.T("Delete clears it. Wait to leave it as it is."))
}
