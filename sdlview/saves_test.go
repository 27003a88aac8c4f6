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
	r.expect("Saved games", strconv.Itoa(far))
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
	r.choose(r.keyboard(), "Resume")
	r.expectWaiting("Alley", score)

	r = r.nextDay()
	r.await("Back to Snake Pit: Arcade")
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
