package sdlview

import (
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/room"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

func holds(outer, inner gfx.Rect) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// marksAfter leaves out the last mark that is some kind of background, and all that is under it.
func (r *rig) marksAfter(isBackground func(gfx.Mark) bool) []gfx.Mark {
	marks := r.st.Marks()
	for i, mark := range slices.Backward(marks) {
		if mark.Text == "" && isBackground(mark) {
			return marks[i+1:]
		}
	}
	return marks
}

// marksOnTop leaves out what lies under a dialog's veil, which is no longer part of the screen, and notices, which soon go.
func (r *rig) marksOnTop() []gfx.Mark {
	marks := r.marksAfter(func(m gfx.Mark) bool {
		return m.Fill != 0 && m.Fill>>24 != 0xff && m.At.W >= 300 && m.At.H >= 300 || m.At == gfx.Whole()
	})
	isNotice := func(m gfx.Mark) bool {
		isInCorner := m.At.W >= 396 && m.At.Right() == gfx.Width-17
		return m.Fill == r.st.Art.Raised && (isInCorner || m.At == play.Footer().Inset(2))
	}
	if first := slices.IndexFunc(marks, isNotice); first >= 0 {
		return marks[:first]
	}
	return marks
}

// What floats on a board: a rising score or shout, and the marks at a snake's head or tail.
const (
	popUpText  = `\d\d+|MAX!|CLOSE!|COILED!|GOLDEN|SHRINK|DOUBLE|1UP|-5 SECONDS`
	markerText = `[▲▶▼◀!]`
)

var (
	isPopUp  = regexp.MustCompile(`^(` + popUpText + `)$`).MatchString
	isMarker = regexp.MustCompile(`^` + markerText + `$`).MatchString
)

// checkNothingOverlaps fails a screen with text over text, a panel over text, or one item of its menu over another.
// In play, a pop-up may rise past a marker.
func (r *rig) checkNothingOverlaps() {
	r.t.Helper()
	marks := r.marksOnTop()
	isInitials := regexp.MustCompile(`^\pL( \pL)+$`).MatchString // those of boxes side by side read as one phrase
	for i, under := range marks {
		isPaintedOver := slices.ContainsFunc(marks[i+1:], func(bar gfx.Mark) bool {
			return bar.Fill>>24 == 0xff && bar.At.W == gfx.Width && holds(bar.At, under.At)
		})
		if under.Text == "" || isInitials(under.Text) || isPaintedOver {
			continue
		}
		for _, over := range marks[i+1:] {
			isPanel := over.Fill != 0 && min(over.At.W, over.At.H) >= gfx.Small
			risesPast := r.st.Needs.Menu == nil && isMarker(under.Text) && isPopUp(r.english(over.Text))
			if (over.Text != "" || isPanel) && over.At.Overlaps(under.At.Inset(1)) && !risesPast {
				r.t.Errorf("%T has %q %v over %q %v (large text: %t)", r.st.Top(), over.Text, over.At, under.Text, under.At, r.st.Settings.LargeText)
			}
		}
	}
	if menu := r.st.Needs.Menu; menu != nil {
		for i, item := range menu.Items {
			for _, other := range menu.Items[:i] {
				if item.Overlaps(other.Rect) {
					r.t.Errorf("%T has the item %q over %q", r.st.Top(), item.Label, other.Label)
				}
			}
		}
	}
}

// checkBoardIsClear fails if text, or a fill wider than a boss, lies on the board. These are part of the play, and exempt:
//   - a rising score or shout, the arrows at a head or tail, and the "!" of a strain;
//   - the initial in a box of Dots;
//   - in Party, a snake's name tag.
func (r *rig) checkBoardIsClear() {
	r.t.Helper()
	r.checkCellsAreClear(r.st.Top().(interface{ Layout() play.Layout }).Layout().Cells, r.match().Setup)
}

func (r *rig) checkCellsAreClear(cells gfx.Rect, setup match.Setup) {
	r.t.Helper()
	const widestPiece = 80
	exempt := popUpText + "|" + markerText
	if setup.Kind().Mode == match.Party {
		exempt += `|YOU|P\d|Ada|Ace|Boa|Coil|Dot`
	}
	for _, name := range setup.Names {
		exempt += "|" + regexp.QuoteMeta(name)
	}
	if setup.Kind().Game == dotsgame.ID {
		exempt = `\pL\b|\d`
	}
	isExempt := regexp.MustCompile(fmt.Sprintf(`^((%s) ?)+$`, exempt)).MatchString
	marks := r.marksAfter(func(m gfx.Mark) bool { return holds(m.At, cells.Inset(20)) })
	isNameTag := func(plate gfx.Rect) bool {
		return plate.W <= 100 && slices.ContainsFunc(marks, func(m gfx.Mark) bool { return r.means(m.Text, "YOU") && holds(plate, m.At) })
	}
	for _, mark := range marks {
		switch {
		case !mark.At.Overlaps(cells):
		case mark.Text != "" && !isExempt(r.english(mark.Text)):
			r.t.Fatalf("%q %v is over the board %v", mark.Text, mark.At, cells)
		case mark.Text == "" && mark.At.W > widestPiece && mark.At.H > gfx.Small && !isNameTag(mark.At):
			r.t.Fatalf("a panel %v is over the board %v", mark.At, cells)
		}
	}
}

func (r *rig) checkBoardAndBars() {
	r.t.Helper()
	r.checkBoardIsClear()
	r.checkNothingOverlaps()
}

const longNotice = "A notice may be long, as when it has the whole path of a file that cannot be saved, and then the cause, which is that the disk is full."

func (r *rig) notify(text string) {
	r.t.Helper()
	r.st.Notify(text)
	r.await(text[:min(len(text), 20)])
}

func boardsToCover() map[string]match.Setup {
	return map[string]match.Setup{
		"coached": campaign(snakegame.ID, 1), "tall": campaign(snakegame.ID, 14), "largest": campaign(snakegame.ID, 27),
		"spampede": campaign(spampedegame.ID, 7), "party": partyOf(match.Human, match.Easy, match.Easy, match.Easy),
		"endless": match.Solo(arcadegame.Endless{Wrap: true}, match.Human), "daily": match.Solo(arcadegame.Daily{Day: 20261225}, match.Human),
	}
}

func TestNothingCoversABoardInPlay(t *testing.T) {
	for name, setup := range boardsToCover() {
		t.Run(name, func(t *testing.T) {
			r := start(t, unhurried, seeded(1), playing(setup))
			press := r.keyboard()
			r.settle()
			r.checkBoardAndBars() // the card, or the countdown
			r.look("clear-card-" + name)
			r.until("the first steps", func() bool {
				press(right)
				return r.match().Standing().Steps > 1
			})
			press(pause, pause)
			r.checkBoardAndBars()
			r.look("clear-countdown-" + name)
			r.notify(longNotice)
			r.checkBoardIsClear()
			r.look("clear-notice-" + name)
			for end := r.now + 4*time.Second; r.now < end && r.match().Clocked.Alive(0); r.pass(100 * time.Millisecond) {
				r.checkBoardIsClear()
			}
		})
	}
}

func TestNothingCoversABoardInAReplay(t *testing.T) {
	recordings := map[string]*replay.Replay{}
	for name, setup := range boardsToCover() {
		setup.Players = slices.Repeat([]match.Player{match.Medium}, len(setup.Players))
		m, err := match.New(setup)
		if err == nil {
			err = runner.Simulate(t.Context(), m, 100)
		}
		if err != nil {
			t.Fatal(err)
		}
		recordings[name] = replay.Of(m, "Ada", time.Time{})
	}
	for _, name := range []string{"snake-campaign", "classic-2", "spampede-classic-3", "dots-3"} {
		recording, err := replay.Load("../internal/testrig/release/testdata/6b7c95d/games/" + name + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		recordings[name] = recording
	}
	for name, recording := range recordings {
		t.Run(name, func(t *testing.T) {
			r := start(t, unhurried, watching(recording))
			r.checkBoardAndBars()
			r.notify("A notice.")
			for end := r.now + min(3*time.Second, recording.Length()/2); r.now < end; r.pass(100 * time.Millisecond) {
				r.checkBoardIsClear()
			}
			r.look("clear-replay-" + name)
		})
	}
}

func TestNoticesTakeTurnsInAFooter(t *testing.T) {
	r := start(t, unhurried, playing(campaign(snakegame.ID, 1)))
	r.st.Notify("First.")
	r.notify(longNotice)
	r.expectNo("First.")
	r.await("First.")
}

func TestNoWordOfADeathCoversAParty(t *testing.T) {
	for name, setup := range map[string]match.Setup{
		"alone": partyOf(match.Human, match.Hard, match.Hard), "two": partyOf(match.Human, match.Human, match.Hard, match.Hard),
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, unhurried, seeded(1), playing(setup))
			r.keyboard()(confirm)
			r.await("Out for this round")
			r.checkBoardAndBars()
			r.look("clear-death-" + name)
		})
	}
}

func TestNothingCoversABoardInARoom(t *testing.T) {
	pit := room.Plan{Event: room.Pit, Rounds: 2, RoundTime: 10 * time.Second}
	for name, plan := range map[string]room.Plan{"cup": cupOf(1, 10*time.Second), "pit": pit} {
		t.Run(name, func(t *testing.T) {
			host := openRoom(t)
			r := startLive(t, joining(host.Addresses()[0]))
			r.see("You are in, Pat!")
			if err := host.Start(plan); err != nil {
				t.Fatal(err)
			}
			r.reach(room.Ready, 1)
			g := r.guest()
			r.until("the board", func() bool { return g.Try != nil || g.Snake != nil })
			r.step()
			check := func() {
				if g.Try != nil {
					r.checkCellsAreClear(cellsOf(g.Try.Match.Game.(*arcade.Game).Level()), g.Try.Match.Setup)
				} else {
					r.checkCellsAreClear(cellsOf(g.Snake.Heat.Game.Arena()), g.Snake.Heat.Match.Setup)
				}
			}
			check()
			r.look("clear-ready-" + name)
			r.reach(room.Playing, 1)
			r.keyboard()(right)
			r.st.Notify("A notice.")
			r.see("A notice.")
			for end := r.now + time.Second/2; r.now < end; r.step() {
				check()
			}
			r.look("clear-room-" + name)
		})
	}
}

func TestNothingCoversThePitForALatecomer(t *testing.T) {
	r := arriveLate(t, room.Plan{Event: room.Pit, Rounds: 2, RoundTime: 10 * time.Second})
	r.see("You are in the next round.")
	heat := r.guest().Round.Heats[0]
	r.checkCellsAreClear(cellsOf(heat.Game.Arena()), heat.Match.Setup)
	r.look("clear-latecomer")
}

// cellsOf is where a level is on a screen of its own.
func cellsOf(level *rules.Level) gfx.Rect {
	return art.GridFitting(play.Field(), level.Rows, level.Cols).Area(level.Rows, level.Cols)
}

// popups is a screen of nothing else.
type popups struct {
	heats
	play.Effects
}

func (p *popups) Draw() { p.Effects.Draw(p.st) }

func TestPopUpsKeepOffEachOtherAndOffFood(t *testing.T) {
	r, apple := start(t), gfx.R(370, 170, 30, 30)
	screen := &popups{heats{st: r.st}, play.Effects{Within: play.Field(), HidesFood: apple.Overlaps}}
	r.st.Push(screen)
	r.pass(time.Second)
	for _, x := range []int{400, 490} {
		screen.PopWith(r.st, gfx.Ink(20, gfx.White), gfx.Point{X: x, Y: 200}, 500, "COILED!")
	}
	r.st.WakeAt(r.now)
	for range 6 {
		r.pass(100 * time.Millisecond)
		var shouts []gfx.Rect
		for _, phrase := range r.st.Phrases() {
			if phrase.At.Overlaps(apple) {
				t.Fatalf("%q %v is over the apple", phrase.Text, phrase.At)
			}
			if phrase.Text == "COILED!" {
				shouts = append(shouts, phrase.At)
			}
		}
		if len(shouts) != 2 || shouts[0].Overlaps(shouts[1]) {
			t.Fatalf("the shouts are at %v", shouts)
		}
	}
}
