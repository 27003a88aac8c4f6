package sdlview

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
)

func TestEverySavedRunIsOnOffer(t *testing.T) {
	r := start(t, playing(mainRun(t, lane, alley)))
	r.clearLane(r.keyboard())
	far := r.match().Standing().Score

	r = r.nextDay(playing(mainRun(t, alley, lane)))
	r.keyboard()(right)
	r.until("a bite", func() bool { return r.arcade().Eaten() == 1 })

	r = r.nextDay()
	press := r.plug(virtualpad.Gamepad).press
	r.openGrid(press, "Resume")
	r.expect("2 saved runs")
	press(confirm)
	r.expect("Saved games", "Level 1: Alley", "Level 2: Alley", strconv.Itoa(far)+" points, 3 ", "3 lives")
	r.look("saved-games")
	press(right, confirm) // the newest is first
	r.choose(press, "Delete it")
	press(confirm)
	r.expectWaiting("Alley", far)

	r = r.nextDay()
	r.openGrid(r.keyboard(), "Resume")
	r.expectNo("saved runs")
}

func TestAPacksSaveIsOfferedOnlyUnderThatPack(t *testing.T) {
	pack := playing(smallRun(t, snakegame.ID, lane, alley))
	r := start(t, pack)
	r.clearLane(r.keyboard())
	score := r.match().Standing().Score

	r = r.nextDay()
	r.openGrid(r.keyboard(), "1")

	r = r.nextDay(pack)
	r.await("You have a saved run here.")
	r.expect("Level 2: Alley", "3 lives")
	r.look("saved-run-here")
	r.choose(r.keyboard(), "Resume")
	r.expectWaiting("Alley", score)

	r = r.nextDay()
	r.await("Back to Snake Pit: " + smallRun(t, snakegame.ID, lane, alley).Pack())
	r.keyboard()(confirm)
	r.await("Alley")
	r.expectWaiting("Alley", score)
}

func TestAnAssistedClearMovesTheGridOn(t *testing.T) {
	first := arcadegame.MainPack(snakegame.ID).From(1)
	recording := recordingOf(t, first.Alone())
	r := start(t, playing(match.Solo(first, match.Human)), seeded(recording.Setup.Seed), func(o *launch.Options) { o.Settings.SlowAssist = true })
	r.pass(time.Second)
	r.playAllButTheLastBeat(recording)
	r.keyboard()(confirm)
	r.awaitTally()
	r.expect("The medal counts")

	r = r.nextDay()
	press := r.keyboard()
	r.openGrid(press, "Resume")
	r.focus(press, "1")
	r.expect("This medal was assisted.")
	r.expectNo("Best ")
	r.look("grid-assisted")
}

func TestContinueIgnoresWhatWasOnlyOpened(t *testing.T) {
	r := start(t)
	r.click("Dots", "Classic", "START")
	r.key(sdl.SCANCODE_RETURN)

	r = r.nextDay()
	r.click("Spampede", "Classic")
	r = r.nextDay()
	r.await("Back to Dots: Classic")
}

func TestAContestThatHasClosedSaysSo(t *testing.T) {
	now := time.Now()
	r := start(t, withContests(t, "", 0, classicWeek), func(o *launch.Options) {
		o.Now = func() time.Time { return now }
		o.Play = new(o.Machine.Contests[0].Setup())
	})
	press := r.keyboard()
	r.expectNo("has ended")
	now = now.AddDate(0, 0, 3)
	press(pause)
	r.choose(press, "Restart")
	r.expect("Old school has ended", "Does not rank")
}

func TestADeletedGameOfDotsIsNoLongerOnOffer(t *testing.T) {
	r := start(t, playingDots(3, 3, nil))
	r.clickLines("h0,0")
	r = r.nextDay(playingDots(3, 3, nil))
	r.clickLines("h0,0", "h0,1")

	r = r.nextDay(playingDots(3, 3, nil))
	r.await("Saved game")
	r.click("Saved game")
	for range 2 {
		r.keyboard()(right, confirm)
		r.choose(r.keyboard(), "Delete it")
	}
	r.settle()
	r.expect("Undo")
	r.expectNo("Saved game")
}

func TestTheGridPassesOverASaveOfAnotherMode(t *testing.T) {
	r := start(t)
	m, err := match.New(settings.Defaults().ClassicSnake([]match.Player{match.Human}))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(r.options.Home.Data, "saves", "snake-classic.replay")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := records.WriteReplay(path, replay.Of(m, "", time.Now())); err != nil {
		t.Fatal(err)
	}
	r.openGrid(r.keyboard(), "1")
}

func TestContinueOpensTheGridOfAPackWithNoSave(t *testing.T) {
	for pack, want := range map[string]string{"Homework": "1. Lane", "Set work": "1. Alley", "Gone": "My levels"} {
		r := start(t, withPacks(t))
		putFile(t, filepath.Join(r.options.Home.Data, "last-played.json"), `{"game":"snake","entry":"arcade","pack":"`+pack+`"}`)
		r = r.nextDay(withPacks(t))
		r.await("Back to Snake Pit: " + pack)
		r.keyboard()(confirm)
		r.await(want)
		r.settle()
		r.expect(want, "Select")
		r.close()
	}
}

func TestAContestsSaveIsShownThereAndNotContinued(t *testing.T) {
	contest := withContests(t, "", 0, packWeek)
	r := start(t, contest, func(o *launch.Options) { o.Play = new(o.Machine.Contests[0].Setup()) })
	r.clearLane(r.keyboard())
	pack := r.match().Setup.Pack()
	putFile(t, filepath.Join(r.options.Home.Data, "last-played.json"), `{"game":"snake","entry":"arcade","pack":"`+pack+`"}`)

	r = r.nextDay(contest)
	press := r.keyboard()
	r.await("Continue")
	r.pick(press, "Continue")
	r.settle()
	r.expect("My levels")
	press(back)
	r.choose(press, "Contest")
	r.await("You have a saved run.")
	r.look("contest-saved")
}

func TestTheContestScreenWakesAtMidnight(t *testing.T) {
	year, month, day := time.Now().Date()
	now := time.Date(year, month, day, 23, 59, 58, 0, time.Local)
	r := start(t, withContests(t, "", -2, weekOne), func(o *launch.Options) { o.Now = func() time.Time { return now } })
	r.pick(r.keyboard(), "Contest")
	r.pass(time.Second)
	r.expect("It ends today.")
	if wait := r.st.Needs.WakeAt - r.st.Now; wait > 2*time.Second {
		t.Errorf("two seconds before midnight, it sleeps for %v", wait)
	}
	now = now.Add(2 * time.Second)
	r.pass(2 * time.Second)
	r.expect("Week 1 has ended.")
}

func TestASingleSavedRunCanBeDeleted(t *testing.T) {
	r := start(t, playing(mainRun(t, lane, alley)))
	r.clearLane(r.keyboard())

	r = r.nextDay()
	press := r.keyboard()
	r.openGrid(press, "Resume")
	r.expect("Level 2: Alley", "3 lives")
	r.look("grid-one-save")
	r.choose(press, "Delete saved run")
	r.expect("Delete this saved game?")
	r.pick(press, "Delete it")
	r.expectNo("Delete saved run")
	r = r.nextDay()
	r.openGrid(r.keyboard(), "1")
}

func TestSavedGamesOfDotsAreToldApartAndPaged(t *testing.T) {
	r := start(t)
	for cols := 2; cols <= 8; cols++ {
		r = r.nextDay(playingDots(3, cols, nil))
		r.clickLines("h0,0")
	}
	r = r.nextDay()
	r.click("Dots", "Classic")
	r.await("You have 7 saved games.")
	r.clickItems("Saved game")
	r.expect("Player 1, Player 2", "3 by 3, 1 of 24 lines drawn", "Page 1 of 2")
	r.look("saved-dots")
	r.scroll(-1)
	r.expect("Page 2 of 2")
}

func TestASingleSavedGameOfDotsCanBeDeleted(t *testing.T) {
	r := start(t, playingDots(3, 3, nil))
	r.clickLines("h0,0")

	r = r.nextDay()
	r.click("Dots", "Classic")
	r.await("You have a saved game.")
	r.look("dots-one-save")
	r.clickItems("Delete")
	r.expect("3 by 3, 1 of 24 lines drawn")
	r.look("dots-delete-save")
	r.clickItems("Delete it")
	r.settle()
	r.expectNo("Saved game")
}

func TestAResumedRunsMarkerFollowsTheHeadThroughAStep(t *testing.T) {
	markerAfter := func(beats int) (cell rules.Cell, x int) {
		r := start(t, playing(mainRun(t, alley, lane)))
		for r.arcade().Eaten() == 0 || beats > 0 {
			beats -= r.arcade().Eaten()
			if err := r.match().Apply(match.Tick, r.match().Elapsed()); err != nil {
				t.Fatal(err)
			}
		}
		r = r.nextDay()
		defer r.close()
		r.openGrid(r.keyboard(), "Resume")
		r.pick(r.keyboard(), "Resume")
		r.pass(time.Second)
		r.look("resumed-after-" + strconv.Itoa(r.arcade().Tally().Beats))
		return r.arcade().Body().At(0).Cell, r.find("▶").X
	}
	cell, early := markerAfter(0)
	sameCell, late := markerAfter(1)
	if cell != sameCell || early >= late {
		t.Errorf("the marker is at %d on the way into %v, and a beat later at %d in %v", early, cell, late, sameCell)
	}
}

func TestAnAssistedTallyKeepsClearOfItsEdges(t *testing.T) {
	r := start(t, playing(mainRun(t, lane, lane, alley)), seeded(1))
	press := r.keyboard()
	r.clearLane(press)
	r.choose(press, "Next level")
	r.clearLane(press)
	r.await("The medal counts")
	r.look("tally-assisted")
	r.expect("Run: ")
	buttons := r.st.Needs.Menu.Items
	if verdict := r.find("not the score."); verdict.X < buttons[0].X || verdict.Right() > buttons[len(buttons)-1].Right() {
		t.Errorf("the verdict at %v is wider than the row of buttons", verdict)
	}
}
