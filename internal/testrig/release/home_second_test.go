package release

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/cli"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/levels"
)

const machineFile = "lab/machine.toml"

// secondMachine moves the test into a copy of the second release's fixtures, whose home is now this user's.
func secondMachine(t *testing.T) store.Home {
	root := t.TempDir()
	if err := os.CopyFS(root, os.DirFS(second)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(root)
	for _, path := range []string{machineFile, "home/data/snakepit/posted.json", "printed.jsonl"} {
		text := strings.ReplaceAll(textOf(t, path), "/ROOT", root)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// The lab passes over a file that others can write, as some umasks allow.
	for _, path := range filesLike(t, "lab/scores/*") {
		if err := os.Chmod(path, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return useHome(t, filepath.Join(root, "home"))
}

func filesLike(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("there is no %s (%v)", pattern, err)
	}
	return paths
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// keeps reports whether some JSON has all that an older one had. An object may have gained fields.
func keeps(now, old any) bool {
	switch old := old.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for name, value := range old {
			if !keeps(object[name], value) {
				return false
			}
		}
		return true
	case []any:
		list, _ := now.([]any)
		return slices.EqualFunc(list, old, keeps)
	}
	return now == old
}

// The commands are scores, for the home and for the lab, and verify, for each game, save and posted run.
func TestCommandsPrintWhatTheSecondReleasePrinted(t *testing.T) {
	secondMachine(t)
	type command struct {
		Args    []string
		Objects []any
	}
	for _, line := range linesOf(t, "printed.jsonl") {
		want := decode[command](t, line)
		var stdout, stderr strings.Builder
		status := cli.Main(want.Args, cli.World{Stdout: &stdout, Stderr: &stderr, MachineFile: machineFile})
		var got []any
		for line := range strings.Lines(stdout.String()) {
			got = append(got, decode[any](t, line))
		}
		if status != 0 || stderr.Len() > 0 || !keeps(got, want.Objects) {
			t.Errorf("%q exits %d and prints\n%s%swant %v", want.Args, status, &stdout, &stderr, want.Objects)
		}
	}
}

func TestTheSecondReleasesSettingsOpenWhole(t *testing.T) {
	loaded, problems := settings.Load(secondMachine(t), settings.Defaults(), nil)
	if len(problems) > 0 {
		t.Error(problems)
	}
	got := map[string]string{}
	for field, value := range reflect.ValueOf(loaded).Fields() {
		got[field.Tag.Get("toml")] = fmt.Sprint(value)
	}
	for key, want := range decode[map[string]string](t, textOf(t, "home/settings.json")) {
		if got[key] != want {
			t.Errorf("%s is %s, not %s", key, got[key], want)
		}
	}
}

func TestTheSecondReleasesMachineFileOpensWhole(t *testing.T) {
	secondMachine(t)
	m, problems := settings.LoadMachine(machineFile, "", nil)
	got := fmt.Sprintln(filepath.Base(m.Levels), m.Since, m.HiddenAccounts, len(m.Contests), m.Defaults.PartyRounds, m.Locked("network"))
	if want := "levels 2020-01-01 [mallory] 2 2 true\n"; got != want || len(problems) > 0 {
		t.Errorf("got %s (%v), want %s", got, problems, want)
	}
}

func TestTheSecondReleasesLevelsOpenWhole(t *testing.T) {
	secondMachine(t)
	own := "home/data/snakepit/levels/"
	for _, path := range slices.Concat(filesLike(t, own+"*.txt"), filesLike(t, own+"*/*.txt"), filesLike(t, "lab/levels/*")) {
		level, _, err := levels.Review(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := levels.Format(level); got != textOf(t, path) {
			t.Errorf("%s reads as\n%s", path, got)
		}
	}
}
