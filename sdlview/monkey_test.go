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
	"snakepit/internal/testrig/virtualpad"
	"snakepit/sdlview/internal/audio"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/screens"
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
	seen map[string]bool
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
		for range 1 + m.IntN(6) {
			m.act()
			sent++
		}
		m.now += time.Duration(m.IntN(250)) * time.Millisecond
		m.turn()
		m.reopen()
		m.seen[fmt.Sprintf("%T", m.st.Top())] = true
	}
}

// enter starts some rounds on a screen that chance alone would seldom reach.
func (m *monkey) enter(round int) {
	setups := []match.Setup{
		smallRun(m.t, snakegame.ID, lane, alley), smallRun(m.t, spampedegame.ID, lane, alley),
		match.Solo(arcadegame.Endless{}, match.Human), match.Solo(arcadegame.Daily{Day: 20260101}, match.Human),
	}
	options, turn := m.options, round%15
	switch {
	case turn < len(setups):
		options.Play = &setups[turn]
	case turn == len(setups):
		options.Replay = recordingOf(m.t, setups[0].Options)
	case turn == 5:
		options.Board = &launch.Board{}
	case turn > 12:
		return
	}
	onMain(func() {
		for m.st.Top() != nil {
			m.st.Pop()
		}
		if err := screens.Open(m.loop.host(launch.Options{Now: time.Now}), options); err != nil {
			m.t.Error(err)
		}
	})
	m.turn()
	if turn == 0 {
		m.windowEvent(sdl.WINDOWEVENT_FOCUS_GAINED)
		m.settle()
		if m.shows("You have a saved run here.") { // from an earlier round
			m.choose(m.keyboard(), "New run")
		}
		m.clearLane(m.keyboard())
	}
	if way := map[int][]string{
		6: {"Contest"}, 7: {"Snake Pit", "My levels"}, 8: {"Settings", "Picture"}, 9: {"Dots", "Lessons", "1"},
		10: {"Dots", "My games"}, 11: {"Snake Pit", "Party"}, 12: {"Spampede", "My levels", "New level"},
	}[turn]; way != nil {
		m.windowEvent(sdl.WINDOWEVENT_FOCUS_GAINED)
		m.choose(m.keyboard(), way...)
		if m.settle(); turn == 10 {
			m.keyboard()(confirm)
		}
	}
	m.seen[fmt.Sprintf("%T", m.st.Top())] = true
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
	walk{rig: m.rig, press: m.keyboard()}.goHome()
	m.keyboard()(back) // which leaves the projector's board
	m.reopen()
	m.settle()
}

type holdings struct{ heapKiB, residentKiB, sdlBlocks, textures, goroutines, descriptors int }

func (m *monkey) holdings() (h holdings) {
	onMain(func() { m.st.HasGlyph('🐍') }) // a fallback font stays open from its first use
	m.st.Audio.Set(audio.Wish{})
	time.Sleep(50 * time.Millisecond) // for the sound device, and goroutines that were told to end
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
	const round = 500
	r := start(t, scaled(0.6), withAFinishedDotsGame(t), inAClass(t, weekOne), withPacks(t), func(o *launch.Options) { o.Settings.Network, o.Settings.Mute, o.Stderr = false, false, io.Discard })
	m := &monkey{rig: r, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), seen: map[string]bool{}}
	r.hurried = true
	var early holdings
	for sent := 0; sent < *monkeyEvents; sent += round {
		if sent == *monkeyEvents/round/4*round {
			early = m.holdings()
		}
		m.enter(sent / round)
		m.run(round)
		m.comeHome()
	}
	late := m.holdings()
	t.Logf("after a quarter: %+v\nat the end: %+v\n%d kinds of screen: %v", early, late, len(m.seen), slices.Sorted(maps.Keys(m.seen)))
	// Resident memory is only logged: the race detector and C's allocator both keep what was freed.
	if late.heapKiB > early.heapKiB+4096 || late.sdlBlocks > early.sdlBlocks+300 ||
		late.textures > 6100 || late.goroutines > early.goroutines+2 || late.descriptors > early.descriptors {
		t.Error("something grew")
	}
	for _, screen := range []string{
		"arcadeview.levelGrid", "screens.board", "screens.contest", "screens.settingsScreen",
		"dotsview.lesson", "dotsview.review", "partyview.Lobby", "editor.List", "editor.Editor",
	} {
		if !m.seen["*"+screen] {
			t.Errorf("the monkey never came to %s", screen)
		}
	}
}
