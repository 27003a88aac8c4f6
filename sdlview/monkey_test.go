package sdlview

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/audio"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/screens"
	"snakepit/sdlview/internal/ui"
)

var (
	monkeyEvents = flag.Int("monkey.events", 15_000, "how many events TestMonkey sends")
	monkeySeed   = flag.Uint64("monkey.seed", 1, "the monkey's seed")
)

// monkey does random things through SDL's queue and its virtual joysticks.
type monkey struct {
	*rig
	*rand.Rand
	pads []*virtualpad.Pad
	seen map[string]bool // the screens and the conditions that it has sent events to
	host *room.Host      // of the room that it has joined, or nil
}

func (m *monkey) act() {
	switch roll := m.IntN(1000); {
	case roll < 450:
		m.pressKey()
	case roll < 480:
		m.sendText([]string{"a", "7", " ", "Ж", "🐍", "\u0301", "=", "\x1b", "\xff"}[m.IntN(9)])
		m.reopen()
	case roll < 750:
		m.useMouse()
	case roll < 980:
		onMain(m.usePad)
		m.loop.nextPoll = 0
	case roll < 987:
		changes := []uint8{
			sdl.WINDOWEVENT_FOCUS_LOST, sdl.WINDOWEVENT_FOCUS_GAINED, sdl.WINDOWEVENT_FOCUS_GAINED, sdl.WINDOWEVENT_FOCUS_GAINED,
			sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_RESTORED,
		}
		push(sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: changes[m.IntN(len(changes))]})
	case roll < 988:
		onMain(func() { m.st.Window.SDL().SetSize(640+m.Int32N(500), 480+m.Int32N(200)) })
	case roll < 989:
		push(sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
		push(sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED})
	case roll < 990:
		m.now += time.Duration(m.IntN(60)) * time.Second
	default:
		onMain(m.hotPlug)
	}
}

func (m *monkey) pressKey() {
	// Mostly keys that mean something, or it would never get anywhere.
	likely := []sdl.Scancode{sdl.SCANCODE_UP, sdl.SCANCODE_DOWN, sdl.SCANCODE_DOWN, sdl.SCANCODE_LEFT, sdl.SCANCODE_RIGHT, sdl.SCANCODE_RETURN, sdl.SCANCODE_RETURN}
	key := sdl.Keysym{Scancode: likely[m.IntN(len(likely))]}
	if m.IntN(3) == 0 {
		key = sdl.Keysym{Scancode: sdl.Scancode(4 + m.IntN(80)), Mod: []uint16{0, 0, 0, sdl.KMOD_LSHIFT, sdl.KMOD_LCTRL}[m.IntN(5)]}
	}
	push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, Repeat: uint8(m.IntN(10) / 9), Keysym: key})
	if m.IntN(4) > 0 { // the others are held, which a switch tells from a tap
		push(sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: key})
	}
}

func (m *monkey) useMouse() {
	size := m.windowSize()
	x, y := m.Int32N(size.X+40)-20, m.Int32N(size.Y+40)-20
	switch kind := m.IntN(8); kind {
	case 0:
		push(sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: m.Int32N(5) - 2})
	case 1, 2:
		push(sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: x, Y: y, XRel: 1})
	case 3:
		push(sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONUP, Button: sdl.BUTTON_LEFT, X: x, Y: y})
	default:
		push(sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, Button: uint8(1 + kind/7*2), X: x, Y: y})
	}
}

func (m *monkey) usePad() {
	if len(m.pads) == 0 {
		return
	}
	pad := m.pads[m.IntN(len(m.pads))]
	if m.IntN(4) == 0 {
		pad.Axis(m.IntN(2), int16(m.IntN(3)-1)*int16(m.IntN(32768)))
	} else {
		pad.Button(m.IntN(15), m.IntN(3) == 0)
	}
}

func (m *monkey) hotPlug() {
	if i := m.IntN(6); i < len(m.pads) {
		m.pads[i].Unplug()
		m.pads = slices.Delete(m.pads, i, i+1)
	} else if pad, err := []func() (*virtualpad.Pad, error){virtualpad.Gamepad, virtualpad.Gamepad, virtualpad.ArcadeStick}[m.IntN(3)](); err == nil {
		m.pads = append(m.pads, pad)
	}
}

// run sends events a few at a time. If the monkey quits, the arcade opens again in the same window.
func (m *monkey) run(events int) {
	for sent := 0; sent < events; {
		m.noteWhereItIs()
		for range 1 + m.IntN(6) {
			m.act()
			sent++
		}
		m.now += time.Duration(m.IntN(250)) * time.Millisecond
		if m.roomInPlay() != nil {
			time.Sleep(3 * time.Millisecond) // a room's host keeps the real time
		}
		m.turn()
		m.reopen()
	}
}

func (m *monkey) noteWhereItIs() {
	st := m.st
	note := func(what string, isSo bool) {
		if isSo {
			m.seen[what] = true
		}
	}
	m.seen[fmt.Sprintf("%T", st.Top())] = true
	if menu := st.Needs.Menu; menu != nil {
		note("Accessibility", menu.Items[0].Label == st.T("Language"))
	}
	note("another language", st.T("Settings") != "Settings")
	note("a turned picture", st.Settings.Rotate != 0)
	note(st.Steering().Title()+" in a menu", st.Needs.Menu != nil)
	note(st.Steering().Title()+" in play", st.Needs.Steering)
	if g := m.roomInPlay(); g != nil {
		joined := m.host != nil && g.Call.Address == m.host.Addresses()[0]
		note("joined a "+string(g.State.Event), joined)
		note("hosted a "+string(g.State.Event), !joined)
	}
}

// roomInPlay is nil unless the screen on top is a room in the middle of a round.
func (m *monkey) roomInPlay() *room.Guest {
	screen, isRoom := m.st.Top().(interface{ Guest() *room.Guest })
	if !isRoom || screen.Guest().Ended || screen.Guest().State.Phase != room.Playing {
		return nil
	}
	return screen.Guest()
}

// starts are the ways to begin a round, most on a screen that chance alone would seldom reach.
func (m *monkey) starts() []func() {
	from := func(labels ...string) func() { return func() { m.goTo(labels...) } }
	snake := smallRun(m.t, snakegame.ID, lane, alley)
	cup := cupOf(2, 5*time.Second) // rounds this short have a countdown of one second
	pit := room.Plan{Event: room.Pit, Rounds: 2, RoundTime: 5 * time.Second, Fill: room.UsualFill}
	hostHome := newHome(m.t)
	return []func(){
		func() { m.clearALevel(snake) },
		func() { m.launch(playing(smallRun(m.t, spampedegame.ID, lane, alley))) },
		func() { m.launch(playing(match.Solo(arcadegame.Endless{}, match.Human))) },
		func() { m.launch(playing(match.Solo(arcadegame.Daily{Day: 20260101}, match.Human))) },
		func() { m.joinRoom(cup, hostHome) },
		func() { m.launch(func(o *launch.Options) { o.Replay = recordingOf(m.t, snake.Options) }) },
		func() { m.launch(func(o *launch.Options) { o.Board = &launch.Board{} }) },
		from("Contest"),
		from("Snake Pit", "My levels"),
		from("Settings", "Picture"),
		from("Settings", "Accessibility"),
		from("Dots", "Lessons", "1"),
		func() {
			m.goTo("Dots", "My games")
			m.keyboard()(confirm)
		},
		from("Snake Pit", "Party"),
		from("Spampede", "My levels", "New level"),
		func() { m.onTheNetwork(from("Play together", "Host a room")) },
		func() { m.hostRoom(cup) },
		func() { m.hostRoom(pit) },
		func() { m.joinRoom(pit, hostHome) },
		from(),
		from("Snake Pit", "Arcade"),
	}
}

// launch opens the arcade again in the same window, with some changes to its options.
func (m *monkey) launch(changes ...func(*launch.Options)) {
	options := m.options
	for _, change := range changes {
		change(&options)
	}
	onMain(func() {
		m.st.PopTo(0)
		if err := screens.Open(m.loop.host(launch.Options{Now: time.Now}), options); err != nil {
			m.t.Error(err)
		}
	})
	m.windowEvent(sdl.WINDOWEVENT_FOCUS_GAINED)
	m.settle()
}

func (m *monkey) goTo(labels ...string) {
	m.launch()
	m.choose(m.keyboard(), labels...)
	m.settle()
}

func (m *monkey) clearALevel(setup match.Setup) {
	m.launch(playing(setup))
	if m.shows("New run") { // earlier rounds have left a saved run, or several
		m.choose(m.keyboard(), "New run")
	}
	m.clearLane(m.keyboard())
}

// onTheNetwork builds screens that offer rooms, which the rig keeps on loopback.
// It cannot do that for Dots, so Dots is left out of them.
func (m *monkey) onTheNetwork(open func()) {
	chosen := &m.st.Settings
	games := chosen.Games
	chosen.Network, chosen.Games = true, []match.GameID{snakegame.ID, spampedegame.ID}
	open()
	chosen.Network, chosen.Games = false, games
}

func (m *monkey) live() liveRig { return liveRig{m.rig, time.Now().Add(-m.now)} }

func (m *monkey) hostRoom(plan room.Plan) {
	m.launch(hostingRoom(plan), func(o *launch.Options) { o.HostRoom.Plays, o.HostRoom.StartAt = true, 1 })
	m.live().reach(room.Playing, 1)
}

func (m *monkey) joinRoom(plan room.Plan, hostHome store.Home) {
	host, err := room.Open(room.Invitation{Address: "127.0.0.1:0", Name: "Teacher", Home: hostHome, Plan: plan, StartAt: 1})
	if err != nil {
		m.t.Fatal(err)
	}
	m.host = host
	m.onTheNetwork(func() {
		m.launch((&nearby{address: host.Addresses()[0]}).option)
		m.choose(m.keyboard(), "Play together")
		m.live().see("Join Teacher")
		m.choose(m.keyboard(), "Join Teacher")
	})
	m.live().reach(room.Playing, 1)
}

// adapt gives a round settings that the monkey would seldom choose. The count of starts shares
// no factor with 7 or 9, so in a long run each start meets each of them.
func (m *monkey) adapt(round int) {
	languages := words.Languages()
	m.change(func(s *settings.Settings) {
		switch round % 7 {
		case 2, 4:
			s.Steering = settings.OneSwitch
		case 3:
			s.Steering = settings.TwoSwitches
		}
		if round%3 == 1 {
			s.Language, s.LargeText = languages[m.IntN(len(languages))].Code, m.IntN(2) == 0
		}
		if round%9 == 5 {
			s.Rotate = settings.Rotation(90 + 90*m.IntN(3))
		}
	})
}

func (m *monkey) change(edit func(*settings.Settings)) {
	onMain(func() { m.st.Change(edit) })
	m.st.WakeAt(m.now)
	m.turn()
}

func (m *monkey) reopen() {
	if m.st.Top() == nil {
		onMain(func() { _ = screens.Open(m.loop.host(launch.Options{Now: time.Now}), m.options) }) // it fails only for a replay
		m.windowEvent(sdl.WINDOWEVENT_RESTORED)
	}
}

// comeHome proves that the screen is not stuck, with the pads out and the usual keys.
func (m *monkey) comeHome() {
	onMain(func() {
		for _, pad := range m.pads {
			pad.Unplug()
		}
		m.st.Input.Bind(input.DefaultBindings())
	})
	m.pads, m.loop.nextPoll = nil, 0
	m.windowEvent(sdl.WINDOWEVENT_RESTORED)
	m.reopen()
	m.change(func(s *settings.Settings) { s.Steering, s.Rotate = settings.FourWays, 0 })
	if m.st.T("Settings") != "Settings" {
		m.language = languageNamed(m.t, words.CodeFor(m.st.Settings.Language))
	}
	walk{rig: m.rig, press: m.pressToLeave}.goHome()
	m.keyboard()(back) // which leaves the projector's board
	m.reopen()
	m.language = nil
	m.change(func(s *settings.Settings) { s.Language, s.LargeText = "", false })
	m.closeRoom()
	m.settle()
}

// pressToLeave is the keyboard, but knows the ways out of a room. There Back only closes
// a guest's menu, and a field may be open over a game, where Pause's key only types.
func (m *monkey) pressToLeave(actions ...input.Action) {
	if m.st.Needs.Typing && actions[0] == pause {
		m.keyboard()(back)
		return
	}
	leaves := func(item *ui.Item) bool { return m.means(item.Label, "Leave the room") }
	if menu := m.st.Needs.Menu; menu != nil && slices.ContainsFunc(menu.Items, leaves) {
		m.choose(m.keyboard(), "Leave the room")
		return
	}
	m.keyboard()(actions...)
}

func (m *monkey) closeRoom() {
	if m.host != nil {
		m.host.Close()
		m.host = nil
	}
}

type holdings struct{ heapKiB, residentKiB, sdlBlocks, textures, goroutines, descriptors int }

func (m *monkey) holdings() (h holdings) {
	onMain(func() { m.st.HasGlyph('🐍') }) // a fallback font stays open from its first use
	m.st.Audio.Set(audio.Wish{})
	languages.Clear()                  // the tests' own, which comeHome reads
	time.Sleep(600 * time.Millisecond) // for the sound device, and connections that were told to end
	h.textures = m.st.Window.Textures()
	onMain(func() {
		// With the textures let go, only a leak is left.
		m.st.Window.Reset()
		if err := m.st.Window.Begin(); err != nil {
			m.t.Error(err)
		}
		h.sdlBlocks = virtualpad.OtherAllocations()
	})
	debug.FreeOSMemory()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	descriptors, _ := os.ReadDir("/dev/fd")
	pages, _ := os.ReadFile("/proc/self/statm") // where there is none, this stays 0
	var mapped int
	_, _ = fmt.Sscan(string(pages), &mapped, &h.residentKiB)
	h.heapKiB, h.residentKiB = int(memory.HeapAlloc>>10), h.residentKiB*os.Getpagesize()>>10
	h.goroutines, h.descriptors = runtime.NumGoroutine(), len(descriptors)
	return h
}

func TestMonkey(t *testing.T) {
	r := start(t, scaled(0.6), withAFinishedDotsGame(t), inAClass(t, weekOne), withPacks(t), func(o *launch.Options) {
		o.Settings.Network, o.Settings.Mute, o.Stderr = false, false, io.Discard
	})
	r.hurried = true
	m := &monkey{rig: r, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), seen: map[string]bool{}}
	t.Cleanup(m.closeRoom)
	starts := m.starts()
	rounds := max(*monkeyEvents/750, len(starts))
	var early holdings
	for round := range rounds {
		if round == rounds/4 {
			early = m.holdings()
		}
		starts[round%len(starts)]()
		m.adapt(round)
		m.run(*monkeyEvents / rounds)
		m.comeHome()
	}
	late := m.holdings()
	t.Logf("after a quarter: %+v\nat the end: %+v\nit came to %d places: %q", early, late, len(m.seen), slices.Sorted(maps.Keys(m.seen)))
	// Resident memory is only logged: the race detector and C's allocator both keep what was freed.
	if late.heapKiB > early.heapKiB+4096 || late.sdlBlocks > early.sdlBlocks+300 ||
		late.textures > 6100 || late.goroutines > early.goroutines+2 || late.descriptors > early.descriptors {
		t.Error("something grew")
	}
	for _, place := range []string{
		"*arcadeview.levelGrid", "*screens.board", "*screens.contest", "*screens.settingsScreen",
		"*dotsview.lesson", "*dotsview.review", "*partyview.Lobby", "*editor.List", "*editor.Editor",
		"hosted a cup", "hosted a pit", "joined a cup", "joined a pit",
		"Accessibility", "another language", "a turned picture",
		"One switch in a menu", "One switch in play", "Two switches in a menu", "Two switches in play",
	} {
		if !m.seen[place] {
			t.Errorf("the monkey never came to %q", place)
		}
	}
}
