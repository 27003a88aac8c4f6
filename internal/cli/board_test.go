//go:build unix

package cli_test

import (
	"os"
	"strconv"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
)

func TestARunningBoardObeysTheMachinesFileAsItChanges(t *testing.T) {
	freshHome(t)
	if o := run(t, 0, "board").window; o.Board == nil || o.Lab != nil {
		t.Errorf("with no folder, got %+v", o)
	}
	wantIn(t, run(t, 2, "board --contest Nope").stderr, `no contest called "Nope"`)

	shared := t.TempDir()
	m, err := match.New(settings.Defaults().ClassicSnake([]match.Player{match.Computer}))
	if err != nil || runner.Simulate(t.Context(), m, runner.MaxSteps) != nil {
		t.Fatal(err)
	}
	m.Setup.Players = []match.Player{match.Human}
	if err := records.WriteReplay(shared+"/run.replay", replay.Of(m, "Rude", time.Now())); err != nil {
		t.Fatal(err)
	}
	config := "shared_scores = '" + shared + "'\n"
	write(t, "machine.toml", config)
	folder := run(t, 0, "board").window.Lab
	for _, step := range []struct {
		more   string
		tables int
	}{{"", 1}, {"hidden_accounts = ['" + strconv.Itoa(os.Getuid()) + "']", 0}, {"hidden_accounts = [", 0}, {"", 1}} {
		write(t, "machine.toml", config+step.more)
		if tables, err := folder.Read(t.Context(), nil); err != nil || len(tables) != step.tables {
			t.Errorf("with %q, got %v (%v)", step.more, tables, err)
		}
	}
}

func TestABoardOpensOnlyOnAReport(t *testing.T) {
	freshHome(t)
	dir := t.TempDir()
	refused := run(t, 1, "board "+dir)
	wantIn(t, refused.stderr, "there is no report in it")
	write(t, dir+"/summary.json", `{"version": 1}`)
	wantIn(t, run(t, 2, "board --contest Week "+dir).stderr, "not both")
	if asked := run(t, 0, "board "+dir).window.Board; asked.Report != dir {
		t.Errorf("got %+v", asked)
	}
}
