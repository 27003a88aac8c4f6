package sdlview

import (
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
	"snakepit/sdlview/internal/input"
)

// hears reports whether a pad moves the focus of the menu on show.
func (r *rig) hears(pad gamepad) bool {
	before := r.st.Needs.Menu.Focus
	pad.press(down)
	return r.st.Needs.Menu.Focus != before
}

func TestPadsAreIgnoredWhileAnotherProgramHasTheFocus(t *testing.T) {
	r := start(t)
	pad, stick := r.plug(virtualpad.Gamepad), r.plug(virtualpad.ArcadeStick)
	if !r.hears(pad) {
		t.Fatal("the pad is dead where the focus never comes")
	}
	pad.tilt(0, 32767)
	r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST)
	before := r.text()
	focus := r.st.Needs.Menu.Focus
	r.pass(450 * time.Millisecond) // the stick would repeat
	pad.tilt(0, 0)
	pad.press(confirm)
	pad.selectAndStart()
	stick.tap(0)
	if r.st.Depth() != 1 || r.st.Needs.Menu.Focus != focus || r.hears(pad) {
		t.Fatalf("the pads changed %q to %q", before, r.text())
	}
	if r.windowEvent(sdl.WINDOWEVENT_FOCUS_GAINED); !r.hears(pad) {
		t.Error("the pad did not come back with the focus")
	}
}

func TestTheScreenSaverWaitsForAPadToRest(t *testing.T) {
	for name, where := range map[string]func(*launch.Options){"title": unhurried, "Dots": playingDots(3, 3, nil)} {
		t.Run(name, func(t *testing.T) {
			r := start(t, where)
			pad := r.plug(virtualpad.Gamepad)
			expectSaver := func(want bool, when string) {
				t.Helper()
				var allowed bool
				if onMain(func() { allowed = sdl.IsScreenSaverEnabled() }); allowed != want {
					t.Fatalf("%s, the screen saver is allowed: %v", when, allowed)
				}
			}
			expectSaver(true, "before any press")
			for range 2 {
				pad.press(down)
				r.pass(4 * time.Minute)
				expectSaver(false, "soon after a press")
			}
			r.pass(time.Minute + time.Second)
			expectSaver(true, "left alone")
		})
	}
}

func TestPromptsNameEachPadsOwnButtons(t *testing.T) {
	for _, family := range []struct {
		name            string
		vendor, product uint16
		reverse, pause  string
		shoulder        string
	}{
		{"xbox", 0x045e, 0x028e, "X", "START", "LB"},
		{"dualshock", 0x054c, 0x09cc, "□", "OPTIONS", "L1"},
		{"dualsense", 0x054c, 0x0ce6, "□", "OPTIONS", "L1"},
		{"switch", 0x057e, 0x2009, "X", "+", "L"},
		{"left-joy-con", 0x057e, 0x2006, "↑", "-", "SL"},
		{"right-joy-con", 0x057e, 0x2007, "Y", "+", "SL"},
	} {
		t.Run(family.name, func(t *testing.T) {
			branded := func() (*virtualpad.Pad, error) { return virtualpad.Branded(family.vendor, family.product) }
			r := start(t, playing(smallRun(t, spampedegame.ID, lane)))
			r.plug(virtualpad.Gamepad)  // the prompts follow the pad in use, not the first
			r.plug(branded).press(left) // backwards, so the board still waits under its prompts
			r.look("prompts-" + family.name)
			r.expect(family.reverse+" Reverse", family.pause+" Pause")
			r.close()

			r = start(t)
			r.plug(branded)
			r.click("Settings", "Controls", "In a game")
			r.expect(" "+family.shoulder+" ", family.pause)
			for _, char := range r.text() {
				var shown bool
				if onMain(func() { shown = char == ' ' || r.st.HasGlyph(char) }); !shown {
					t.Errorf("%q is a box", char)
				}
			}
		})
	}
}

// hold sends what SDL does for a key that goes down, or that repeats.
func (r *rig) hold(key sdl.Scancode, repeat uint8, text string) {
	push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Repeat: repeat, Keysym: sdl.Keysym{Scancode: key}})
	r.turn()
	r.write(text)
}

// crashHolding scores, runs into the north wall, and keeps holding on until the result takes input.
func crashHolding(t *testing.T, press func(*rig), repeat func(*rig)) *rig {
	r := start(t, func(o *launch.Options) {
		o.Settings.Apples = 870
		playing(o.Settings.ClassicSnake(human()))(o)
	})
	press(r)
	for waited := 0; !r.shows("Your name?") && waited < 1000; waited++ {
		repeat(r)
		r.pass(30 * time.Millisecond)
	}
	r.expect("Your name?")
	for range 5 {
		repeat(r)
		r.pass(30 * time.Millisecond)
	}
	return r
}

func TestWhatIsHeldThroughACrashLeavesTheNameAlone(t *testing.T) {
	key := func(key sdl.Scancode, repeat uint8, text string) func(*rig) {
		return func(r *rig) { r.hold(key, repeat, text) }
	}
	for name, fingers := range map[string][2]func(*rig){
		"letter": {key(sdl.SCANCODE_W, 0, "w"), key(sdl.SCANCODE_W, 1, "w")},
		"arrow":  {key(sdl.SCANCODE_UP, 0, ""), key(sdl.SCANCODE_UP, 1, "")},
		"stick":  {func(r *rig) { r.plug(virtualpad.Gamepad).tilt(0, -32767) }, func(*rig) {}},
	} {
		t.Run(name, func(t *testing.T) {
			r := crashHolding(t, fingers[0], fingers[1])
			r.key(sdl.SCANCODE_RETURN) // on OK, unless the wheel has turned
			r.expectNo("Your name?")
			if r.st.Settings.Name != "" {
				t.Errorf("the name is %q", r.st.Settings.Name)
			}
		})
	}
	t.Run("pressed again", func(t *testing.T) {
		r := crashHolding(t, key(sdl.SCANCODE_W, 0, "w"), key(sdl.SCANCODE_W, 1, "w"))
		r.hold(sdl.SCANCODE_W, 0, "w")
		r.hold(sdl.SCANCODE_W, 1, "w")
		if r.key(sdl.SCANCODE_RETURN); r.st.Settings.Name != "ww" {
			t.Errorf("the name is %q", r.st.Settings.Name)
		}
	})
}

func TestAKeyHeldThroughACrashLeavesTheFocusAlone(t *testing.T) {
	r := start(t, playing(classicSnake()), seeded(1)) // which does not rank
	r.hold(sdl.SCANCODE_UP, 0, "")
	for waited := 0; r.st.Needs.Menu == nil && waited < 1000; waited++ {
		r.hold(sdl.SCANCODE_UP, 1, "")
		r.pass(30 * time.Millisecond)
	}
	focus := r.st.Needs.Menu.Focus
	if r.hold(sdl.SCANCODE_UP, 1, ""); r.st.Needs.Menu.Focus != focus {
		t.Errorf("the focus went from %s to %s", focus.Label, r.st.Needs.Menu.Focus.Label)
	}
}

func TestTheKeypadsArrowsSteer(t *testing.T) {
	r := start(t, playing(classicSnake()))
	for _, turn := range []struct {
		key  sdl.Scancode
		want rules.Dir
	}{{sdl.SCANCODE_KP_8, rules.North}, {sdl.SCANCODE_KP_6, rules.East}, {sdl.SCANCODE_KP_2, rules.South}, {sdl.SCANCODE_KP_2, rules.South}, {sdl.SCANCODE_KP_4, rules.West}} {
		if r.key(turn.key); r.snake().Players()[0].Heading() != turn.want {
			t.Fatalf("key %d did not turn the snake %v", turn.key, turn.want)
		}
	}
}

func TestAKeypadKeyCanBeBoundWithoutItsTwin(t *testing.T) {
	r := start(t)
	r.click("Settings", "Controls", "Everywhere", "M")
	r.key(sdl.SCANCODE_KP_8, sdl.SCANCODE_KP_8)
	if keys := r.st.Input.Bindings().Keys; keys[input.Up][0] != sdl.SCANCODE_UP || r.st.Settings.Mute {
		t.Errorf("muted: %v, with the keys %v", r.st.Settings.Mute, keys)
	}
}

func TestAltWithEitherEnterOnlyTogglesFullscreen(t *testing.T) {
	for _, enter := range []sdl.Scancode{sdl.SCANCODE_RETURN, sdl.SCANCODE_KP_ENTER} {
		r := start(t)
		if r.chord(sdl.KMOD_LALT, enter); !r.st.Settings.Fullscreen || r.st.Depth() != 1 {
			t.Errorf("key %d: fullscreen is %v, on %s", enter, r.st.Settings.Fullscreen, r.text())
		}
		r.close()
	}
}

func naming(t *testing.T) *rig {
	return crashHolding(t, func(r *rig) { r.key(sdl.SCANCODE_UP) }, func(*rig) {})
}

func TestPasteGoesByLetter(t *testing.T) {
	for name, c := range map[string]struct {
		key    sdl.Keysym
		pastes bool
	}{
		"Dvorak's V":         {sdl.Keysym{Scancode: sdl.SCANCODE_PERIOD, Sym: 'v'}, true},
		"Dvorak's K":         {sdl.Keysym{Scancode: sdl.SCANCODE_V, Sym: 'k'}, false},
		"Russian, with no V": {sdl.Keysym{Scancode: sdl.SCANCODE_V, Sym: 'м'}, true},
	} {
		t.Run(name, func(t *testing.T) {
			r := naming(t)
			var err error
			if onMain(func() { err = sdl.SetClipboardText("Pasted") }); err != nil {
				t.Fatal(err)
			}
			c.key.Mod = sdl.KMOD_RCTRL
			push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: c.key})
			if r.turn(); r.shows("Pasted") != c.pastes {
				t.Errorf("the screen reads: %s", r.text())
			}
		})
	}
}

func TestAFieldSaysWhenItCannotShowACharacter(t *testing.T) {
	r := naming(t)
	r.write("Nguyễn")
	r.expectNo("Unifont")
	r.write("\U00013000") // a hieroglyph, which Unifont lacks too
	r.expect("Unifont")
	r.look("field-box")
}
