package sdlview

import (
	"fmt"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/snakegame/snakebot"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
	"snakepit/rules/snake"
	"snakepit/sdlview/internal/input"
)

func human() []match.Player { return []match.Player{match.Human} }

func classicSnake() match.Setup { return settings.Defaults().ClassicSnake(human()) }

func (r *rig) snake() *snake.Game { return r.match().Game.(*snake.Game) }

// step lets time go by until the game has stepped or stopped.
func (r *rig) step() {
	m := r.match()
	for before, waited := m.Standing(), 0; m.Standing() == before && !before.Over() && waited < 1000; waited++ {
		r.pass(20 * time.Millisecond)
	}
}

// playWell presses what a computer player advises, until told to stop.
func (r *rig) playWell(press hands, until func() bool) {
	game := r.snake()
	advisor := snakebot.New(game, 0)
	for !game.Standing().Over() && !until() {
		steps := game.Standing().Steps
		if game.Phase() == snake.Running {
			if d := advisor.Heading(); d != game.Players()[0].Heading() {
				press(input.Action(d))
			}
		}
		if game.Standing().Steps == steps {
			r.step()
		}
	}
}

func never() bool { return false }

func TestClassicIsLostWonScoredAndRestarted(t *testing.T) {
	withEachDevice(t, func(t *testing.T, r *rig, press hands) {
		r.look("title")
		r.choose(press, "Snake Pit")
		r.look("snake-menu")
		r.choose(press, "Classic")
		r.look("snake-classic-ready")
		// Three apples, from the wheel: it starts on OK, just before the digits.
		press(up, up, up, up, confirm, right, right, right, right, confirm)
		r.look("wheel")
		press(pause)
		if r.st.Needs.Typing && r.shows("Done") { // on a keyboard, Pause is a letter
			press(back)
		}
		press(down, down, down, down, confirm)
		r.await("You lose")
		r.expect("Game Over", "Final Score: 0")

		r.pass(time.Second)
		press(confirm)
		r.expectNo("Game Over")
		r.playWell(press, never)
		r.expect("Game Over", "You win!", "Final Score: 300")
		r.await("Your name?")
		r.look("snake-classic-won")
		press(right, confirm, right, confirm, left, left, confirm)
		r.settle()
		firstTwo := match.FirstCharacters(r.st.T("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), 2)
		tables, problems := records.LoadScores(r.options.Home)
		if rows := tables[r.match().Setup.Table()]; len(problems) > 0 || len(rows) != 1 || rows[0].Name != firstTwo || rows[0].Points != 300 {
			t.Fatalf("the stored scores are %+v, with problems %v", tables, problems)
		}

		press(confirm)
		if r.match().Standing().Over() {
			t.Fatal("Start did not begin another game")
		}
		press(pause, up, confirm, back, back)
		r.choose(press, "High scores")
		r.expect("3 apples", firstTwo, "300")
		r.look("scores")
		press(confirm)
		r.expect("Choose a table", firstTwo, "300")
		r.look("score-leaders")
		press(back)
		press(down, confirm)
		r.await("x1")
		r.look("replay")
		r.await("Final Score: 300")
	})
}

func TestTheMouseWorksTheMenusAndTheConsole(t *testing.T) {
	r := start(t)
	r.click("How to play")
	for page := 1; !r.shows("Eat in a chain") || page == 1; page++ {
		r.look(fmt.Sprint("help-", page))
		r.click("Next")
	}
	r.click("ESC Back", "Settings")
	r.look("settings")
	r.click("Theme", "Back", "Snake Pit", "Classic", "Snake speed:", "Number of apples:")
	r.write("lots")
	r.click("Start")
	r.expect("using 10")
	if setup := r.match().Setup.Options.(snakegame.Classic); setup.Speed != 6 || setup.Apples != 10 || r.st.Needs.Typing {
		t.Errorf("the game began with %+v, typing: %v", setup, r.st.Needs.Typing)
	}
	first := r.match()
	if r.click("Start"); r.match() != first {
		t.Error("Start worked during a game")
	}
	r.click("Pause")
	r.expect("Paused")
	r.look("paused")
	r.click("Quit game", "Menu", "Back", "Quit")
	r.settle()
	saved, _ := settings.Load(r.options.Home, settings.Defaults(), CheckControls)
	if r.st.Top() != nil || saved.Speed != 6 || saved.Theme != settings.BlueTheme || saved.Mute {
		t.Errorf("on top: %T; saved: %+v", r.st.Top(), saved)
	}
}

func TestClassicStepsOnEachFreshPressButBackwards(t *testing.T) {
	r := start(t, playing(classicSnake()), seeded(1))
	r.pass(100 * time.Millisecond)
	r.key(sdl.SCANCODE_RIGHT, sdl.SCANCODE_LEFT, sdl.SCANCODE_F5, sdl.SCANCODE_I, sdl.SCANCODE_A)
	push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, Repeat: 1, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_UP}})
	r.pass(159 * time.Millisecond)
	if head := r.snake().Players()[0].Body().Head().Cell; head != (rules.Cell{Row: 14, Col: 4}) {
		t.Errorf("the head is at %v", head)
	}
	if r.pass(time.Millisecond); r.match().Standing().Steps != 4 {
		t.Errorf("the interval did not restart: %d steps", r.match().Standing().Steps)
	}
}

func TestAResultIgnoresItsFirstSecond(t *testing.T) {
	setup := classicSnake()
	setup.Options = snakegame.Classic{Speed: 5, Growth: 2, Apples: 870}
	r := start(t, playing(setup))
	for !r.shows("Game Over") {
		r.key(sdl.SCANCODE_W)
	}
	r.settle() // the name is asked for once the score is on the disk
	r.pass(900 * time.Millisecond)
	r.key(sdl.SCANCODE_RETURN, sdl.SCANCODE_ESCAPE, sdl.SCANCODE_SPACE)
	r.write("wasd")
	r.pass(200 * time.Millisecond)
	r.expect("You lose", "Your name?")
	r.expectNo("wasd")

	// Leaving in the middle of the name keeps the score.
	r.write("Ольга")
	r.close()
	tables, _ := records.LoadScores(r.options.Home)
	if rows := tables[setup.Table()]; len(rows) != 1 || rows[0].Name != "Ольга" {
		t.Errorf("the stored scores are %+v", tables)
	}
}

func TestTheStickSteers(t *testing.T) {
	r := start(t, playing(classicSnake()))
	pad := r.plug(virtualpad.Gamepad)
	pad.tilt(0, -30000)
	pad.tilt(0, -14000) // inside the dead zone's outer edge, but not let go
	pad.tilt(0, -30000)
	if steps, heading := r.match().Standing().Steps, r.snake().Players()[0].Heading(); steps != 1 || heading != rules.North {
		t.Errorf("%d steps, heading %v", steps, heading)
	}
}
