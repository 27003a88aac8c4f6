package sdlview

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"testing"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
)

// part is some of what the window shows, in a form that can be compared.
func (r *rig) part(area image.Rectangle) string {
	var data bytes.Buffer
	if err := png.Encode(&data, r.pixels().SubImage(area)); err != nil {
		r.t.Fatal(err)
	}
	return data.String()
}

func TestEachModeHasItsOwnPicture(t *testing.T) {
	r := start(t, unhurried)
	press, seen := r.plug(virtualpad.Gamepad).press, map[string]string{}
	for _, game := range []string{"Snake Pit", "Spampede", "Dots"} {
		r.choose(press, game)
		for _, item := range r.st.Needs.Menu.Items {
			r.focus(press, item.Label)
			name := fmt.Sprint("mode-", game, "-", r.english(item.Label))
			r.look(name)
			picture := r.part(image.Rect(495, 110, 885, 320))
			if other, repeated := seen[picture]; repeated {
				t.Errorf("%s has the picture of %s", name, other)
			}
			seen[picture] = name
		}
		press(back)
	}
}

func TestContinueGoesBackToTheSameKindOfEndless(t *testing.T) {
	for label, want := range map[string]arcadegame.Endless{"Endless": {}, "Endless wrap": {Wrap: true}} {
		r := start(t)
		r.choose(r.keyboard(), "Snake Pit", label)
		r.keyboard()(up)
		r.until("a step", func() bool { return r.match().Standing().Steps > 0 })
		r = r.nextDay()
		r.await("Continue")
		r.choose(r.keyboard(), "Continue")
		if got := r.match().Setup.Options; got != want {
			t.Errorf("after %s, Continue led to %+v", label, got)
		}
		r.close()
	}
}

func TestWhatAReleaseNotedAsLastPlayedStillLeadsThere(t *testing.T) {
	for note, want := range map[string]string{
		`"game":"snake","entry":"Endless"`:                   "Endless",
		`"game":"snake","entry":"Party"`:                     "Press to join",
		`"game":"snake","entry":"Arcade"`:                    "1. First Bite",
		`"game":"snake","entry":"arcade","pack":"originals"`: "1. " + arcadegame.OriginalPack(snakegame.ID).Levels[0].Name,
		`"game":"spampede","entry":"Classic"`:                "Reset",
	} {
		r := start(t)
		putFile(t, filepath.Join(r.options.Home.Data, "last-played.json"), "{"+note+"}")
		r = r.nextDay()
		r.await("Continue")
		r.pick(r.keyboard(), "Continue")
		r.await(want)
		r.expectNo("How to play")
		r.close()
	}
}

func TestTheOriginalsAreAPackInMyLevels(t *testing.T) {
	for name, change := range map[string]func(*launch.Options){"home": unhurried, "kiosk": kiosk} {
		r := start(t, change)
		press := r.plug(virtualpad.Gamepad).press
		r.pick(press, "Snake Pit", "My levels")
		if r.shows("New level") == r.st.Settings.Kiosk {
			t.Errorf("%s: %s", name, r.text())
		}
		r.look("my-levels-" + name)
		r.pick(press, "Originals", "2")
		if o := r.match().Setup.Options.(arcadegame.Campaign); o.Pack != arcadegame.Originals || o.Level != 2 {
			t.Errorf("%s: playing level %d of %q", name, o.Level, o.Pack)
		}
		r.close()
	}
}

func TestMyLevelsTurnsItsPagesWithTheFocusInPlace(t *testing.T) {
	r := start(t, func(o *launch.Options) {
		for i := range 12 {
			putFile(t, fmt.Sprintf("%s/%d.txt", o.Home.LevelsDir(), i), lane)
		}
	})
	press := r.plug(virtualpad.Gamepad).press
	r.pick(press, "Snake Pit", "My levels")
	r.checkRows(r.st.Needs.Menu)
	press(down, right, right)
	r.expect("Page 3 of 3")
}

func TestAnArenaDrawnWithAPadIsPlayedInParty(t *testing.T) {
	r := start(t)
	press := r.plug(virtualpad.Gamepad).press
	r.pick(press, "Snake Pit", "My levels", "New level")
	press(pause)
	r.choose(press, "Party start")
	press(up, up, confirm)
	r.expect("an arena for 2")
	r.look("editor-arena")
	press(back)
	r.pick(press, "Save")
	press(back)
	r.pick(press, "Party")
	press(confirm, confirm)
	r.focus(press, "Arena")
	press(left)
	r.expect("▶ My level")
	r.look("party-own-arena")

	r.focus(press, "Computers")
	press(right)
	r.expect("All in turn") // it has no third head
	press(left)
	r.choose(press, "Start")
	arenas := r.match().Setup.Options.(partygame.Options).Arenas
	if len(arenas) != 1 || arenas[0].At(rules.Cell{Row: 6, Col: 16}) != rules.HeadTile(rules.West) || len(arenas[0].Starts()) != 2 {
		t.Errorf("the arenas are %+v", arenas)
	}
}

func TestAnyScoreTableIsAFewPressesAway(t *testing.T) {
	onlyInEnglish(t)
	const count = 50
	var changes []func(*launch.Options)
	for i := range count {
		setup := smallRun(t, snakegame.ID, lane)
		level := setup.Options.(arcadegame.Campaign).Levels[0]
		level.Name, level.Interval = fmt.Sprint("Lane ", i), 100+i
		changes = append(changes, scored(t, recordingOf(t, setup.Options)))
	}
	all := func(o *launch.Options) {
		for _, change := range changes {
			change(o)
		}
	}
	withEachWay(t, all, func(t *testing.T, r *rig, choose func(...string), _ func()) {
		choose("High scores", "All tables", "Endless")
		r.look("score-cards")
		choose("wrap")
		r.expect("Snake Pit endless: wrap", "No scores yet")
		r.look("scores-empty")
		choose("All tables", "Arcade")
		r.look("score-tables")
		offered := map[string]bool{}
		for range 2 {
			for _, item := range r.st.Needs.Menu.Items {
				offered[item.Label] = true
			}
			choose("More")
		}
		for i := range count {
			if !offered[fmt.Sprint("Lane ", i)] {
				t.Errorf("Lane %d is on neither page", i)
			}
		}
		items := r.st.Needs.Menu.Items
		last := items[len(items)-2].Label
		choose(last)
		r.expect("High scores", last+" (", "Ada")
	})
}
