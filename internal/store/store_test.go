package store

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

	"golang.org/x/text/encoding/unicode"

	"snakepit/internal/match"
	"snakepit/internal/replay"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func homeWith(t *testing.T, settings string) Home {
	t.Helper()
	h := Home{Config: t.TempDir(), Data: t.TempDir()}
	must(t, os.WriteFile(h.SettingsFile(), []byte(settings), 0o600))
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

func wantSettings(t *testing.T, h Home, want Settings, problems ...string) {
	t.Helper()
	got, found := h.LoadSettings(Defaults(), nil)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantProblems(t, found, problems...)
}

func atSpeed(speed int) Settings {
	s := Defaults()
	s.Speed = speed
	return s
}

func TestVersion1SettingsOpenWhole(t *testing.T) {
	want := Defaults()
	want.Fullscreen = false
	want.Theme, want.Mute, want.EffectsVolume, want.MusicVolume, want.Name, want.Speed = BlueTheme, true, 3, 10, "Зоя", 9
	want.Growth, want.Apples, want.Rivals, want.Wide = 6, 870, 2, true
	wantSettings(t, Home{Config: "testdata"}, want)

	fresh := Home{Config: filepath.Join(t.TempDir(), "new")}
	wantSettings(t, fresh, Defaults())
	_, err := fresh.SaveSettings(Defaults(), want)
	must(t, err)
	wantSettings(t, fresh, want)
}

func TestSettingsAreReadAsEditorsSaveThem(t *testing.T) {
	const text = "Speed = 9\r\nTHEME = \"Blue\"\r\nname = \"Zoë\"\r\n"
	texts := []string{text, "\ufeff" + text, strings.Replace(text, "ë", "\xeb", 1)}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, bom := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			wide, err := unicode.UTF16(order, bom).NewEncoder().String(text)
			must(t, err)
			texts = append(texts, wide)
		}
	}
	want := atSpeed(9)
	want.Theme, want.Name = BlueTheme, "Zoë"
	for _, text := range texts {
		wantSettings(t, homeWith(t, text), want)
	}
}

func TestWrongSettingsAreReportedAndTheRestUsed(t *testing.T) {
	wantSettings(t, homeWith(t, "apples = 871\ncolour = 1\nmute = 'yes'\nspeed = 9\n"), atSpeed(9),
		"config.toml:1: apples: must be 0 to 870", "config.toml:2: colour: unknown key", "config.toml:3: mute: must be true or false")
	wantSettings(t, homeWith(t, strings.Repeat("#", 64<<10+1)), Defaults(), "64 KiB")
}

func TestDamagedSettingsAreKept(t *testing.T) {
	const damaged = "speed = 3\nname = 'Ann"
	h := homeWith(t, damaged)
	wantSettings(t, h, Defaults(), "config.toml:2:")
	kept, err := h.SaveSettings(Defaults(), atSpeed(9))
	must(t, err)
	wantFile(t, kept, damaged)
	wantSettings(t, h, atSpeed(9))
}

func TestNewerSettingsAreNeverOverwritten(t *testing.T) {
	const newer = "version = 2\nspeed = 3\nhologram = true\n"
	h := homeWith(t, newer)
	wantSettings(t, h, atSpeed(3), "newer version")
	if _, err := h.SaveSettings(Defaults(), atSpeed(9)); !errors.Is(err, replay.ErrNewer) {
		t.Errorf("saving gave %v", err)
	}
	wantFile(t, h.SettingsFile(), newer)
}

func TestSavingKeepsComments(t *testing.T) {
	h := homeWith(t, "# mine\nSpeed = 3 # slow\nname = 'No #1' # a boast\nmute = true\n")
	after := atSpeed(9)
	after.Name = "Ann"
	_, err := h.SaveSettings(Defaults(), after)
	must(t, err)
	wantFile(t, h.SettingsFile(), "# mine\nspeed = 9 # slow\nname = 'Ann' # a boast\nmute = true\nversion = 1\n")
}

// won records a person winning a game of one apple.
func won(t *testing.T, speed int) *replay.Replay {
	t.Helper()
	setup := atSpeed(speed).ClassicSnake([]match.Player{match.Computer})
	setup.Seed, setup.Apples = uint64(speed), 1
	m, err := match.New(setup)
	must(t, err)
	must(t, m.Simulate(t.Context()))
	m.Setup.Players = []match.Player{match.Human}
	return replay.Of(m, "Ann", time.Unix(0, 0))
}

func wantPoints(t *testing.T, h Home, want string, problems ...string) {
	t.Helper()
	tables, found := h.LoadScores()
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
	h, r := Home{Config: filepath.Join(file, "config"), Data: filepath.Join(file, "data")}, won(t, 1)
	_, err := h.SaveSettings(Defaults(), atSpeed(9))
	wantProblems(t, []error{err, WriteReplay(h.NewScorePath(r), r)}, h.SettingsFile(), h.ScoresDir())
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	h, want := homeWith(t, ""), Defaults()
	var writers sync.WaitGroup
	for i, change := range []func(*Settings){
		func(s *Settings) { s.Speed = 9 },
		func(s *Settings) { s.Name = "Ann" },
		func(s *Settings) { s.Mute = true },
		func(s *Settings) { s.Rivals = 3 },
	} {
		mine, r := Defaults(), won(t, i+1)
		change(&mine)
		change(&want)
		writers.Go(func() {
			_, err := h.SaveSettings(Defaults(), mine)
			if err := errors.Join(err, WriteReplay(h.NewScorePath(r), r)); err != nil {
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
	path := func(name string) string { return filepath.Join(h.ScoresDir(), name+replayExt) }
	boast, short := won(t, 1), won(t, 2)
	boast.Result.Score = 9999
	short.Log = short.Log[:1]
	must(t, errors.Join(
		WriteReplay(path("boast"), boast), WriteReplay(path("copy"), boast),
		WriteFile(path("damaged"), []byte(`{"format":`)), WriteReplay(path("short"), short)))
	wantPoints(t, h, "[20]", "damaged.replay: not a whole replay", "short.replay: its game does not play to an end")
	wantFile(t, path("damaged"), `{"format":`)
}

func TestATableKeepsTheTenBestAndTheFirstOfEquals(t *testing.T) {
	tables := Tables{}
	for i := range 12 {
		tables.Add(Score{Points: i / 2, Seed: uint64(i)})
	}
	var table match.Table
	if rows := tables[table]; len(rows) != 10 || rows[0].Seed != 10 || rows[9].Seed != 3 || tables.Rank(table, 1) != 0 {
		t.Errorf("got %+v", rows)
	}
}

func TestSettingsPastedWithNoBreakSpacesAreRead(t *testing.T) {
	wantSettings(t, homeWith(t, "\u00a0speed\u00a0=\u00a09\n"), atSpeed(9))
}
