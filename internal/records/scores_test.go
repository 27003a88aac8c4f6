package records

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func homeWith(t *testing.T, text string) store.Home {
	t.Helper()
	h := store.Home{Config: t.TempDir(), Data: t.TempDir()}
	must(t, os.WriteFile(h.SettingsFile(), []byte(text), 0o600))
	return h
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func wantProblems(t *testing.T, problems []error, want ...string) {
	t.Helper()
	if len(problems) != len(want) {
		t.Fatalf("got %q, want %q", problems, want)
	}
	for i, problem := range problems {
		if !strings.Contains(fmt.Sprint(problem), want[i]) {
			t.Errorf("got %v, want %q", problem, want[i])
		}
	}
}

func wantSettings(t *testing.T, h store.Home, want settings.Settings, problems ...string) {
	t.Helper()
	got, found := settings.Load(h, settings.Defaults(), nil)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantProblems(t, found, problems...)
}

func atSpeed(speed int) settings.Settings {
	s := settings.Defaults()
	s.Speed = speed
	return s
}

// won records a person winning a game of one apple.
func won(t *testing.T, speed int) *replay.Replay {
	t.Helper()
	setup := atSpeed(speed).ClassicSnake([]match.Player{match.Computer})
	setup.Seed, setup.Options = uint64(speed), snakegame.Classic{Speed: speed, Growth: 2, Apples: 1}
	m, err := match.New(setup)
	must(t, err)
	must(t, runner.Simulate(t.Context(), m, runner.MaxSteps))
	m.Setup.Players = []match.Player{match.Human}
	return replay.Of(m, "Ann", time.Unix(0, 0))
}

func wantPoints(t *testing.T, h store.Home, want string, problems ...string) {
	t.Helper()
	tables, found := LoadScores(h)
	var points []int
	for _, name := range tables.Names() {
		for _, score := range tables[name] {
			points = append(points, score.Points)
		}
	}
	if fmt.Sprint(points) != want {
		t.Errorf("got scores %v, want %s", points, want)
	}
	wantProblems(t, found, problems...)
}

func TestAHomeThatCannotBeWrittenGivesErrors(t *testing.T) {
	// Permissions do not stop root, but a folder under a plain file does.
	file := homeWith(t, "").SettingsFile()
	h, r := store.Home{Config: filepath.Join(file, "config"), Data: filepath.Join(file, "data")}, won(t, 1)
	_, err := settings.Save(h, settings.Defaults(), atSpeed(9))
	wantProblems(t, []error{err, WriteReplay(NewScorePath(h, r), r)}, h.SettingsFile(), h.ScoresDir())
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	h, want := homeWith(t, ""), settings.Defaults()
	var writers sync.WaitGroup
	for i, change := range []func(*settings.Settings){
		func(s *settings.Settings) { s.Speed = 9 },
		func(s *settings.Settings) { s.Name = "Ann" },
		func(s *settings.Settings) { s.Mute = true },
		func(s *settings.Settings) { s.Rivals = 3 },
	} {
		mine, r := settings.Defaults(), won(t, i+1)
		change(&mine)
		change(&want)
		writers.Go(func() {
			_, err := settings.Save(h, settings.Defaults(), mine)
			if err := errors.Join(err, WriteReplay(NewScorePath(h, r), r)); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	wantSettings(t, h, want)
	wantPoints(t, h, "[80 60 40 20]")
}

func TestScoresAreWhatTheirReplaysScore(t *testing.T) {
	h := homeWith(t, "")
	path := func(name string) string { return filepath.Join(h.ScoresDir(), name+".replay") }
	boast, short := won(t, 1), won(t, 2)
	boast.Result.Score = 9999
	short.Log = short.Log[:1]
	must(t, errors.Join(
		WriteReplay(path("boast"), boast), WriteReplay(path("copy"), boast),
		store.WriteFile(path("damaged"), []byte(`{"format":`)), WriteReplay(path("short"), short)))
	wantPoints(t, h, "[20]", "damaged.replay: not a whole replay", "short.replay: its game does not play to an end")
	wantFile(t, path("damaged"), `{"format":`)
}

func TestATableKeepsTheTenBestAndTheFirstOfEquals(t *testing.T) {
	tables := Tables{}
	for i := range 12 {
		tables.Add(Score{Verdict: Verdict{Points: i / 2, Seed: uint64(i)}})
	}
	var table match.Table
	if rows := tables[table]; len(rows) != 10 || rows[0].Seed != 10 || rows[9].Seed != 3 || tables.Rank(Verdict{Points: 1, Seed: 99}) != 0 {
		t.Errorf("got %+v", rows)
	}
}
