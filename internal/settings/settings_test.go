package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"snakepit/internal/replay"
	"snakepit/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func homeWith(t *testing.T, settings string) store.Home {
	t.Helper()
	h := store.Home{Config: t.TempDir(), Data: t.TempDir()}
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

func wantSettings(t *testing.T, h store.Home, want Settings, problems ...string) {
	t.Helper()
	got, found := Load(h, Defaults(), nil)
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
	wantSettings(t, store.Home{Config: "testdata"}, want)

	fresh := store.Home{Config: filepath.Join(t.TempDir(), "new")}
	wantSettings(t, fresh, Defaults())
	_, err := Save(fresh, Defaults(), want)
	must(t, err)
	wantSettings(t, fresh, want)
}

func TestSettingsAreReadAsEditorsSaveThem(t *testing.T) {
	const text = "Speed = 9\r\nTHEME = \"Blue\"\r\nname = \"Zoë\"\r\n"
	texts := []string{text, "\ufeff" + text}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		must(t, err)
		texts = append(texts, wide)
		wantSettings(t, homeWith(t, wide[2:]), Defaults(), "UTF-16 with no BOM")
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
	kept, err := Save(h, Defaults(), atSpeed(9))
	must(t, err)
	wantFile(t, kept, damaged)
	wantSettings(t, h, atSpeed(9))
}

func TestNewerSettingsAreNeverOverwritten(t *testing.T) {
	const newer = "version = 2\nspeed = 3\nhologram = true\n"
	h := homeWith(t, newer)
	wantSettings(t, h, atSpeed(3), "newer version")
	if _, err := Save(h, Defaults(), atSpeed(9)); !errors.Is(err, replay.ErrNewer) {
		t.Errorf("saving gave %v", err)
	}
	wantFile(t, h.SettingsFile(), newer)
}

func TestSavingKeepsComments(t *testing.T) {
	h := homeWith(t, "# mine\nSpeed = 3 # slow\nname = 'No #1' # a boast\nmute = true\n")
	after := atSpeed(9)
	after.Name = "Ann"
	_, err := Save(h, Defaults(), after)
	must(t, err)
	wantFile(t, h.SettingsFile(), "# mine\nSpeed = 9 # slow\nname = 'Ann' # a boast\nmute = true\nversion = 1\n")
}

func TestSettingsPastedWithNoBreakSpacesAreRead(t *testing.T) {
	wantSettings(t, homeWith(t, "\u00a0speed\u00a0=\u00a09\n"), atSpeed(9))
}
