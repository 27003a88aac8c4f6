//go:build linux

package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A player who has a name is not asked for one, so a score is saved at once.
const namedPlayer = "version = 1\nname = \"Ada\"\n"

func TestDamagedSettingsAreReportedAndKept(t *testing.T) {
	const damaged = "theme = \"blue\"\nspeed = = 3\n"
	g := newGame(t)
	writeFile(t, g.files.SettingsFile(), damaged)
	g.launch("--scale=1", stillBoard)
	g.awaitMessage("config.toml:2")
	expectFile(t, g.files.SettingsFile(), damaged)

	g.press("m") // a change, for which the file must make way
	g.await(func() error { return g.hasSaved("mute = true") })
	g.quit()
	expectFile(t, g.files.SettingsFile()+".damaged", damaged)
}

func TestAWrongControlIsReportedWithItsFileAndLine(t *testing.T) {
	begin(t)
	for line, want := range map[string]string{
		`keys = {paws = ["Tab"]}`:               `keys: unknown action "paws"`,
		`keys = {pause = ["Tabb"]}`:             `keys: pause: "Tabb" is not a key`,
		`keys = {pause = ["Z", "X", "C", "V"]}`: `keys: pause: an action has at most 3 keys`,
		`keys = {pause = ["R"]}`:                `keys: R is bound to both Pause and Reverse`,
		`buttons = {reverse = "nope"}`:          `buttons: reverse: "nope" is not a button`,
	} {
		home := newHome(t)
		trial, own := filepath.Join(home.Dir, "trial.toml"), filepath.Join(home.Config(), "snakepit", "config.toml")
		writeFile(t, trial, "mute = true\n"+line+"\n")
		writeFile(t, own, line+"\n")
		doctor := home.Command(binary, "doctor")
		doctor.Env = append(doctor.Env, "SNAKEPIT_SYSTEM_CONFIG="+trial)
		out, err := doctor.Output()
		if err == nil || !strings.Contains(string(out), trial+":2: "+want) || !strings.Contains(string(out), own+":1: "+want) {
			t.Errorf("doctor did not fail with %s for both files (%v):\n%s", want, err, out)
		}
	}
}

func TestADamagedScoreIsReportedAndKept(t *testing.T) {
	const damaged = `{"format":"snakepit-replay","vers`
	g := newGame(t)
	path := filepath.Join(g.files.ScoresDir(), "cut-short.replay")
	writeFile(t, path, damaged)
	writeFile(t, g.files.SettingsFile(), namedPlayer)

	m := g.playAndScore()
	g.awaitMessage("cut-short.replay", "left out")
	g.quit()
	expectFile(t, path, damaged)
	want := fmt.Sprintf(`"name":"Ada","score":%d,`, m.Standing().Score)
	if scores := g.output("scores", "--json"); !strings.Contains(scores, want) {
		t.Errorf("the scores are %q, want one with %s", scores, want)
	}
}

func TestInAReadOnlyHomePlayGoesOn(t *testing.T) {
	g := newGame(t)
	writeFile(t, g.files.SettingsFile(), namedPlayer)
	must(t, g.home.MakeReadOnly())
	g.avoidRoot() // permissions do not bind it

	g.playAndScore()
	g.awaitMessage("score", "permission denied")
	g.press("m")
	g.awaitMessage("config.toml", "permission denied")
	g.see(picture.showsLoss)
	g.quit()
	expectFile(t, g.files.SettingsFile(), namedPlayer)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	if string(text) != want {
		t.Errorf("%s holds %q, want %q", path, text, want)
	}
}
