package sdlview

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/match"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/snakeview"
	"snakepit/sdlview/internal/spampedeview"
	"snakepit/sdlview/internal/ui"
)

func (r *rig) openHelp(press hands, title string) {
	r.t.Helper()
	r.choose(press, "How to play")
	for page := 0; !r.shows(title) && page < 20; page++ {
		press(right)
	}
	r.expect(title)
}

func (r *rig) helpPicture() string { return r.part(image.Rect(40, 130, 460, 445)) }

func (r *rig) isAsleep() bool { return !r.st.Needs.Moving && r.st.Needs.WakeAt == ui.Never }

func TestEachSceneShowsWhatItsPageSays(t *testing.T) {
	r := start(t)
	onlyInEnglish(t)
	host := r.loop.host(r.options)
	shows := map[string][]arcade.EventKind{
		"Eat in a chain": {arcade.Ate}, "Dash": {arcade.DashBegan}, "The coil": {arcade.Caught},
		"On the board": {arcade.TookKey, arcade.Teleported}, "Daily and Endless": {arcade.Ate}, "Reverse": {arcade.Reversed},
	}
	for _, page := range append(snakeview.Game{Host: host}.Help(), spampedeview.Game{Host: host}.Help()...) {
		if page.Scene == nil {
			continue
		}
		scene := page.Scene(gfx.Whole())
		if scene.Still == 0 {
			t.Errorf("%s has no still picture", page.Title)
		}
		happened := runScene(t, scene)
		if game, isParty := scene.Match.Game.(*party.Game); isParty {
			if events := game.Events(); game.RoundWinner() == party.Nobody || events[len(events)-1].Kind != party.Outweighed {
				t.Errorf("Party ends with %+v", events)
			}
			continue
		}
		for _, kind := range shows[page.Title] {
			if !happened[kind] {
				t.Errorf("%s lacks event %d", page.Title, kind)
			}
		}
		delete(shows, page.Title)
		if happened[arcade.Strained] || scene.Match.Standing().Over() {
			t.Errorf("%s runs into something, or ends its game", page.Title)
		}
		if page.Title == "Dash" && happened[arcade.ChainBroke] {
			t.Error("the dash does not keep the chain")
		}
	}
	if len(shows) > 0 {
		t.Errorf("there is no scene for %v", shows)
	}
}

func runScene(t *testing.T, scene play.Scene) map[arcade.EventKind]bool {
	happened := map[arcade.EventKind]bool{}
	for _, c := range scene.Commands {
		if err := scene.Match.ApplyUnlogged(c); err != nil {
			t.Fatal(err)
		}
		if game, isArcade := scene.Match.Game.(*arcade.Game); isArcade && (c == match.Tick || c == match.Command(arcade.Reverse)) {
			for _, event := range game.Events() {
				happened[event.Kind] = true
			}
		}
	}
	return happened
}

func TestAHelpSceneMovesRestsAndWakes(t *testing.T) {
	r := start(t)
	r.openHelp(r.keyboard(), "The coil")
	r.pass(time.Second)
	before := r.helpPicture()
	r.pass(time.Second)
	if r.helpPicture() == before {
		t.Error("the picture does not move")
	}
	r.pass(5 * time.Second)
	r.look("help-coil-moving")
	r.pass(25 * time.Second)
	if !r.isAsleep() {
		t.Errorf("left alone, the screen needs %+v", r.st.Needs)
	}
	r.move(gfx.Point{X: 5, Y: 5})
	r.pass(time.Second)
	if !r.st.Needs.Moving {
		t.Error("the scene does not start again for someone who is there")
	}
}

func TestHelpIsStillWithReducedMotion(t *testing.T) {
	r := start(t, unhurried)
	press := r.plug(virtualpad.Gamepad).press
	r.choose(press, "How to play")
	for page := 1; page == 1 || !r.shows("Eat in a chain"); page++ {
		before := r.helpPicture()
		r.look(fmt.Sprint("help-still-", page))
		r.pass(2 * time.Second)
		if r.st.Needs.Moving || r.helpPicture() != before {
			t.Errorf("page %d moves", page)
		}
		press(right)
	}
}

func TestHelpNamesTheControlsAsTheyAreBound(t *testing.T) {
	r := start(t)
	r.openHelp(r.keyboard(), "Hold Dash")
	r.expect("Dash: SPACE, R SHIFT, L SHIFT, N", "On a gamepad: A")
	bindings := input.DefaultBindings()
	bindings.Keys[input.Dash] = [input.KeySlots]sdl.Scancode{sdl.SCANCODE_X}
	bindings.Keys[input.Confirm][1] = sdl.SCANCODE_UNKNOWN
	bindings.Buttons[input.Dash] = sdl.CONTROLLER_BUTTON_LEFTSTICK
	onMain(func() { r.st.Input.Bind(bindings) })
	r.windowEvent(sdl.WINDOWEVENT_EXPOSED)
	r.expect("Dash: X", "On a gamepad: L3, A")
	r.expectNo("SPACE")
}
