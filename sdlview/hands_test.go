package sdlview

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/testrig/virtualpad"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// hands presses the keys or buttons for some actions, on one device.
type hands func(actions ...input.Action)

func (r *rig) keyboard() hands {
	return func(actions ...input.Action) {
		for _, action := range actions {
			r.key(input.DefaultBindings().Keys[action][0])
		}
	}
}

// promptClicks is the mouse as hands: it clicks the prompt for an action, or failing that, the middle of the screen.
func (r *rig) promptClicks() hands {
	return func(actions ...input.Action) {
		for _, action := range actions {
			at, key := gfx.Whole().Centre(), r.st.Input.Label(action)
			for _, phrase := range r.st.Phrases() {
				if before, _, found := strings.Cut(" "+phrase.Text+" ", " "+key+" "); found {
					letter := phrase.At.W / gfx.Length(phrase.Text)
					at = gfx.Point{X: phrase.At.X + (gfx.Length(before)+1)*letter, Y: phrase.At.Centre().Y}
				}
			}
			r.clickAt(at)
		}
	}
}

// gamepad is a virtual pad in a rig.
type gamepad struct {
	*virtualpad.Pad
	rig *rig
}

func (r *rig) plug(attach func() (*virtualpad.Pad, error)) gamepad {
	r.t.Helper()
	pad := gamepad{rig: r}
	var err error
	onMain(func() { pad.Pad, err = attach() })
	if err != nil {
		r.t.Fatal(err)
	}
	pad.do(func() {})
	pad.do(func() {})
	return pad
}

// do changes the pad, and lets the loop read it.
func (g gamepad) do(change func()) {
	onMain(change)
	g.rig.loop.nextPoll = 0
	g.rig.now += time.Millisecond
	g.rig.turn()
}

func (g gamepad) tap(button int) {
	g.do(func() { g.Button(button, true) })
	g.do(func() { g.Button(button, false) })
}

func (g gamepad) press(actions ...input.Action) {
	for _, action := range actions {
		g.tap(int(input.DefaultBindings().Buttons[action]))
	}
}

func (g gamepad) tilt(x, y int16) {
	g.do(func() {
		g.Axis(sdl.CONTROLLER_AXIS_LEFTX, x)
		g.Axis(sdl.CONTROLLER_AXIS_LEFTY, y)
	})
}

// withEachDevice runs a test with the keyboard alone, and with a gamepad alone.
func withEachDevice(t *testing.T, test func(*testing.T, *rig, hands)) {
	t.Run("keyboard", func(t *testing.T) {
		r := start(t)
		test(t, r, r.keyboard())
	})
	t.Run("gamepad", func(t *testing.T) {
		r := start(t)
		test(t, r, r.plug(virtualpad.Gamepad).press)
	})
}

const (
	up, right, down, left = input.Up, input.Right, input.Down, input.Left
	confirm, back, pause  = input.Confirm, input.Back, input.Pause
)

// focus steers to the item with a label.
func (r *rig) focus(press hands, label string) {
	r.t.Helper()
	if menu := r.st.Needs.Menu; menu != nil {
		if i := slices.IndexFunc(menu.Items, func(item *ui.Item) bool { return r.means(item.Label, label) }); i >= 0 && steerTo(menu, menu.Items[i], press) {
			return
		}
	}
	r.t.Fatalf("%q cannot be reached on the screen that reads: %s", label, r.text())
}

func steerTo(menu *ui.Menu, item *ui.Item, press hands) bool {
	for range 3 * len(menu.Items) {
		switch at := menu.Focus; {
		case at == item:
			return true
		case at.Y < item.Bottom() && item.Y < at.Bottom():
			press(right)
		default:
			press(down)
		}
	}
	return false
}

// choose steers to each label in turn, and confirms it.
func (r *rig) choose(press hands, labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.focus(press, label)
		press(confirm)
	}
}
