package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/internal/store"
)

func TestNothingLiftsALock(t *testing.T) {
	freshHome(t)
	write(t, "machine.toml", `mute = true
kiosk = true
network = false
games = ["dots"]
speed = 9
locked = ["mute", "kiosk", "network", "games", "theme"]`)
	write(t, "snakepit/config.toml", "mute = false\nkiosk = false\nnetwork = true\ngames = [\"snake\"]\n")
	write(t, "trial.toml", "mute = false\nlocked = []\ngrowth = 4\n")
	t.Setenv("SNAKEPIT_SYSTEM_CONFIG", "trial.toml")

	o := run(t, 0, "--windowed --theme blue").window
	if s := o.Settings; !s.Mute || !s.Kiosk || !s.Fullscreen || s.Network || s.Theme != settings.ArcadeTheme || s.Speed != 9 || s.Growth != 4 {
		t.Errorf("got %+v", s)
	}
	wantIn(t, errors.Join(o.Problems...).Error(), "trial.toml:1: mute: is locked by machine.toml", "theme is locked")
	wantIn(t, run(t, 1, "play snake").stderr, "Snake Pit is turned off")
	wantIn(t, run(t, 1, "play dots --listen 127.0.0.1:0").stderr, "network play is turned off")
	run(t, 0, "play dots")
}

func TestDoctorReportsMistakesInTheMachinesFile(t *testing.T) {
	freshHome(t)
	wantIn(t, run(t, 0, "doctor").stdout, "machine.toml (not there)", "shared scores:  off")
	write(t, "machine.toml", "mutee = true\nlocked = [\"kiosc\"]\ngames = []\nshared_scores = \"/nowhere/at/all\"\n")
	wantIn(t, run(t, 1, "doctor").stdout, "machine.toml:1: mutee: unknown key", `:2: locked: "kiosc"`, ":3: games: must list", "problem:        /nowhere/at/all")
	write(t, "machine.toml", "levels = '"+t.TempDir()+"'")
	wantIn(t, run(t, 0, "doctor").stdout, "lab's levels:")
	write(t, "machine.toml", "levels = '"+t.TempDir()+"/gone'")
	wantIn(t, run(t, 1, "doctor").stdout, "gone: ")
}

func TestANameStaysTextInEveryOutput(t *testing.T) {
	for name, want := range map[string][2]string{ // in JSON, and in CSV
		"=1+1":             {"=1+1", "'=1+1"},
		" @SUM(A1)":        {"@SUM(A1)", "'@SUM(A1)"},
		`a "b", c`:         {`a "b", c`, `a "b", c`},
		"\x1b[2J\u009b\n!": {"\ufffd[2J\ufffd\ufffd!", "\ufffd[2J\ufffd\ufffd!"},
	} {
		freshHome(t)
		shared := t.TempDir()
		write(t, "machine.toml", "shared_scores = '"+shared+"'")
		m, err := match.New(settings.Defaults().ClassicSnake([]match.Player{match.Computer}))
		if err != nil || runner.Simulate(t.Context(), m, runner.MaxSteps) != nil {
			t.Fatal(err)
		}
		m.Setup.Players = []match.Player{match.Human}
		recording := replay.Of(m, name, time.Now())
		for _, path := range []string{records.NewScorePath(store.UserHome(), recording), shared + "/run.replay"} {
			if err := records.WriteReplay(path, recording); err != nil {
				t.Fatal(err)
			}
		}
		for _, command := range []string{"scores", "scores --shared"} {
			var row struct{ Name string }
			jsonErr := json.Unmarshal([]byte(run(t, 0, command+" --json").stdout), &row)
			records, csvErr := csv.NewReader(strings.NewReader(run(t, 0, command+" --csv").stdout)).ReadAll()
			if jsonErr != nil || csvErr != nil || row.Name != want[0] || records[1][4] != want[1] {
				t.Errorf("%s: %q came out as %q and %q (%v, %v)", command, name, row.Name, records, jsonErr, csvErr)
			}
			wantIn(t, run(t, 0, command).stdout, want[0])
		}
	}
}

func TestALockThatNamesNoGameOpensNoWindow(t *testing.T) {
	freshHome(t)
	if err := os.WriteFile("machine.toml", []byte("games = ['snak']\nlocked = ['games']"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantIn(t, run(t, 1, "").stderr, "machine.toml:1: games:", "every game is turned off")
}
