package sdlview

import (
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/input"
)

// Going straight on clears each of these levels, and going up crashes.
const (
	lane = `name: Lane
interval: 200
growth: 1
food: 0

####################
#..................#
#..................#
#...>..@.@.......@.#
#..................#
####################
`
	alley = `name: Alley
interval: 180
growth: 1
food: 0

################
#..............#
#..............#
#...>.@.@.@..@.#
#..............#
################
`
)

// campaign is a person's run of a game's own levels.
func campaign(game match.GameID, from int) match.Setup {
	return match.Solo(arcadegame.MainPack(game).From(from), match.Human)
}

// smallRun is a person's run of a test's levels.
func smallRun(t testing.TB, game match.GameID, texts ...string) match.Setup {
	run := arcadegame.Campaign{Game: game, Pack: "small", Level: 1}
	for _, text := range texts {
		level, err := levels.Parse("small.txt", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		run.Levels = append(run.Levels, level)
	}
	return match.Solo(run, match.Human)
}

// onEachDevice is withEachDevice for an arcade that opens on a game.
func onEachDevice(t *testing.T, setup match.Setup, test func(*testing.T, *rig, hands)) {
	t.Run("keyboard", func(t *testing.T) {
		r := start(t, playing(setup))
		test(t, r, r.keyboard())
	})
	t.Run("gamepad", func(t *testing.T) {
		r := start(t, playing(setup))
		test(t, r, r.plug(virtualpad.Gamepad).press)
	})
}

func (r *rig) arcade() *arcade.Game { return r.match().Game.(*arcade.Game) }

// until lets time go by until something is so.
func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for end := r.now + time.Minute; !done(); r.pass(50 * time.Millisecond) {
		if r.now > end {
			r.t.Fatalf("waited in vain for %s, and the screen reads: %s", what, r.text())
		}
	}
}

// clearLane goes straight on until the tally takes input.
func (r *rig) clearLane(press hands) {
	r.t.Helper()
	press(right)
	r.awaitTally()
}

func (r *rig) awaitTally() {
	r.t.Helper()
	r.until("the tally", func() bool { return r.shows("Level clear!") })
	r.pass(1500 * time.Millisecond)
	r.settle()
}

func (r *rig) loseEveryLife(press hands, way input.Action) {
	r.t.Helper()
	r.until("Game Over", func() bool {
		press(way)
		return r.match().Standing().Over()
	})
	r.await("Game Over")
}

// passResult waits out a result's guard, and takes the name that it offers.
func (r *rig) passResult(press hands) {
	r.settle()
	if r.pass(2 * time.Second); r.shows("Your name?") {
		press(confirm)
	}
}

// expectWaiting checks that a level is at its start, and stays there.
func (r *rig) expectWaiting(level string, score int) {
	r.t.Helper()
	r.pass(2 * time.Second)
	if g := r.arcade(); g.Level().Name != level || g.Tally().Beats != 0 || g.Standing().Score != score {
		r.t.Fatalf("%s is at beat %d with a score of %d; want %s waiting with %d", g.Level().Name, g.Tally().Beats, g.Standing().Score, level, score)
	}
	r.expect(level)
}

func TestABoardWaitsForSteering(t *testing.T) {
	for _, game := range []match.GameID{snakegame.ID, spampedegame.ID} {
		onEachDevice(t, smallRun(t, game, lane), func(t *testing.T, r *rig, press hands) {
			press(left) // backwards
			r.expectWaiting("Lane", 0)
			r.settle() // the tables
			r.expect("Steer to start.", "AIM FOR", "SILVER")
			r.look("waiting-" + string(game))
			press(up)
			if r.pass(50 * time.Millisecond); r.arcade().Body().At(0).Cell != (rules.Cell{Row: 2, Col: 4}) {
				t.Errorf("the head is at %v", r.arcade().Body().At(0).Cell)
			}
		})
	}
}

func TestArcadeQueuesTurnsAndAPauseEmptiesTheQueue(t *testing.T) {
	r := start(t, playing(smallRun(t, snakegame.ID, lane)))
	r.keyboard()(right)
	r.step()
	var headings []rules.Dir
	note := func() {
		r.step()
		headings = append(headings, r.arcade().Heading())
	}
	r.keyboard()(up, left)
	note()
	note()
	r.keyboard()(up, pause, pause)
	note()
	if want := []rules.Dir{rules.North, rules.West, rules.West}; !slices.Equal(headings, want) {
		t.Errorf("the snake went %v, not %v", headings, want)
	}
}

func (r *rig) setKey(key sdl.Scancode, held bool) {
	event := sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: sdl.Keysym{Scancode: key}}
	if held {
		event.Type, event.State = sdl.KEYDOWN, sdl.PRESSED
	}
	push(event)
	r.turn()
}

func TestAHeldDashDoublesThePace(t *testing.T) {
	for _, button := range []string{"Space", "Left Shift", "Right Shift", "pad"} {
		t.Run(button, func(t *testing.T) {
			r := start(t, playing(smallRun(t, snakegame.ID, lane)))
			pad := r.plug(virtualpad.Gamepad)
			stepsWith := func(held bool) int {
				if button == "pad" {
					pad.do(func() { pad.Button(sdl.CONTROLLER_BUTTON_A, held) })
				} else {
					r.setKey(sdl.GetScancodeFromName(button), held)
				}
				r.pass(250 * time.Millisecond) // a change counts from the next step
				before := r.match().Standing().Steps
				r.pass(400 * time.Millisecond)
				return r.match().Standing().Steps - before
			}
			pad.press(right)
			if held, released := stepsWith(true), stepsWith(false); held != 4 || released != 2 {
				t.Errorf("%d steps while held, and %d after", held, released)
			}
		})
	}
}

func TestTheTallyGoesOnOrRetries(t *testing.T) {
	onEachDevice(t, smallRun(t, snakegame.ID, lane, alley), func(_ *testing.T, r *rig, press hands) {
		r.clearLane(press)
		r.expect("Best chain", "No crash", "Total")
		r.look("tally")
		r.choose(press, "Retry")
		r.expectWaiting("Lane", 0)
		r.clearLane(press)
		r.expect("Your best is")
		press(input.Undo)
		r.expectWaiting("Lane", 0)
		r.clearLane(press)
		score := r.match().Standing().Score
		r.choose(press, "Next level")
		r.expectWaiting("Alley", score)
		r.clearLane(press)
		r.expect("Run: ")
		r.choose(press, "Finish")
		r.await("Victory!")
		r.passResult(press)
		r.expect("High score #1")
		r.choose(press, "Play again")
		r.expectWaiting("Lane", 0)
	})
}

func TestRestartAndContinueKeepTheLevel(t *testing.T) {
	onEachDevice(t, smallRun(t, snakegame.ID, lane, alley), func(t *testing.T, r *rig, press hands) {
		r.clearLane(press)
		score := r.match().Standing().Score
		press(confirm)
		r.expectWaiting("Alley", score)
		for _, restart := range []func(){func() { press(input.Undo) }, func() { press(pause); r.choose(press, "Restart") }} {
			press(right)
			r.until("a bite", func() bool { return r.match().Standing().Score > score })
			restart()
			r.expectWaiting("Alley", score)
		}
		r.loseEveryLife(press, up)
		r.passResult(press)
		r.look("game-over")
		r.choose(press, "Continue")
		if r.expectWaiting("Alley", 0); r.arcade().Lives() != arcade.StartingLives {
			t.Errorf("it went on with %d lives", r.arcade().Lives())
		}
	})
}

func TestEndlessEndsAtAWallUnlessItWraps(t *testing.T) {
	withEachDevice(t, func(_ *testing.T, r *rig, press hands) {
		r.choose(press, "Snake Pit", "Endless")
		r.look("endless")
		r.loseEveryLife(press, right)
		steps := r.match().Standing().Steps
		r.passResult(press)
		r.look("endless-over")
		r.choose(press, "Menu", "Endless wrap")
		press(right)
		r.until("the far side", func() bool { return r.match().Standing().Steps > steps+2 })
	})
}

func TestDailyOutlastsCrashesAndEndsOnTime(t *testing.T) {
	withEachDevice(t, func(_ *testing.T, r *rig, press hands) {
		r.choose(press, "Snake Pit", "Daily")
		press(confirm)
		r.expect("3:00")
		r.expectNo("PRACTICE")
		r.look("daily")
		r.close()
	})
	onEachDevice(t, match.Solo(arcadegame.Daily{Day: 20260101}, match.Human), func(t *testing.T, r *rig, press hands) {
		for end := r.now + 5*time.Minute; !r.match().Standing().Over() && r.now < end; r.pass(400 * time.Millisecond) {
			press(up, left, down)
		}
		if g := r.arcade(); !g.Standing().Over() || g.TimeLeft() > 0 || g.Tally().Crashes <= arcade.StartingLives {
			t.Fatalf("%d ms are left after %d crashes", g.TimeLeft(), g.Tally().Crashes)
		}
		r.passResult(press)
		r.look("daily-over")
		r.expectNo("HEADING FOR")
		r.choose(press, "Play again")
		r.expect("3:00")
	})
}

func TestSettingsThatGaveLeftShiftAwayStillLoad(t *testing.T) {
	r := start(t, playing(smallRun(t, snakegame.ID, lane)), func(o *launch.Options) {
		if err := store.WriteFile(o.Home.Config+"/config.toml", []byte("[keys]\npause = [\"Left Shift\", \"\", \"\"]\n")); err != nil {
			t.Fatal(err)
		}
		if o.Settings, o.Problems = settings.Load(o.Home, o.Settings, CheckControls); len(o.Problems) > 0 {
			t.Fatal(o.Problems)
		}
	})
	r.key(sdl.SCANCODE_RIGHT)
	r.setKey(sdl.SCANCODE_RSHIFT, true)
	r.until("a dash", r.arcade().Dashing)
	r.key(sdl.SCANCODE_LSHIFT)
	r.expect("Paused")
}
