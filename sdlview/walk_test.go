package sdlview

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// Steps of a walk that are no menu's items.
const (
	justConfirm = -1 - iota
	justPause
)

// walk visits every screen that one device can reach from the title, checks
// that every item on each can be steered to, and finds its way back.
type walk struct {
	*rig
	press hands
	seen  map[string]bool
	mouse bool // items are pointed at, not steered to
}

// reach puts the focus on an item, and reports whether it could.
func (w walk) reach(menu *ui.Menu, item *ui.Item) bool {
	if !w.mouse {
		return steerTo(menu, item, w.press)
	}
	return menu.ItemAt(item.Centre()) == item
}

func (w walk) use(menu *ui.Menu, item *ui.Item) {
	if w.mouse {
		if w.clickAt(item.Centre()); item.Field != nil && w.st.Needs.Typing {
			w.clickAt(item.Centre()) // for the wheel of letters
		}
	} else if w.reach(menu, item) {
		w.press(confirm)
	}
}

// awaitAnswer lets a call to a room be answered, or fail.
func (w walk) awaitAnswer() {
	if screen, isRoom := w.st.Top().(interface{ Guest() *room.Guest }); isRoom {
		for g := screen.Guest(); !g.Joined && !g.Ended; w.turn() {
			time.Sleep(time.Millisecond)
		}
	}
}

func (w walk) visit(path []int) {
	for _, step := range path {
		switch menu := w.st.Needs.Menu; {
		case step == justPause:
			w.press(pause)
		case step == justConfirm:
			w.press(confirm)
		case menu != nil && step < len(menu.Items):
			w.use(menu, menu.Items[step])
		}
		w.settle()
		w.awaitAnswer()
	}
	if !*lookTour {
		w.checkDrawOnlyReads()
	}
	w.checkWords()
	w.checkText(fmt.Sprintf("%T", w.st.Top()))
	name, next := fmt.Sprintf("%T", w.st.Top()), []int{justConfirm, justPause}
	if menu := w.st.Needs.Menu; menu != nil {
		next = nil
		tried := 12
		if strings.HasSuffix(name, "calendar") { // each day would count as a new screen
			tried = 2
		}
		w.checkRows(menu)
		for i, item := range menu.Items {
			name += " " + w.english(item.Label)
			if item.Disabled != nil && item.Disabled() {
				continue
			}
			if !w.reach(menu, item) {
				w.t.Fatalf("item %d cannot be reached on: %s", i, w.text())
			}
			// Hosting and joining Dots would reach beyond loopback. In a long list, one item is like the next.
			if item.Adjust == nil && !w.isOneOf(item, "Quit", "Open the game", "Join", "Duplicate", "Delete it") && (i < tried || i == len(menu.Items)-1) {
				next = append(next, i)
			}
		}
	} else if game, isGame := w.st.Top().(interface{ Current() *match.Match }); isGame {
		table := game.Current().Setup.Table()
		name += games.TableTitle(nil, table, games.Variant(nil, table))
	} else if w.shows("Ready") {
		name += " joined"
	}
	w.goHome()
	if !w.seen[name] {
		w.seen[name] = true
		for _, step := range next {
			w.visit(append(slices.Clone(path), step))
		}
	}
}

func (w walk) isOneOf(item *ui.Item, labels ...string) bool {
	return slices.ContainsFunc(labels, func(label string) bool { return w.means(item.Label, label) })
}

func (w walk) goHome() {
	quits := func(label string) bool { return strings.Contains(strings.ToLower(label), "quit") }
	for tries := range 60 {
		menu, leave := w.st.Needs.Menu, -1
		if menu != nil {
			leave = slices.IndexFunc(menu.Items, func(item *ui.Item) bool {
				return w.isOneOf(item, "Discard", "Room", "Close the room", "Close it") || slices.ContainsFunc(w.language.readings(item.Label), quits)
			})
		}
		switch {
		case w.st.Depth() <= 1:
			return
		case w.st.Needs.Raw || tries%8 == 7: // a capture, a result and the attract mode all need time
			w.pass(6 * time.Second)
		case leave >= 0:
			w.use(menu, menu.Items[leave])
		case w.st.Needs.Steering:
			w.press(pause)
		default:
			w.press(back)
		}
	}
	w.t.Fatalf("a dead end: %s", w.text())
}

// everywhere walks from the title, and must come to the usual screens and some more.
func (w walk) everywhere(more ...string) {
	w.seen = map[string]bool{}
	w.visit(nil)
	all := strings.Join(slices.Sorted(maps.Keys(w.seen)), "\n") + "\n"
	for _, screen := range append([]string{"Console", "Snake Pit party", "Spampede arcade", "levelGrid", "Coil 6", "Snake Pit endless", "Snake Pit daily", "calendar", "local", "lobby", "scores", "tablePicker", "help", "capture", "fieldDialog", "List", "Resume Restart", "Host a room", "Knockout", "Door open"}, more...) {
		if !strings.Contains(all, screen) {
			w.t.Errorf("the walk never came to %s:\n%s", screen, all)
		}
	}
}

func unhurried(o *launch.Options) { o.Settings.ReducedMotion = true }

// withAFinishedDotsGame gives My games something to review.
func withAFinishedDotsGame(t *testing.T) func(*launch.Options) {
	r := start(t, playingDots(1, 1, nil))
	r.clickLines("h0,0", "h1,0", "v0,0", "v0,1")
	r.settle()
	r.close()
	return func(o *launch.Options) { o.Home = r.options.Home }
}

func TestEachDeviceAloneFindsNoDeadEnd(t *testing.T) {
	for _, device := range []string{"gamepad", "keyboard", "mouse"} {
		t.Run(device, func(t *testing.T) { walkWith(t, device) })
	}
}

func walkWith(t *testing.T, device string) {
	r := start(t, unhurried, withAFinishedDotsGame(t), inAClass(t, weekOne, classicWeek), withPacks(t))
	w := walk{rig: r, press: r.keyboard()}
	switch device {
	case "gamepad":
		w.press = r.plug(virtualpad.Gamepad).press
	case "mouse":
		w.press, w.mouse = r.promptClicks(), true
	}
	w.everywhere("Editor", "Classic look", "Rumble", "Rows:", "lessonList", "lessonDots", "history", "review", "Race the leader", "Homework", "Duplicate")
}

// stickHands works an arcade stick: two axes, then buttons from 0 for Confirm, Back and Pause.
func stickHands(stick gamepad) hands {
	return func(actions ...input.Action) {
		for _, action := range actions {
			if d, steers := action.Dir(); steers {
				step := rules.Cell{}.Toward(d)
				stick.tilt(int16(32767*step.Col), int16(32767*step.Row))
				stick.tilt(0, 0)
			} else {
				stick.tap(int(action - confirm))
			}
		}
	}
}

func TestAnUnmappedStickIsSetUpRememberedAndFindsNoDeadEnd(t *testing.T) {
	r := start(t, unhurried)
	press := stickHands(r.plug(virtualpad.ArcadeStick))
	press(confirm)
	r.expect("Press UP")
	r.look("stick-setup")
	press(up, up, down, left, right, confirm, back, pause)
	press(confirm, confirm, confirm, confirm, confirm) // it has no more buttons
	r.expect("Your stick is ready")
	r.close()

	r = start(t, func(o *launch.Options) {
		o.Home = r.options.Home
		o.Settings, o.Problems = settings.Load(o.Home, o.Settings, CheckControls)
	}, unhurried)
	walk{rig: r, press: stickHands(r.plug(virtualpad.ArcadeStick))}.everywhere()
}

func TestMappingsComeFromTheFileAndTheEnvironment(t *testing.T) {
	r := start(t)
	var mapping string
	r.plug(virtualpad.ArcadeStick)
	onMain(func() { mapping = r.st.Input.Mapping(input.Device{Kind: input.Pad}, []string{"a:b5"}) })
	r.close()

	for _, inFile := range []bool{true, false} {
		r := start(t, func(o *launch.Options) {
			if !inFile {
				t.Setenv("SDL_GAMECONTROLLERCONFIG", mapping)
			} else if err := store.WriteFile(o.Home.Config+"/gamecontrollerdb.txt", []byte("\ufeff# ours\r\n"+mapping+"platform:"+sdl.GetPlatform()+",\r\n")); err != nil {
				t.Fatal(err)
			}
		})
		r.settle()
		r.plug(virtualpad.ArcadeStick).tap(5)
		r.await("First Bite")
		r.close()
	}
}
