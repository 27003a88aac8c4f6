package sdlview

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/match"
	"snakepit/internal/network"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

func playingDots(rows, cols int, names []string, players ...match.Player) func(*launch.Options) {
	return func(o *launch.Options) {
		o.Settings.DotsRows, o.Settings.DotsCols, o.Settings.DotsNames, o.Settings.DotsBox = rows, cols, names, 50
		if players != nil {
			o.Settings.DotsPlayers = players
		}
		playing(o.Settings.Dots())(o)
	}
}

func (r *rig) dots() *dots.Game { return r.match().Game.(*dots.Game) }

// ends gives a line's two dots on the canvas.
func (r *rig) ends(line dots.Line) (from, to gfx.Point) {
	board, size := r.dots().Board(), r.st.Settings.DotsBox
	dot, vertical := board.Place(line)
	from = gfx.Point{X: 270 - board.Cols*size/2 + dot.Col*size, Y: 270 - board.Rows*size/2 + dot.Row*size}
	if vertical {
		return from, gfx.Point{X: from.X, Y: from.Y + size}
	}
	return from, gfx.Point{X: from.X + size, Y: from.Y}
}

func (r *rig) clickLines(names ...string) {
	r.t.Helper()
	for _, name := range names {
		line, err := r.dots().Board().Parse(name)
		if err != nil {
			r.t.Fatal(err)
		}
		from, to := r.ends(line)
		r.clickAt(gfx.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2})
	}
}

// nearestByBruteForce measures to every pixel of every line, in the order that settles ties.
func (r *rig) nearestByBruteForce(p gfx.Point) (nearest []dots.Line) {
	first, _ := r.ends(0)
	_, last := r.ends(r.dots().Board().Lines() - 1)
	if p.X < first.X-8 || p.X > last.X+8 || p.Y < first.Y-8 || p.Y > last.Y+8 {
		return nil
	}
	least := math.Inf(1)
	for line := range r.dots().Board().Lines() {
		from, to := r.ends(line)
		for x := from.X; x <= to.X; x++ {
			for y := from.Y; y <= to.Y; y++ {
				if d := math.Hypot(float64(x-p.X), float64(y-p.Y)); d < least-1e-9 {
					least, nearest = d, []dots.Line{line}
				}
			}
		}
	}
	return nearest
}

func TestAClickAtEveryPixelPicksTheNearestLine(t *testing.T) {
	// The last has a border on every side.
	for _, c := range []struct{ scale, width, height int }{{1, 960, 540}, {2, 1920, 1080}, {1, 1000, 700}} {
		r := start(t, playingDots(2, 2, nil), scaled(float64(c.scale)), func(o *launch.Options) {
			o.Settings.DotsBox = 20
			o.Home.Data = os.DevNull // thousands of saves would only test the disk
		})
		onMain(func() { r.st.Window.SDL().SetSize(int32(c.width), int32(c.height)) })
		r.turn()
		size, scale := r.pixels().Bounds().Size(), c.scale
		if size.X != c.width {
			t.Fatalf("the window is %v", size)
		}
		for i := range 62 * 62 {
			p := gfx.Point{X: 239 + i%62, Y: 239 + i/62}
			x, y := (p.X-gfx.Width/2)*scale+size.X/2+i%scale, (p.Y-gfx.Height/2)*scale+size.Y/2
			click := &sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, Button: sdl.BUTTON_LEFT, X: int32(x), Y: int32(y)}
			onMain(func() { r.loop.handle(click) })
			if got, want := r.dots().History(), r.nearestByBruteForce(p); !slices.Equal(got, want) {
				t.Fatalf("a click at %v drew %v, not %v", p, got, want)
			}
			onMain(func() { r.st.Handle(input.Event{Action: input.Undo}) })
		}
		r.close()
	}
}

func TestDotsByMouse(t *testing.T) {
	r := start(t, playingDots(1, 2, []string{"Ann", "Bob"}))
	r.clickAt(gfx.Point{X: 270, Y: 236}) // one pixel outside the field
	r.expect("Ann's turn")
	r.clickLines("h0,0", "h0,0")
	r.expect("already drawn", "Bob")
	r.look("dots-drawn")
	r.clickLines("h0,1", "h1,0", "h1,1", "v0,0", "v0,2", "v0,1")
	if r.expect("Ann wins!"); r.dots().Score(0) != 2 {
		t.Errorf("the double box scored %d", r.dots().Score(0))
	}
	r.pass(time.Second)
	r.click("RESTART")
	r.clickLines("h0,0", "h1,0", "v0,0", "v0,1", "h0,1", "h1,1", "v0,2")
	r.expect("Bob wins!")

	r.pass(time.Second)
	r.click("RESTART")
	r.clickLines("h0,0", "h1,0", "v0,0", "v0,1")
	r.click("RESTART", "Play on")
	if len(r.dots().History()) != 4 {
		t.Error("RESTART did not wait for an answer")
	}
	if r.click("RESTART", "Give it up"); len(r.dots().History()) != 0 || r.dots().Score(1) != 0 || r.dots().Turn() != 0 {
		t.Error("RESTART left something of the game")
	}
	r.clickLines("h0,0", "h1,0", "v0,1", "h0,1", "v0,0", "h1,1", "v0,2")
	r.expect("It is a tie!")
}

func TestEachNameGetsADistinctMark(t *testing.T) {
	four := []match.Player{match.Easy, match.Easy, match.Easy, match.Easy}
	for i, c := range []struct{ names, marks []string }{
		{[]string{"e\u0301mile", "Żaneta", "Ольга", "🐍 Sam"}, []string{"É", "Ż", "О", "4"}},
		{[]string{"Ann", "alex", "", ""}, []string{"1", "A", "2", "A", "3", "Easy", "4", "Easy"}},
	} {
		r := start(t, playingDots(5, 5, c.names, four...), seeded(2))
		var marks []string
		for _, phrase := range r.st.Phrases() {
			if phrase.At.X > 560 && phrase.At.X < 610 && phrase.At.Y > 46 && phrase.At.Y < 290 {
				marks = append(marks, phrase.Text)
			}
		}
		isMark := func(shown, want string) bool { // a computer's initial is that of its level, in any language
			return shown == want || want == "Easy" && shown == match.FirstCharacters(r.st.T(want), 1)
		}
		if !slices.EqualFunc(marks, c.marks, isMark) {
			t.Errorf("%q are marked %q", c.names, marks)
		}
		r.await("Game Over")
		r.look(fmt.Sprint("dots-marks-", i))
		r.close()
	}
}

func TestDotsAgainstTheComputerWithUndoHintAndResume(t *testing.T) {
	withEachDevice(t, func(t *testing.T, r *rig, press hands) {
		r.choose(press, "Dots", "Classic")
		r.expect("START", "Player 1", "Player 2")
		press(up, up, up, left)
		r.expect("Expert computer")
		r.look("dots-setup")
		r.choose(press, "START")
		press(right, confirm)
		r.await("Player 1's turn")
		if press(input.Undo); len(r.dots().History()) != 0 {
			t.Fatalf("undo left %v", r.dots().History())
		}
		r.st.Settings.DotsBox = 50 // as it is drawn, for clickLines
		for r.dots().Score(0)+r.dots().Score(1) < 25 {
			// In the middle of the game a hint takes a second.
			if drawn := len(r.dots().History()); drawn > 4 && drawn < 70 {
				line, _ := dotsbot.Move(t.Context(), r.dots(), dotsbot.Medium, 1)
				r.clickLines(r.dots().Board().Name(line))
			} else {
				press(input.Hint)
				r.awaitAny("This is a guess", "Certain")
				press(confirm)
			}
			r.await("Player 1's turn")
		}
		r.look("dots")
		before := slices.Clone(r.dots().History())
		press(pause)
		r.choose(press, "Save and quit", "Classic")
		r.settle()
		r.choose(press, "Saved game")
		if !slices.Equal(r.dots().History(), before) || !r.match().Setup.Practice {
			t.Errorf("resumed with %d lines of %d; practice: %v", len(r.dots().History()), len(before), r.match().Setup.Practice)
		}
	})
}

// awaitAny waits for the first of some texts.
func (r *rig) awaitAny(texts ...string) {
	r.t.Helper()
	if r.settle(); !slices.ContainsFunc(texts, r.shows) {
		r.expect(texts...)
	}
}

func TestRestartDropsWhatTheComputerWasThinking(t *testing.T) {
	r := start(t, playingDots(8, 8, nil, match.Human, match.Expert))
	r.clickLines("h0,0")
	r.expect("is thinking")
	r.click("RESTART", "Give it up")
	r.settle()
	if r.pass(5 * time.Second); len(r.dots().History()) != 0 {
		t.Errorf("the new game has %v", r.dots().History())
	}
}

// awaitNetwork is await for something that takes real time.
func (r *rig) awaitNetwork(text string) {
	r.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !r.shows(text) && time.Now().Before(deadline); r.turn() {
		time.Sleep(time.Millisecond)
	}
	r.expect(text)
}

func TestTheHostDecidesWhoJoinsAndWhetherToRestart(t *testing.T) {
	r := start(t, playingDots(2, 2, nil), func(o *launch.Options) {
		o.Play.Players, o.Network = []match.Player{match.Human, match.Remote}, &launch.Network{Hosts: true, Address: "127.0.0.1:0", Name: "Ann"}
	})
	r.look("dots-hosting")
	address := ""
	for _, phrase := range r.st.Phrases() {
		if strings.HasPrefix(phrase.Text, "127.0.0.1:") {
			address = phrase.Text
		}
	}
	defer dotsnet.Join(address, "Eve", func(dotsnet.Event) {}).Close()
	r.awaitNetwork("Eve asks to join")
	r.look("dots-knock")
	r.click("Decline")
	guest := dotsnet.Join(address, "Bob", func(dotsnet.Event) {})
	defer guest.Close()
	r.awaitNetwork("Bob asks to join")
	r.click("Accept")
	r.awaitNetwork("Ann's turn")
	r.clickLines("h0,0")
	r.awaitNetwork("Bob's turn")
	guest.AskRestart()
	r.awaitNetwork("Bob asks to restart")
	r.look("dots-restart")
	r.click("Accept")
	for len(r.dots().History()) > 0 {
		r.turn()
	}
	guest.Close()
	r.awaitNetwork("The connection is closed")
	r.look("dots-closed")
}

func TestTheLobbyListsAllThatItFinds(t *testing.T) {
	searching := make(chan func([]dotsnet.Found, error), 1)
	r := start(t, func(o *launch.Options) {
		o.Browse = func(_ context.Context, notify func([]dotsnet.Found, error)) { searching <- notify }
	})
	r.click("Dots", "Host a game")
	r.look("dots-host")
	r.click("Back", "Join a game")
	notify := <-searching
	notify(nil, network.ErrNoNetwork)
	r.awaitNetwork("not on a network")
	r.look("dots-lobby-offline")

	var games []dotsnet.Found
	for i := range 7 {
		games = append(games, dotsnet.Found{Name: "Ann", Address: fmt.Sprint("127.0.0.1:700", i), Board: dots.Board{Rows: 5, Cols: 5}})
	}
	notify(games, nil)
	r.awaitNetwork("127.0.0.1:7003")
	r.expectNo("not on a network")
	r.look("dots-lobby")
	r.key(sdl.SCANCODE_DOWN, sdl.SCANCODE_RIGHT)
	r.expect("Page 2 of 2", "127.0.0.1:7006")

	notify(games[:1], nil)
	r.awaitNetwork("127.0.0.1:7000")
	r.expectNo("Page")
}

func TestOnlyAPersonsLineReplacesASavedGame(t *testing.T) {
	r := start(t, playingDots(3, 3, nil))
	r.clickLines("h0,0", "h0,1")
	r.close()
	r = start(t, playingDots(3, 3, nil, match.Easy, match.Human), func(o *launch.Options) { o.Home = r.options.Home })
	r.await("Player 2's turn")
	if r.click("Saved game"); len(r.dots().History()) != 2 {
		t.Errorf("the saved game came back with %v", r.dots().History())
	}
}
