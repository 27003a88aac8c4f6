package sdlview

import (
	"fmt"
	"slices"
	"strings"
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
	"snakepit/internal/testrig/virtualpad"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// switcher is a player with one switch, who can only watch, wait and press.
type switcher struct {
	*rig
	set  func(down bool)
	wait func() // a moment
}

func (r *rig) keySwitch(key sdl.Scancode) switcher {
	return switcher{r, func(down bool) {
		kind := uint32(sdl.KEYUP)
		if down {
			kind = sdl.KEYDOWN
		}
		push(sdl.KeyboardEvent{Type: kind, Keysym: sdl.Keysym{Scancode: key}})
		r.turn()
	}, func() { r.pass(100 * time.Millisecond); r.settle() }}
}

func (r *rig) padSwitch() switcher {
	s, pad := r.keySwitch(0), r.plug(virtualpad.Gamepad)
	s.set = func(down bool) { pad.do(func() { pad.Button(sdl.CONTROLLER_BUTTON_A, down) }) }
	return s
}

func (r *rig) mouseSwitch() switcher {
	s := r.keySwitch(0)
	s.set = func(down bool) {
		kind := uint32(sdl.MOUSEBUTTONUP)
		if down {
			kind = sdl.MOUSEBUTTONDOWN
		}
		r.mouse(kind, sdl.BUTTON_LEFT, gfx.Point{X: 5, Y: 5})
	}
	return s
}

func steeringWith(steering settings.Steering) func(*launch.Options) {
	return func(o *launch.Options) { o.Settings.Steering = steering }
}

func (s switcher) tap() { s.hold(0) }

func (s switcher) hold(d time.Duration) {
	s.set(true)
	s.pass(d)
	s.set(false)
}

// pickAt presses each time that the frame is round a point, until it has chosen.
func (s switcher) pickAt(at gfx.Point) {
	s.t.Helper()
	for range 3000 {
		s.wait()
		framed, top := s.st.Framed(), s.st.Top()
		if !framed.Has(at) {
			continue
		}
		s.tap()
		s.turn()
		if next := s.st.Framed(); top != s.st.Top() || next == framed || !framed.Has(next.Centre()) || next.W*next.H >= framed.W*framed.H {
			s.wait()
			return
		}
	}
	s.t.Fatalf("the scan never came to %v, on the screen that reads: %s", at, s.text())
}

// pick chooses menus' items by their labels, or else prompts.
func (s switcher) pick(labels ...string) {
	s.t.Helper()
	for _, label := range labels {
		s.pickAt(s.placeOf(label))
	}
}

func (s switcher) placeOf(label string) gfx.Point {
	s.t.Helper()
	if menu := s.st.Needs.Menu; menu != nil {
		for _, item := range menu.Items {
			if item.Label == label {
				return item.Centre()
			}
		}
	}
	at := s.find(label)
	return gfx.Point{X: at.Right() - 6, Y: at.Centre().Y}
}

// askForOneSwitch goes from a first launch to the title, with one switch chosen.
func (s switcher) askForOneSwitch() {
	s.t.Helper()
	s.hold(3100 * time.Millisecond)
	s.expect("Play with switches?")
	s.look("switch-question")
	s.pick("One switch")
	s.expect("Scan pace", "Dead zone", "Slow assist")
	s.look("accessibility")
	s.pick("Back", "Back")
	s.expect("High scores")
}

func (r *rig) arcadeGame() *arcade.Game { return r.match().Game.(*arcade.Game) }

func firstLevel() func(*launch.Options) {
	return playing(match.Solo(arcadegame.MainPack(snakegame.ID).From(1), match.Human))
}

func TestAnyOneSwitchReachesAccessibilityFromAFirstLaunch(t *testing.T) {
	for name, plug := range map[string]func(*rig) switcher{
		"space": func(r *rig) switcher { return r.keySwitch(sdl.SCANCODE_SPACE) },
		"enter": func(r *rig) switcher { return r.keySwitch(sdl.SCANCODE_RETURN) },
		"mouse": (*rig).mouseSwitch, "pad": (*rig).padSwitch,
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			plug(r).askForOneSwitch()
			r.close()
			if saved, _ := settings.Load(r.options.Home, settings.Defaults(), nil); saved.Steering != settings.OneSwitch {
				t.Errorf("the steering was saved as %v", saved.Steering)
			}
		})
	}
}

func TestOneSwitchClearsLevelOneAndLeaves(t *testing.T) {
	s := start(t, seeded(1)).keySwitch(sdl.SCANCODE_SPACE)
	s.askForOneSwitch()
	s.look("switch-title")
	s.pick("Play")
	s.await("Tap to turn")
	s.look("switch-waiting")
	s.tap()
	g := s.arcadeGame()
	// The player follows the trail with taps alone, each when the next apple comes level with the head.
	corners := []rules.Cell{
		{Row: 11, Col: 11}, {Row: 10, Col: 11}, {Row: 10, Col: 17}, {Row: 12, Col: 17}, {Row: 12, Col: 24},
		{Row: 2, Col: 24}, {Row: 2, Col: 2}, {Row: 8, Col: 2}, {Row: 8, Col: 20}, {Row: 5, Col: 20},
	}
	for limit, turnedAt := s.now+3*time.Minute, (rules.Cell{}); s.st.Needs.Menu == nil && s.now < limit; s.pass(20 * time.Millisecond) {
		head := g.Body().At(0).Cell
		switch {
		case head == turnedAt || !s.st.Needs.Steering:
		case s.st.Needs.Helm.Waiting && g.Left() > 0:
			t.Fatalf("crashed at %v with %d apples left", turnedAt, g.Left())
		case len(corners) > 0 && head == corners[0]:
			corners, turnedAt = corners[1:], head
			s.tap()
		}
	}
	s.look("switch-tally")
	s.expect("Next level")
	s.pick("Next level")
	s.hold(2 * time.Second)
	s.pick("Quit game")
	s.expectNo("Paused")
}

func TestHoldingOneSwitchTurnsTheOtherWay(t *testing.T) {
	for _, held := range []time.Duration{0, 400 * time.Millisecond} {
		s := start(t, steeringWith(settings.OneSwitch), firstLevel()).keySwitch(sdl.SCANCODE_SPACE)
		s.tap()
		s.pass(500 * time.Millisecond)
		s.look("switch-pointer")
		want := s.st.Needs.Helm.Better
		if held > 0 {
			want = want.Opposite()
		}
		s.hold(held)
		s.pass(200 * time.Millisecond)
		if g := s.arcadeGame(); g.Heading() != want || g.Dashing() {
			t.Errorf("after %v the snake heads %v, not %v, and dashing is %v", held, g.Heading(), want, g.Dashing())
		}
		s.close()
	}
}

func TestOneSwitchSteersBothClassics(t *testing.T) {
	for name, setup := range map[string]match.Setup{
		"snake":    settings.Defaults().ClassicSnake([]match.Player{match.Human}),
		"spampede": match.Solo(spampedegame.Classic{}, match.Human),
	} {
		s := start(t, seeded(1), steeringWith(settings.OneSwitch), playing(setup)).keySwitch(sdl.SCANCODE_SPACE)
		s.look("switch-classic-" + name)
		want := s.st.Needs.Helm.Better
		s.tap()
		s.pass(400 * time.Millisecond)
		if got := s.match().Clocked.Heading(0); got != want {
			t.Errorf("%s heads %v, not %v", name, got, want)
		}
		s.close()
	}
}

func TestOneSwitchPlaysAGameOfDots(t *testing.T) {
	s := start(t, seeded(1)).keySwitch(sdl.SCANCODE_SPACE)
	s.st.Settings.DotsBox = 50
	s.askForOneSwitch()
	s.pick("Dots")
	s.pickAt(s.st.Needs.Menu.Focus.Centre())
	s.look("switch-dots-panel")
	s.pick("START")
	s.look("switch-dots")
	g, slowest := s.dots(), time.Duration(0)
	for line := range g.Board().Lines() {
		from, to := s.ends(line)
		began := s.now
		s.pickAt(gfx.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2})
		slowest = max(slowest, s.now-began)
		if g.DrawnBy(line) == dots.Nobody {
			t.Fatalf("line %d was not drawn", line)
		}
	}
	if !g.Standing().Over() || slowest > 30*time.Second {
		t.Errorf("the game stands at %+v, and the slowest move took %v", g.Standing(), slowest)
	}
	t.Log("the slowest move took", slowest)
}

func TestOneSwitchJoinsARoomAndSteersInIt(t *testing.T) {
	const short = 15 * time.Second // which halves the countdown
	for _, plan := range []room.Plan{cupOf(1, short), {Event: room.Pit, Rounds: 1, RoundTime: short}} {
		host := openRoom(t)
		list := &nearby{address: host.Addresses()[0]}
		s := start(t, list.option).keySwitch(sdl.SCANCODE_SPACE)
		s.askForOneSwitch()
		s.pick("Play together")
		s.await("Teacher")
		s.pickAt(s.st.Needs.Menu.Items[0].Centre())
		liveRig{s.rig, time.Now().Add(-s.now)}.see("code") // a call is answered in real time
		s.pick("4", "0", "7", "1")
		r := liveRig{s.rig, time.Now().Add(-s.now)}
		r.until("the lobby", func() bool { return r.guest().Joined })
		if err := host.Start(plan); err != nil {
			t.Fatal(err)
		}
		r.reach(room.Playing, 1)
		r.step()
		if r.st.Needs.Helm.Waiting {
			s.tap()
		}
		r.until("the snake", func() bool { return r.st.Needs.Helm.Head.W > 0 && !r.st.Needs.Helm.Waiting })
		want := r.st.Needs.Helm.Better
		s.tap()
		r.until("the turn", func() bool {
			if g := r.guest(); g.Snake != nil {
				return g.Snake.Heat.Game.Snakes()[g.Snake.Seat].Heading == want
			}
			return r.guest().Try.Match.Clocked.Heading(0) == want
		})
		s.set(true)
		r.until("the menu", func() bool { return r.st.Needs.Menu != nil })
		s.close()
	}
}

func TestOneSwitchScansANameWhileThePitGoesOn(t *testing.T) {
	pit := room.Plan{Event: room.Pit, Rounds: 1, RoundTime: 5 * time.Second, Fill: room.UsualFill}
	host := openRoom(t)
	r := startLive(t, joining(host.Addresses()[0]))
	r.see("You are in, Pat!")
	if err := host.Start(pit); err != nil {
		t.Fatal(err)
	}
	r.reach(room.Playing, 1)
	r.keyboard()(pause)
	r.choose(r.keyboard(), "Change my name")
	r.st.Settings.Steering = settings.OneSwitch
	r.until("the scan of the letters", func() bool { return r.st.Needs.Grid != nil })
	if !r.st.Needs.Steering {
		t.Error("the letters were scanned only once the round had ended")
	}
}

func TestOneSwitchWritesAName(t *testing.T) {
	s := start(t, steeringWith(settings.OneSwitch)).keySwitch(sdl.SCANCODE_SPACE)
	onlyInEnglish(t)
	s.pick("Settings", "Play", "Your name")
	s.look("switch-letters")
	keys := s.st.Needs.Grid.Places()
	for _, place := range []int{2 + 'Z' - 'A', 2 + 'O' - 'A', 2 + 'X' - 'A', 1, 2 + 'E' - 'A', 0} {
		s.pickAt(keys[place].Centre())
	}
	if name := s.st.Settings.Name; name != "ZOE" {
		t.Errorf("the name is %q", name)
	}
}

func TestAScanRestsUntilAPress(t *testing.T) {
	s := start(t, steeringWith(settings.OneSwitch), unhurried).keySwitch(sdl.SCANCODE_SPACE)
	s.pick("Settings")
	s.pass(time.Minute)
	if s.st.Framed().W > 0 || s.st.Needs.WakeAt != ui.Never {
		t.Fatalf("the frame is at %v, and the loop wakes at %v", s.st.Framed(), s.st.Needs.WakeAt)
	}
	menu := s.st.Needs.Menu
	s.tap()
	if s.st.Framed().W == 0 || s.st.Needs.Menu != menu {
		t.Error("the press did not wake the scan, or chose something")
	}
}

func TestTwoSwitchesStepChooseSteerDashAndPause(t *testing.T) {
	r := start(t, steeringWith(settings.TwoSwitches))
	first, second := r.keySwitch(sdl.SCANCODE_SPACE), r.keySwitch(sdl.SCANCODE_RETURN)
	r.pass(10 * time.Second)
	for range 3 { // off the end of the row, and so round to all of it
		first.tap()
	}
	second.tap()
	second.tap()
	r.await("Space turns left")
	r.pass(100 * time.Millisecond)
	first.tap()
	r.pass(time.Second)
	g := r.arcadeGame()
	first.tap()
	second.tap() // before the step, so this is right of north
	r.pass(400 * time.Millisecond)
	if head := g.Body().At(0).Cell; head.Row != 10 || g.Heading() != rules.East {
		t.Fatalf("left and then right led to %v, heading %v", head, g.Heading())
	}
	second.tap()
	first.tap()
	r.pass(400 * time.Millisecond)
	first.tap()
	second.set(true)
	r.pass(700 * time.Millisecond)
	dashed := g.Dashing()
	second.set(false)
	r.pass(200 * time.Millisecond)
	if !dashed || g.Dashing() {
		t.Errorf("dashing was %v while right was held, and %v after", dashed, g.Dashing())
	}
	first.hold(1500 * time.Millisecond)
	r.expect("Paused")
}

func TestASwitchSharesAPartyWithAnOrdinaryPad(t *testing.T) {
	onlyInEnglish(t)
	s := start(t, seeded(1), steeringWith(settings.OneSwitch)).keySwitch(sdl.SCANCODE_SPACE)
	friend := s.plug(virtualpad.Gamepad)
	s.pick("Snake Pit", "Party", "Join")
	friend.press(confirm)
	s.expect("One switch", "Gamepad 1")
	s.look("switch-party")
	friend.press(confirm, confirm)
	s.pass(3300 * time.Millisecond)
	snakes := s.party().Snakes()
	own, theirs := s.st.Needs.Helm.Better, snakes[1].Heading
	s.tap()
	friend.press(confirm)
	s.pass(300 * time.Millisecond)
	if snakes[0].Heading != own || snakes[1].Heading != theirs {
		t.Errorf("the snakes head %v and %v, not %v and %v", snakes[0].Heading, snakes[1].Heading, own, theirs)
	}
	s.look("switch-party-play")
	friend.press(input.Action(theirs.Left()))
	s.pass(300 * time.Millisecond)
	if snakes[1].Heading != theirs.Left() {
		t.Error("the pad did not steer")
	}
}

func TestADashCanToggle(t *testing.T) {
	r := start(t, firstLevel(), func(o *launch.Options) { o.Settings.DashToggle = true })
	r.expect("Dash on or off")
	for i, want := range []bool{false, true, false} { // the first press only starts the board
		r.key(sdl.SCANCODE_SPACE)
		r.pass(400 * time.Millisecond)
		if r.arcadeGame().Dashing() != want {
			t.Errorf("after press %d, dashing is not %v", i+1, want)
		}
	}
}

func TestTheDeadZoneSetsHowFarAStickMustLean(t *testing.T) {
	for zone, moves := range map[int]bool{20: true, 50: false} {
		r := start(t, func(o *launch.Options) { o.Settings.DeadZone = zone })
		before := r.st.Needs.Menu.Focus
		r.plug(virtualpad.Gamepad).tilt(0, 11000)
		if moved := r.st.Needs.Menu.Focus != before; moved != moves {
			t.Errorf("with a dead zone of %d%%, a third of a lean moved the focus: %v", zone, moved)
		}
		r.close()
	}
}

func TestChangingTheLanguageRebuildsTheScreensAndKeepsTheFocus(t *testing.T) {
	onlyInEnglish(t)
	s := start(t, steeringWith(settings.OneSwitch)).keySwitch(sdl.SCANCODE_SPACE)
	s.pick("Settings", "Accessibility")
	before := s.st.Top()
	for _, language := range words.Languages()[:4] {
		s.tap()
		s.wait()
		s.expect(language.Name)
		if s.st.Settings.Language != language.Code || s.st.Top() == before || s.st.Depth() != 2 {
			t.Fatalf("the language is %q, on the screen that reads: %s", s.st.Settings.Language, s.text())
		}
	}
	s.expect(s.st.T("Scan pace"))
	s.pick(s.st.T("Back"), s.st.T("Back"))
	s.expect(s.st.T("High scores"))
}

// wayOut is the prompt that leads back, or else the one for a menu, or else the button that the scan adds.
func (s switcher) wayOut() gfx.Point {
	s.t.Helper()
	if s.st.Needs.Typing && s.st.Needs.Grid != nil {
		return s.st.Needs.Grid.Places()[0].Centre() // OK, among the letters
	}
	for _, key := range []string{"ESC", "P"} {
		for _, phrase := range slices.Backward(s.st.Phrases()) {
			if phrase.Text == key || strings.HasPrefix(phrase.Text, key+" ") {
				return gfx.Point{X: phrase.At.X + 2, Y: phrase.At.Centre().Y}
			}
		}
	}
	return s.find("Back").Centre()
}

// The walk finds the screens with a keyboard. The first time that it would leave each, one switch must do so.
func TestOneSwitchLeavesEveryScreen(t *testing.T) {
	r := start(t, unhurried, withAFinishedDotsGame(t), inAClass(t, weekOne, classicWeek), withPacks(t))
	s, keys, left := r.padSwitch(), r.keyboard(), map[string]bool{}
	// As on a tour, nothing is painted. TestEachDeviceAloneFindsNoDeadEnd checks on this same walk that drawing only reads.
	defer func(was bool) { *lookTour = was }(*lookTour)
	*lookTour = true
	s.wait = func() {
		r.now += 600 * time.Millisecond // in one turn: a scan that wakes late still takes only one step
		r.st.Needs.WakeAt = r.now       // and is not taken for a stall
		r.settle()
	}
	view := func() string {
		name := fmt.Sprintf("%T, steering %v", r.st.Top(), r.st.Needs.Steering)
		if menu := r.st.Needs.Menu; menu != nil {
			name += ", from " + menu.Items[0].Label
		}
		return name
	}
	press := func(actions ...input.Action) {
		from := view()
		if left[from] || r.st.Depth() == 1 || (actions[0] != back && (actions[0] != pause || !r.st.Needs.Steering)) {
			keys(actions...)
			return
		}
		top, text := r.st.Top(), r.text()
		left[from], r.st.Settings.Steering = true, settings.OneSwitch
		r.st.WakeAt(r.now)
		if s.wait(); r.st.Needs.Steering {
			s.hold(1400 * time.Millisecond)
		} else {
			if s.wait(); r.st.Framed().W == 0 { // it has stood aside for the keyboard
				s.tap()
			}
			s.pickAt(s.wayOut())
		}
		if r.st.Settings.Steering = settings.FourWays; view() == from && r.st.Top() == top && r.text() == text {
			t.Errorf("one switch did not leave %s: %s", from, text)
		}
	}
	walk{rig: r, press: press}.everywhere("Editor", "lessonDots", "review")
	if len(left) < 30 {
		t.Errorf("only %d screens were left by the switch", len(left))
	}
	t.Log(len(left), "screens were left by the switch")
}

func TestOneSwitchCannotLockItselfOut(t *testing.T) {
	s := start(t, steeringWith(settings.OneSwitch)).keySwitch(sdl.SCANCODE_SPACE)
	bindings := input.DefaultBindings()
	for slot, key := range bindings.Keys[input.Confirm] {
		if key == sdl.SCANCODE_SPACE { // as a slip on the Controls page would
			bindings.Keys[input.Confirm][slot], bindings.Keys[input.Up][0] = sdl.SCANCODE_UNKNOWN, key
		}
	}
	s.st.Input.Bind(bindings)
	s.pick("Settings", "Accessibility", "Steering")
	s.expect("Play with switches?", "SPACE")
	s.look("switch-steering")
	s.pick("Cancel")
	s.expect("Scan pace", "One switch")
	s.pick("Steering", "Two switches")
	if s.st.Settings.Steering != settings.TwoSwitches || s.st.Depth() != 2 {
		t.Errorf("the steering is %v, %d screens deep", s.st.Settings.Steering, s.st.Depth())
	}
}

func TestASwitchReversesWhereThereIsNoRoomToTurn(t *testing.T) {
	for _, steering := range []settings.Steering{settings.OneSwitch, settings.TwoSwitches} {
		shelf := match.Solo(arcadegame.MainPack(spampedegame.ID).From(1), match.Human)
		s := start(t, seeded(1), steeringWith(steering), playing(shelf)).keySwitch(sdl.SCANCODE_SPACE)
		s.await("press: your tail")
		s.look("switch-shelf")
		s.tap()
		g := s.arcadeGame()
		for limit := s.now + 10*time.Second; g.Body().At(0).Col < 21 && s.now < limit; {
			s.pass(50 * time.Millisecond)
		}
		s.look("switch-shelf-end")
		s.tap()
		s.pass(400 * time.Millisecond)
		if head := g.Body().At(0).Cell; g.Heading() != rules.West || head.Row != 11 || s.st.Needs.Helm.Waiting {
			t.Errorf("with %v the head is at %v, heading %v", steering, head, g.Heading())
		}
		s.close()
	}
}

func TestACardNamesOnlyControlsThatThePlayerHas(t *testing.T) {
	for _, c := range []struct {
		steering   settings.Steering
		toggle     bool
		level      int
		says, omit string
	}{
		{settings.FourWays, false, 1, "Steer to start", "Press to start"},
		{settings.FourWays, true, 3, "Dash to keep the chain", "Hold"},
		{settings.TwoSwitches, false, 1, "Press to start, and follow", "Retry"},
		{settings.OneSwitch, false, 3, "Press to start.", "ash"},
	} {
		r := start(t, playing(match.Solo(arcadegame.MainPack(snakegame.ID).From(c.level), match.Human)), func(o *launch.Options) {
			o.Settings.Steering, o.Settings.DashToggle = c.steering, c.toggle
		})
		r.pass(10 * time.Second) // for the notice to go
		r.expect(c.says)
		r.expectNo(c.omit)
		r.close()
	}
}

func TestAFrameOfSwitchPlayAllocatesNothing(t *testing.T) {
	for _, steering := range []settings.Steering{settings.OneSwitch, settings.TwoSwitches} {
		s := start(t, steeringWith(steering), firstLevel()).keySwitch(sdl.SCANCODE_SPACE)
		s.pass(10 * time.Second) // for the notice to go
		s.tap()
		s.pass(500 * time.Millisecond)
		s.set(true)
		s.settle()
		onMain(func() {
			allocations := testing.AllocsPerRun(20, func() {
				if err := s.st.Window.Begin(); err != nil {
					t.Error(err)
				}
				s.st.Update()
				s.st.Draw()
			})
			if helm := s.st.Needs.Helm; allocations > 0 || helm.Waiting || helm.Head.W == 0 {
				t.Errorf("with %v a frame allocates %v times, at %+v", steering, allocations, helm)
			}
		})
		s.close()
	}
}

func TestASlowHandCanTurnThePaceAllTheWayRound(t *testing.T) {
	s := start(t, steeringWith(settings.OneSwitch)).keySwitch(sdl.SCANCODE_SPACE)
	began := s.st.Settings.ScanPace
	s.pick("Settings", "Accessibility", "Scan pace")
	for range (settings.SlowestScan - settings.QuickestScan) / 400 {
		s.pass(2500 * time.Millisecond)
		s.tap()
	}
	if pace := s.st.Settings.ScanPace; pace != began {
		t.Errorf("the pace went from %d to %d, on the screen that reads: %s", began, pace, s.text())
	}
}
