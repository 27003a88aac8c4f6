//go:build unix

package sdlview

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/internal/store"
)

func onMachine(t *testing.T, config string) func(*launch.Options) {
	return func(o *launch.Options) {
		path := filepath.Join(t.TempDir(), "config.toml")
		if err := store.WriteFile(path, []byte(config)); err != nil {
			t.Fatal(err)
		}
		o.Machine, o.Problems = settings.LoadMachine(path, "", CheckControls)
		o.Machine.Enforce(&o.Settings)
	}
}

func TestLockedSettingsShowAsLockedAndStay(t *testing.T) {
	r := start(t, onMachine(t, "mute = true\nnetwork = false\ngames = ['dots', 'snake']\nlocked = ['mute', 'network', 'games']"))
	r.expectNo("Spampede")
	r.look("title-two-games")
	r.key(sdl.SCANCODE_M)
	r.expect("Locked on this machine: Mute")
	r.click("Dots")
	r.expectNo("Host a game")
	r.click("Back", "Settings", "Sound", "Mute")
	r.expect("On (locked)", "Also locked", "Network play", "Choice of games")
	if r.look("settings-locked"); !r.st.Settings.Mute {
		t.Error("the lock gave way")
	}
}

func TestAScoreMadeWhileTheFolderIsAwayIsPostedLater(t *testing.T) {
	onlyInEnglish(t)
	folder := filepath.Join(t.TempDir(), "scores")
	setup := classicSnake()
	setup.Options = snakegame.Classic{Speed: 5, Growth: 2, Apples: 870}
	r := start(t, onMachine(t, "shared_scores = '"+folder+"'"), playing(setup), func(o *launch.Options) { o.Settings.Name, o.Lab = "Ann", o.SharedFolder() })
	for !r.shows("Game Over") {
		r.key(sdl.SCANCODE_UP)
	}
	r.awaitNetwork("will be shared later")
	if err := errors.Join(os.Mkdir(folder, 0o777), os.Chmod(folder, os.ModeSticky|0o777)); err != nil {
		t.Fatal(err)
	}
	for tries := 0; ; tries++ {
		r.pass(time.Second)
		time.Sleep(time.Millisecond)
		if posted, _ := filepath.Glob(folder + "/*.replay"); len(posted) == 1 {
			break
		} else if tries > 10000 {
			t.Fatalf("the folder holds %v", posted)
		}
	}
	r.click("Menu", "Back", "High scores", "Whole lab")
	r.awaitNetwork("Ann")
	r.expect("1500")
	r.look("scores-lab")
}

// hungLab is a folder on a mount that does not answer until the channel closes.
type hungLab chan struct{}

func (h hungLab) Read(context.Context, func(records.Tables)) (records.Tables, error) {
	<-h
	return nil, os.ErrDeadlineExceeded
}

func (h hungLab) Post(context.Context, records.Tables) error {
	<-h
	return os.ErrDeadlineExceeded
}

func TestAFolderThatHangsHoldsUpNeitherTheGameNorItsOwnFiles(t *testing.T) {
	lab := make(hungLab)
	defer close(lab)
	r := start(t, func(o *launch.Options) { o.Lab, o.Settings.Name, o.Settings.Apples = lab, "Ann", 870 })
	r.click("High scores", "Whole lab")
	r.expect("Checking the lab's scores")
	r.click("Back", "Snake Pit", "Classic", "Start")
	for !r.shows("Game Over") {
		r.key(sdl.SCANCODE_UP)
	}
	r.close()
	if tables, _ := records.LoadScores(r.options.Home); len(tables) != 1 {
		t.Errorf("the player's own tables are %v", tables)
	}
}

func TestARunAtAContestReachesItsTable(t *testing.T) {
	folder := t.TempDir()
	if err := os.Chmod(folder, os.ModeSticky|0o777); err != nil {
		t.Fatal(err)
	}
	r := start(t, withContests(t, "shared_scores = '"+folder+"'", 0, weekOne), func(o *launch.Options) { o.Lab = o.SharedFolder() })
	press := r.keyboard()
	r.pick(press, "Contest")
	r.awaitNetwork("Be the first")
	r.pick(press, "Play")
	r.wantContest(0)
	r.clearLane(press)
	r.pick(press, "Finish")
	r.await("Your name?")
	r.write("Ann")
	r.key(sdl.SCANCODE_RETURN)
	r.pick(press, "Play again")
	r.wantContest(0)
	press(pause)
	r.pick(press, "Quit game")
	for waited := 0; !r.shows("Ann") && waited < 5000; waited++ {
		r.pass(time.Second)
		time.Sleep(time.Millisecond)
	}
	r.expect("Week 1", "Ann", "You are #1 of 1")
}
