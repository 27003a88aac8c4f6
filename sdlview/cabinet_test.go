package sdlview

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/settings"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

func TestAPadListedTwiceCountsEachPressOnce(t *testing.T) {
	r := start(t, playing(classicSnake()))
	a, b := r.plug(virtualpad.Gamepad), r.plug(virtualpad.Gamepad)
	for _, order := range [][]gamepad{{a, b}, {b, a}, {a, b}} {
		order[0].press(right)
		order[1].press(right)
		r.pass(60 * time.Millisecond)
	}
	if steps := r.match().Standing().Steps; steps != 3 {
		t.Errorf("three presses made %d steps", steps)
	}
	// A press of its own shows that it was another pad after all.
	b.press(right)
	if r.pass(60 * time.Millisecond); r.match().Standing().Steps != 4 {
		t.Error("the second pad is never heard")
	}
}

func TestSticksInMenus(t *testing.T) {
	r := start(t)
	r.click("Settings")
	pad := r.plug(func() (*virtualpad.Pad, error) {
		worn, err := virtualpad.Gamepad()
		if err == nil {
			worn.Axis(sdl.CONTROLLER_AXIS_LEFTY, 20000)
		}
		return worn, err
	})
	wantFocus := func(label string) {
		t.Helper()
		if got := r.st.Needs.Menu.Focus.Label; !r.means(got, label) {
			t.Fatalf("the focus is on %s, not %s", got, label)
		}
	}
	pad.tilt(0, 21500)
	r.pass(2 * time.Second)
	wantFocus("Picture")
	pad.tilt(0, 32767)
	wantFocus("Sound")
	r.pass(450 * time.Millisecond) // held, it repeats
	wantFocus("Play")
	pad.tilt(0, 20000)
	r.pass(time.Second)
	wantFocus("Play")
}

func TestAWobbleAboutADiagonalIsOnePress(t *testing.T) {
	r := start(t, playing(classicSnake()))
	pad := r.plug(virtualpad.Gamepad)
	for i := range int16(9) {
		pad.tilt(23000-i%2*2000, 21000+i%2*2000)
	}
	if steps := r.match().Standing().Steps; steps != 1 {
		t.Errorf("%d steps", steps)
	}
}

func TestRebinding(t *testing.T) {
	r := start(t)
	r.click("Settings", "Controls", "In a game")
	r.look("controls")
	r.click("P")
	r.key(sdl.SCANCODE_R)
	if want := r.st.F("These two have swapped: %s and %s.", r.st.T("Reverse"), r.st.T("Pause")); !strings.Contains(r.shownText(), want) {
		t.Fatalf("%q is not on the screen, which reads: %s", want, r.shownText())
	}
	r.click("Back", "Everywhere", "F11")
	r.key(sdl.SCANCODE_DELETE)
	r.clickAt(gfx.Point{X: 500, Y: r.find("Fullscreen").Centre().Y}) // an empty slot cannot take Back's only key
	r.key(sdl.SCANCODE_ESCAPE)
	r.expect("leave Back with nothing")
	r.key(sdl.SCANCODE_ESCAPE)
	r.click("In a game", "X")
	r.plug(virtualpad.Gamepad).tap(sdl.CONTROLLER_BUTTON_LEFTSTICK)
	want := r.st.Input.Bindings()
	if want.Keys[pause][0] != sdl.SCANCODE_R || want.Keys[input.Reverse][0] != sdl.SCANCODE_P || want.Buttons[input.Reverse] != sdl.CONTROLLER_BUTTON_LEFTSTICK {
		t.Fatalf("got %v", want)
	}
	r.close()

	r = start(t, func(o *launch.Options) {
		o.Settings, o.Problems = settings.Load(r.options.Home, o.Settings, CheckControls)
	})
	if r.st.Input.Bindings() != want || r.stderr.Len() > 0 {
		t.Errorf("after a restart: %v %s", r.st.Input.Bindings(), &r.stderr)
	}
	if r.click("Settings", "Controls", "Back to the defaults"); r.st.Input.Bindings() != input.DefaultBindings() {
		t.Error("the defaults did not come back")
	}
}

func (g gamepad) selectAndStart() {
	g.do(func() { g.Button(sdl.CONTROLLER_BUTTON_BACK, true) })
	g.tap(sdl.CONTROLLER_BUTTON_START)
	g.do(func() { g.Button(sdl.CONTROLLER_BUTTON_BACK, false) })
}

func TestSelectAndStartLeaves(t *testing.T) {
	r := start(t, playing(classicSnake()))
	if r.plug(virtualpad.Gamepad).selectAndStart(); r.st.Top() != nil {
		t.Errorf("still on %T", r.st.Top())
	}
}

func kiosk(o *launch.Options) { o.Settings.Kiosk, o.Settings.Fullscreen = true, true }

func TestAKioskLeftAloneForAnHourShowsEveryGame(t *testing.T) {
	r := start(t, kiosk, playingDots(3, 3, nil))
	r.await("Press any button") // the game was abandoned
	demos := map[string]int{}
	r.loop.minimised = true // so that only the demos that are looked at are painted
	for table := ""; r.now < time.Hour; r.settle() {
		r.now += 700 * time.Millisecond
		r.expect("Press any button")
		for _, game := range games.All() {
			if r.shows("High scores "+games.Title(game)) || r.shows("Coming up") && r.shows(games.Title(game)) {
				table = games.Title(game)
			}
		}
		if !r.shows("High scores") && !r.shows("Coming up") && table != "" {
			if demos[table]++; demos[table] <= 3 {
				frames := r.st.Window.Frames
				r.loop.minimised = false
				r.turn()
				r.pass(8 * time.Second)
				if r.st.Window.Frames < frames+20 {
					t.Errorf("the demo of %s stands still", table)
				}
				r.look(fmt.Sprint("attract-", table, demos[table]))
				r.loop.minimised = true
			}
			table = ""
		}
	}
	if demos["Snake Pit"] < 20 || demos["Spampede"] < 20 || demos["Dots"] < 20 {
		t.Errorf("an hour showed %v", demos)
	}
	r.key(sdl.SCANCODE_Q)
	r.expect("How to play")
	r.expectNo("Quit")
	r.expectNo("Settings")
}

func TestOnlyTheAdminsKeysLeaveAKiosk(t *testing.T) {
	r := start(t, kiosk, unhurried, func(o *launch.Options) { o.Settings.Network = false })
	pad := r.plug(virtualpad.Gamepad)
	stillIn := func(after string) {
		if r.st.Top() == nil || !r.st.Settings.Fullscreen || !r.st.Settings.Mute || r.shows("Level editor") || r.shows("New level") {
			t.Fatalf("%s led out: %s", after, r.text())
		}
	}
	for _, mod := range []uint16{0, sdl.KMOD_LALT, sdl.KMOD_LCTRL, sdl.KMOD_LCTRL | sdl.KMOD_LALT} {
		for key := sdl.Scancode(1); key < sdl.NUM_SCANCODES; key++ {
			if key != sdl.SCANCODE_END || mod != sdl.KMOD_LCTRL|sdl.KMOD_LALT {
				r.chord(mod, key)
				stillIn(fmt.Sprint("key ", key))
			}
		}
	}
	for button := range 3 * sdl.CONTROLLER_BUTTON_MAX {
		pad.tap(button % sdl.CONTROLLER_BUTTON_MAX)
		stillIn(fmt.Sprint("button ", button))
	}
	push(sdl.QuitEvent{Type: sdl.QUIT})
	pad.selectAndStart()
	r.expect("Press any button")
	if r.chord(sdl.KMOD_RCTRL|sdl.KMOD_LALT, sdl.SCANCODE_END); r.st.Top() != nil {
		t.Error("Ctrl+Alt+End did not leave")
	}
}

func TestTheSlowAssistHalvesThePaceAndDoesNotRank(t *testing.T) {
	r := start(t, playing(classicSnake()), func(o *launch.Options) { o.Settings.SlowAssist = true })
	if r.pass(3200 * time.Millisecond); r.match().Standing().Steps != 10 || !r.match().Setup.Practice {
		t.Errorf("%d steps; practice: %v", r.match().Standing().Steps, r.match().Setup.Practice)
	}
}

func TestEveryThemeIsItsOwn(t *testing.T) {
	pictures := map[string]bool{}
	for theme := range settings.ThemeCount {
		r := start(t, playing(byComputer(campaign(snakegame.ID, 18))), seeded(1), func(o *launch.Options) { o.Settings.Theme = theme })
		r.pass(9 * time.Second)
		r.look("theme-" + theme.String())
		pictures[string(r.pixels().Pix)] = true
		r.close()
	}
	if len(pictures) != int(settings.ThemeCount) {
		t.Errorf("%d different pictures", len(pictures))
	}
}

func TestLeftCtrlInAShortcutDoesNotConfirm(t *testing.T) {
	r := start(t)
	push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_LCTRL}})
	r.chord(sdl.KMOD_LCTRL, sdl.SCANCODE_V)
	push(sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_LCTRL}})
	if r.turn(); r.st.Depth() != 1 {
		t.Errorf("it opened: %s", r.text())
	}
}
