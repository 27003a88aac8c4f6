package sdlview

import (
	"cmp"
	"context"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// These tests run the real loop on real SDL, with its dummy drivers and a
// clock of their own, so that an hour of play takes seconds.

var mainThread = make(chan func())

func TestMain(m *testing.M) {
	for name, value := range map[string]string{
		"SDL_VIDEODRIVER": cmp.Or(os.Getenv("TEST_VIDEODRIVER"), "dummy"), "SDL_AUDIODRIVER": "dummy",
	} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	go func() { os.Exit(m.Run()) }()
	for f := range mainThread {
		f()
	}
}

// onMain runs a function on SDL's thread.
func onMain(f func()) {
	done := make(chan struct{})
	mainThread <- func() {
		f()
		close(done)
	}
	<-done
}

// rig is the arcade, running.
type rig struct {
	t        testing.TB
	loop     *loop
	st       *ui.Stage
	now      time.Duration
	options  launch.Options
	hurried  bool // time goes on while a computer thinks
	crowded  bool // name tags on a live board may touch, so overlaps are not checked
	stderr   strings.Builder
	language *language // nil for English
	// clockRead, if set, runs on SDL's thread just after each reading of the clock.
	clockRead func()
}

func newHome(t testing.TB) store.Home {
	return store.Home{Config: t.TempDir(), Data: t.TempDir(), Cache: t.TempDir()}
}

// start opens the arcade in a new home, muted, after any changes to its options.
func start(t testing.TB, changes ...func(*launch.Options)) *rig {
	t.Helper()
	r := &rig{t: t, language: languageNamed(t, *lookLanguage)}
	r.open(changes...)
	return r
}

func (r *rig) open(changes ...func(*launch.Options)) {
	t := r.t
	t.Helper()
	options := launch.Options{Home: newHome(t), Settings: settings.Defaults(), Scale: 1, Stderr: &r.stderr, Now: time.Now}
	options.Settings.Fullscreen, options.Settings.Mute = false, true
	options.Settings.Theme, options.Settings.LargeText = *lookTheme, *lookLarge
	if r.language != nil {
		options.Words = r.language.catalogue
	}
	options.Browse = func(context.Context, func([]dotsnet.Found, error)) {}
	options.FindRooms = func(context.Context, func([]room.Found, error)) {}
	options.RerouteRooms = onLoopback
	for _, change := range changes {
		change(&options)
	}
	var err error
	onMain(func() { r.loop, err = open(options, r.clock) })
	if err != nil {
		t.Fatal(err)
	}
	r.st, r.options = r.loop.st, options
	t.Cleanup(r.close)
	r.turn()
	r.turn()
}

// onLoopback lets only a test's own rooms be called. Port 0 is a free one to a host, and nobody's to a caller.
func onLoopback(address string) string {
	if strings.HasPrefix(address, "127.0.0.1:") {
		return address
	}
	return "127.0.0.1:0"
}

func (r *rig) clock() time.Duration {
	if r.clockRead != nil {
		defer r.clockRead()
	}
	return r.now
}

// playing starts the arcade on a game, as `play` does.
func playing(setup match.Setup) func(*launch.Options) {
	return func(o *launch.Options) { o.Play = &setup }
}

func seeded(seed uint64) func(*launch.Options) { return func(o *launch.Options) { o.Seed = &seed } }

func (r *rig) close() {
	if r.loop == nil {
		return
	}
	// Other tests may be keeping the disk busy, so let the earlier writes finish.
	written := make(chan struct{})
	r.loop.jobs.OnDisk(func() func() { close(written); return nil })
	<-written
	var err error
	onMain(func() { err = r.loop.close() })
	r.loop = nil
	if err != nil {
		r.t.Error(err)
	}
}

func (r *rig) turn() {
	r.t.Helper()
	// The test's clock waits for a computer, so that a game goes the same on any machine.
	for r.turnFor(nil); r.st.Needs.Thinking && !r.hurried; r.turnFor(nil) {
		time.Sleep(50 * time.Microsecond)
	}
}

func (r *rig) turnFor(event sdl.Event) {
	r.t.Helper()
	var err error
	onMain(func() { err = r.loop.turn(event) })
	if err != nil {
		r.t.Fatal(err)
	}
}

// settle waits for the work that is going on in the background.
func (r *rig) settle() {
	for r.turn(); r.loop.jobs.Busy(); r.turn() {
		time.Sleep(200 * time.Microsecond)
	}
}

// pass lets time go by, waking whenever the loop would.
func (r *rig) pass(d time.Duration) {
	for end := r.now + d; r.now < end; r.turn() {
		r.now = min(end, max(r.now+time.Millisecond, min(r.st.Needs.WakeAt, r.loop.nextPoll)))
	}
}

// await lets time go by until a text is on screen.
func (r *rig) await(text string) {
	r.t.Helper()
	for waited := 0; !r.shows(text) && waited < 3000; waited++ {
		r.settle()
		r.pass(50 * time.Millisecond)
	}
	r.expect(text)
}

type eventPointer[E any] interface {
	*E
	sdl.Event
}

// push sends an event through SDL's queue.
func push[E any, P eventPointer[E]](event E) { onMain(func() { enqueue[E, P](event) }) }

// enqueue is push for code on SDL's thread. It pads the event to the size that SDL copies.
func enqueue[E any, P eventPointer[E]](event E) {
	padded := &struct {
		event E
		_     [56]byte
	}{event: event}
	if _, err := sdl.PushEvent(P(&padded.event)); err != nil {
		panic(err)
	}
}

func (r *rig) key(keys ...sdl.Scancode) {
	for _, key := range keys {
		r.chord(0, key)
	}
}

func (r *rig) chord(mod uint16, key sdl.Scancode) {
	push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: key, Mod: mod}})
	push(sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: sdl.Keysym{Scancode: key, Mod: mod}})
	r.turn()
}

// write types text. Like SDL, it sends none while text input is off.
func (r *rig) write(text string) {
	for _, char := range text {
		if r.st.Needs.Typing {
			r.sendText(string(char))
		}
	}
}

// sendText wakes the loop with text. It goes past the queue, since sdl2-compat crashes when text is pushed.
func (r *rig) sendText(text string) {
	r.t.Helper()
	event := sdl.TextInputEvent{Type: sdl.TEXTINPUT}
	copy(event.Text[:], text)
	r.turnFor(&event)
}

func (r *rig) mouse(kind uint32, button uint8, at gfx.Point) {
	at = r.turned(at)
	push(sdl.MouseButtonEvent{Type: kind, Button: button, X: int32(at.X), Y: int32(at.Y)})
	r.turn()
}

func (r *rig) move(at gfx.Point) {
	at = r.turned(at)
	push(sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: int32(at.X), Y: int32(at.Y), XRel: 1})
	r.turn()
}

// scroll turns the wheel. It goes past the queue, since sdl2-compat loses the steps of a pushed event.
func (r *rig) scroll(steps int32) { r.turnFor(&sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: steps}) }

func (r *rig) clickAt(at gfx.Point) {
	r.move(at)
	r.mouse(sdl.MOUSEBUTTONDOWN, sdl.BUTTON_LEFT, at)
	r.mouse(sdl.MOUSEBUTTONUP, sdl.BUTTON_LEFT, at)
}

// click clicks on each text in turn: the topmost that ends so.
func (r *rig) click(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		r.clickAt(r.find(text).Centre())
	}
}

func (r *rig) find(text string) gfx.Rect {
	r.t.Helper()
	// A prompt reads as its key and then its label.
	for _, phrase := range slices.Backward(r.st.Phrases()) {
		for _, reading := range r.language.readings(phrase.Text) {
			// A long label reads as one with its value's arrow.
			if reading == text || reading == text+"◀" || strings.HasSuffix(reading, " "+text) {
				return phrase.At
			}
		}
	}
	r.t.Fatalf("%q is not on the screen, which reads: %s", text, r.text())
	return gfx.Rect{}
}

func (r *rig) windowEvent(change uint8) {
	push(sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: change})
	r.turn()
}

// text is all that the screen says, in English.
func (r *rig) text() string { return r.english(r.shownText()) }

func (r *rig) shownText() string {
	var texts []string
	for _, phrase := range r.st.Phrases() {
		texts = append(texts, phrase.Text)
	}
	return strings.Join(texts, " ")
}

func (r *rig) shows(text string) bool {
	says := func(shown string) bool {
		return slices.ContainsFunc(r.language.readings(shown), func(reading string) bool { return strings.Contains(reading, text) })
	}
	if r.language != nil {
		// A sentence that starts or ends with a name must be read alone, or the name would take in the rest of the screen.
		before := ""
		for _, phrase := range r.st.Phrases() {
			if says(phrase.Text) || says(before+" "+phrase.Text) {
				return true
			}
			before = phrase.Text
		}
	}
	return says(r.shownText())
}

func (r *rig) expect(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.shows(text) {
			r.t.Fatalf("%q is not on the screen, which reads: %s", text, r.text())
		}
	}
}

func (r *rig) expectNo(text string) {
	r.t.Helper()
	if strings.Contains(r.text(), text) {
		r.t.Fatalf("%q is on the screen, which reads: %s", text, r.text())
	}
}

// match is the one being played on the screen on top.
func (r *rig) match() *match.Match {
	r.t.Helper()
	screen, isGame := r.st.Top().(interface{ Current() *match.Match })
	if !isGame || screen.Current() == nil {
		r.t.Fatalf("no game is on the screen, which reads: %s", r.text())
	}
	return screen.Current()
}

// pixels is what the window shows.
func (r *rig) pixels() (picture *image.NRGBA) {
	onMain(func() {
		surface, err := r.st.Window.SDL().GetSurface()
		if err != nil {
			panic(err)
		}
		picture = image.NewNRGBA(surface.Bounds())
		raw := surface.Pixels()
		for i := 0; i < len(raw); i += 4 {
			copy(picture.Pix[i:], []byte{raw[i+2], raw[i+1], raw[i], 0xff})
		}
	})
	return picture
}
