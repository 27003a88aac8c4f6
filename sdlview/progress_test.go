package sdlview

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
)

// recordingOf is a game that a computer won, as if a person called Ada had played it.
func recordingOf(t testing.TB, options match.Options) *replay.Replay {
	for _, player := range []match.Player{match.Hard, match.Medium} {
		m, err := match.New(match.Solo(options, player))
		if err == nil {
			err = runner.Simulate(context.Background(), m, 2000)
		}
		if err != nil {
			t.Fatal(err)
		}
		if m.Standing().Outcome == rules.Win {
			m.Setup.Players = human()
			return replay.Of(m, "Ada", time.Now())
		}
	}
	t.Fatal("no computer wins that game")
	return nil
}

// scored puts a recording among the home's scores.
func scored(t testing.TB, recording *replay.Replay) func(*launch.Options) {
	return func(o *launch.Options) {
		if err := records.WriteReplay(records.NewScorePath(o.Home, recording), recording); err != nil {
			t.Fatal(err)
		}
	}
}

// nextDay closes the arcade, and opens it again in the same home.
func (r *rig) nextDay(changes ...func(*launch.Options)) *rig {
	r.close()
	return start(r.t, append(changes, func(o *launch.Options) { o.Home = r.options.Home })...)
}

func (r *rig) openGrid(press hands, wantFocus string) {
	r.t.Helper()
	r.choose(press, "Snake Pit", "Arcade")
	r.settle()
	if r.turn(); !r.means(r.st.Needs.Menu.Focus.Label, wantFocus) {
		r.t.Fatalf("the grid opened at %q, not %q", r.st.Needs.Menu.Focus.Label, wantFocus)
	}
}

// mainRun is smallRun, as if its levels were the game's own.
func mainRun(t testing.TB, texts ...string) match.Setup {
	run := smallRun(t, snakegame.ID, texts...).Options.(arcadegame.Campaign)
	run.Pack = ""
	return match.Solo(run, match.Human)
}

func TestARunThatIsLeftIsResumed(t *testing.T) {
	r := start(t, playing(mainRun(t, lane, alley)))
	press := r.keyboard()
	press(right)
	r.until("two bites", func() bool { return r.arcade().Eaten() == 2 })
	press(pause)
	left := r.match().Standing()
	r.choose(press, "Quit game")

	r = r.nextDay()
	press = r.plug(virtualpad.Gamepad).press
	r.openGrid(press, "Resume")
	r.look("grid-resume")
	press(confirm)
	if r.pass(2 * time.Second); r.match().Standing() != left {
		t.Fatalf("left at %+v, and resumed at %+v", left, r.match().Standing())
	}
	r.clearLane(press)
	score := r.match().Standing().Score
	r.choose(press, "Menu")

	r = r.nextDay()
	press = r.keyboard()
	r.openGrid(press, "Resume")
	press(confirm)
	r.expectWaiting("Alley", score)
	r.clearLane(press)

	r = r.nextDay()
	r.openGrid(r.keyboard(), "1") // a finished run is not offered
}

func TestTheGridShowsProgressExceptInAKiosk(t *testing.T) {
	best := recordingOf(t, arcadegame.MainPack(snakegame.ID).From(2).Alone())
	r := start(t, scored(t, best))
	press := r.plug(virtualpad.Gamepad).press
	r.openGrid(press, "3")
	r.look("grid")
	if r.colorOn("2") == r.colorOn("4") {
		t.Error("level 2 shows no medal")
	}
	r.focus(press, "2")
	r.expect("Best ")
	r.expectNo("Originals")

	r = r.nextDay(playing(smallRun(t, snakegame.ID, lane, alley)))
	r.clearLane(r.keyboard()) // which saves the run
	r = r.nextDay(kiosk)
	r.openGrid(r.keyboard(), "1")
	if r.colorOn("2") != r.colorOn("4") || r.shows("Medals") {
		t.Error("a kiosk shows a medal")
	}
	r.choose(r.keyboard(), "2")
	r.settle()
	r.expect("AIM FOR")
	r.expectNo("Ada")
}

func TestTheGhostIsTheBestRunOrOneFromATable(t *testing.T) {
	setup := smallRun(t, snakegame.ID, lane)
	best := scored(t, recordingOf(t, setup.Options))
	race := func(r *rig, press hands) {
		r.t.Helper()
		r.settle()
		r.expect("Ada")
		press(right)
		r.until("the lag", func() bool { return r.shows("behind") }) // Ada dashed
		r.look("ghost")
	}
	r := start(t, best, playing(setup))
	race(r, r.keyboard())

	noGhost := func(o *launch.Options) { o.Settings.Ghost = false }
	r = r.nextDay(playing(setup), noGhost)
	r.settle()
	r.expectNo("Ada")
	r.close()

	r = start(t, best, noGhost)
	press := r.plug(virtualpad.Gamepad).press
	r.choose(press, "High scores")
	r.await("Ada")
	press(down, confirm)
	r.await("Race the ghost")
	r.look("race")
	r.choose(press, "Race the ghost")
	race(r, press)
}

// playAllButTheLastBeat puts a recording's commands straight into the live match, to save drawing them.
func (r *rig) playAllButTheLastBeat(recording *replay.Replay) {
	r.t.Helper()
	whole, err := recording.Rerun()
	if err != nil {
		r.t.Fatal(err)
	}
	var commands []match.Command
	for _, run := range whole.Log() {
		commands = append(commands, slices.Repeat([]match.Command{run.Command}, int(run.Count))...)
	}
	m := r.match()
	onMain(func() {
		for _, c := range commands[:len(commands)-1] {
			err = errors.Join(err, m.Apply(c, 0))
		}
	})
	if err != nil {
		r.t.Fatal(err)
	}
}

func TestTheLastLevelLeadsToTheEnding(t *testing.T) {
	for game, words := range map[match.GameID]string{snakegame.ID: "The Core is dark", spampedegame.ID: "The last tin is open"} {
		t.Run(string(game), func(t *testing.T) {
			pack := arcadegame.MainPack(game)
			recording := recordingOf(t, pack.From(len(pack.Levels)))
			r := start(t, seeded(recording.Setup.Seed))
			press := r.keyboard()
			if game == spampedegame.ID {
				press = r.plug(virtualpad.Gamepad).press
			}
			r.choose(press, games.Title(game), "Arcade", strconv.Itoa(len(pack.Levels)))
			r.pass(time.Second)
			r.playAllButTheLastBeat(recording)
			press(confirm)
			r.awaitTally()
			r.choose(press, "Finish")
			r.passResult(press)
			r.expect("Victory!", words)
			r.look("ending-" + string(game))
			r.choose(press, "Menu")
			r.expect("Choose a level")
		})
	}
}

func watching(recording *replay.Replay) func(*launch.Options) {
	return func(o *launch.Options) { o.Replay = recording }
}

func TestAReplaySeeksAndSteps(t *testing.T) {
	recording := recordingOf(t, arcadegame.MainPack(snakegame.ID).From(1).Alone())
	for _, device := range []string{"keyboard", "gamepad"} {
		r := start(t, watching(recording))
		press := r.keyboard()
		if device == "gamepad" {
			press = r.plug(virtualpad.Gamepad).press
		}
		r.pass(time.Second)
		press(right, right)
		r.expect("Ada", "0:06", "Seek")
		press(left, confirm)
		r.expect("0:03", "Step")
		r.look("replay-paused")
		beat := r.arcade().Tally().Beats
		press(right, right, right, left)
		if r.pass(time.Second); r.arcade().Tally().Beats != beat+2 {
			t.Errorf("%s: three steps on and one back went from beat %d to %d", device, beat, r.arcade().Tally().Beats)
		}
		press(confirm, up, up, up)
		r.expect("x8")
		r.await("Again")
		if r.match().Standing().Outcome != rules.Win {
			t.Errorf("%s: it ended at %+v", device, r.match().Standing())
		}
		press(confirm)
		r.expect("0:00")
		r.close()
	}
}

func TestFirstEditionReplaysStillPlay(t *testing.T) {
	for _, name := range []string{"snake-lost-lives", "spampede-lost-lives", "party-2", "classic-2", "spampede-classic-3", "dots-3"} {
		t.Run(name, func(t *testing.T) {
			recording, err := replay.Load("../internal/testrig/release/testdata/6b7c95d/games/" + name + ".replay")
			if err != nil {
				t.Fatal(err)
			}
			want, err := recording.Verify()
			if err != nil {
				t.Fatal(err)
			}
			r := start(t, watching(recording))
			r.pass(2 * time.Second)
			r.look("first-edition-" + name)
			for range 20 {
				r.keyboard()(right)
				r.pass(200 * time.Millisecond)
			}
			if r.expect("Again"); r.match().Standing() != want.Standing() {
				t.Errorf("it ended at %+v, not %+v", r.match().Standing(), want.Standing())
			}
		})
	}
}
