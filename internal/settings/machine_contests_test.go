package settings

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/levels"
)

const aContest = "[[contest]]\nname = 'Cup'\ngame = 'snake'\nseed = 7\nfirst = 2026-09-07\nlast = '2026-09-13'\n"

// machineWith reads a machine's file that has a pack of two levels beside it.
func machineWith(t *testing.T, text string) (Machine, error) {
	t.Helper()
	dir, own := t.TempDir(), arcadegame.MainPack(snakegame.ID).Levels
	for name, content := range map[string]string{"m.toml": text, "pack/1.txt": levels.Format(own[4]), "pack/2.txt": levels.Format(own[2])} {
		if err := store.WriteFile(filepath.Join(dir, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	m, problems := LoadMachine(filepath.Join(dir, "m.toml"), "", nil)
	return m, errors.Join(problems...)
}

func TestAContestIsALevelAPackOrClassic(t *testing.T) {
	own := arcadegame.MainPack(snakegame.ID)
	for keys, want := range map[string]match.Options{
		"level = 3":                own.From(3).Alone(),
		"level = 'pack/2.txt'":     own.From(3).Alone(),
		"pack = 'pack'\nlevel = 2": own.From(3).Alone(),
		"pack = 'pack'":            arcadegame.Campaign{Game: snakegame.ID, Levels: append(own.Levels[4:5:5], own.Levels[2])},
		"pack = 'Originals'":       arcadegame.OriginalPack(snakegame.ID).From(1),
		"pack = 'originals'":       arcadegame.OriginalPack(snakegame.ID).From(1),
		"speed = 9\ngrowth = 4\napples = 20\nwide = true": snakegame.Classic{Speed: 9, Growth: 4, Apples: 20, Wide: true},
	} {
		m, err := machineWith(t, "rivals = 2\n"+aContest+keys)
		if err != nil || len(m.ContestsAt(match.Day(20260907).Date())) != 1 || len(m.ContestsAt(match.Day(20260913).Date())) != 1 || len(m.ContestsAt(match.Day(20260914).Date())) != 0 {
			t.Fatalf("%s: got %+v and %v", keys, m.Contests, err)
		}
		if got := m.Contests[0]; got.Table() != (match.Contest{Name: "Cup", Options: want, Seed: 7}).Table() || !got.Setup().MayRank() {
			t.Errorf("%s: got %+v", keys, got)
		}
	}
}

func TestAFaultyContestIsPointedAtAndLeftOut(t *testing.T) {
	second := strings.Replace(aContest, "Cup", "Plate", 1)
	with := func(from, to string) string { return strings.Replace(second, from, to, 1) }
	for text, want := range map[string]string{
		aContest:                             "m.toml:8: contest: name: another contest",
		with("seed = 7\n", ""):               "m.toml:7: contest: seed: is missing",
		with("= 7", "= -7"):                  "m.toml:10: contest: seed: must not",
		with("snake", "dots"):                "m.toml:9: contest: game: must be",
		with("09-13", "09-01"):               "m.toml:12: contest: last: 2026-09-01 is before",
		with("2026-09-07", "'Monday'"):       `m.toml:11: contest: first: "Monday" is not a date`,
		second + "level = 999":               "m.toml:13: contest: level: must be 1 to",
		second + "level = 'gone.txt'":        "gone.txt",
		second + "pack = 'gone'":             "m.toml:13: contest: pack:",
		second + "pack = ''":                 "m.toml:13: contest: pack: must name",
		second + "speed = 11":                "m.toml:13: contest: speed:",
		second + "level = 1\nspeed = 3":      "m.toml:14: contest: speed: is only for",
		second + "show_accounts = true":      "m.toml:13: contest: show_accounts: unknown key",
		second + "[contest.level]\nrows = 3": "m.toml:14: contest: level: must be a number",
	} {
		if m, err := machineWith(t, aContest+text); err == nil || !strings.Contains(err.Error(), want) || len(m.Contests) != 1 {
			t.Errorf("got %v and %d contests, want %q", err, len(m.Contests), want)
		}
	}
}

func TestAHiddenAccountMayBeABareNumber(t *testing.T) {
	if m, err := machineWith(t, "hidden_accounts = ['eve', 1001]"); err != nil || strings.Join(m.HiddenAccounts, " ") != "eve 1001" {
		t.Errorf("got %q and %v", m.HiddenAccounts, err)
	}
}

func TestVersionTwoHidesNoMisspeltKey(t *testing.T) {
	if _, err := machineWith(t, "version = 2\nhidden_acounts = ['eve']\n"); err == nil || !strings.Contains(err.Error(), "hidden_acounts") {
		t.Errorf("got %v", err)
	}
}

func TestAContestGrantsSlowAssistAndKeepsItsTable(t *testing.T) {
	plain, _ := machineWith(t, aContest)
	for _, list := range []string{"['ann', 1001]", "'ann, 1001'"} {
		m, err := machineWith(t, aContest+"slow_assist = "+list)
		if err != nil || strings.Join(m.Contests[0].SlowAssist, "|") != "ann|1001" || m.Contests[0].Table() != plain.Contests[0].Table() {
			t.Errorf("%s: got %+v and %v", list, m.Contests, err)
		}
	}
	if _, err := machineWith(t, aContest+"slow_assist = true"); err == nil || !strings.Contains(err.Error(), "m.toml:7: contest: slow_assist: must list accounts") {
		t.Errorf("got %v", err)
	}
}
