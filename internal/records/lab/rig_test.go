//go:build linux

package lab

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFolder(t testing.TB) Folder {
	return Folder{Dir: t.TempDir(), Cache: filepath.Join(t.TempDir(), "cache"), Ledger: filepath.Join(t.TempDir(), "posted")}
}

// play makes a person's score: the computer steers for some steps, then lets go.
// The number of apples to win by sets one table apart from another.
func play(t testing.TB, table int, seed uint64, steps int) records.Score {
	t.Helper()
	m, err := match.New(match.Setup{Seed: seed, Players: []match.Player{match.Computer}, Options: snakegame.Classic{Speed: 5, Growth: 2, Apples: 50 + table}})
	must(t, err)
	must(t, runner.Simulate(t.Context(), m, steps))
	for m.Standing().Score == 0 {
		must(t, runner.Simulate(t.Context(), m, m.Standing().Steps+1))
	}
	for !m.Standing().Over() {
		must(t, m.Apply(match.Tick, 0))
	}
	m.Setup.Players = []match.Player{match.Human}
	r := replay.Of(m, "Ada", time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC))
	score := records.Score{Verdict: records.VerdictOf(m, r)}
	score.Recording = r
	return score
}

func tablesOf(scores ...records.Score) records.Tables {
	tables := records.Tables{}
	for _, score := range scores {
		tables.Add(score)
	}
	return tables
}

func encode(t testing.TB, score records.Score, edits ...func(*replay.Replay)) []byte {
	t.Helper()
	r := *score.Recording
	for _, edit := range edits {
		edit(&r)
	}
	data, err := r.Encode()
	must(t, err)
	return data
}

// put writes a file whose change time is before that of any file written later.
func put(t testing.TB, f Folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(f.Dir, name)
	must(t, os.WriteFile(path, data, 0o644))
	written, err := lstat(path)
	must(t, err)
	for now := written; now.Changed <= written.Changed; {
		must(t, os.WriteFile(f.Cache+".clock", []byte("tick"), 0o644))
		now, err = lstat(f.Cache + ".clock")
		must(t, err)
	}
	return path
}

func rows(t testing.TB, f Folder) []records.Score {
	t.Helper()
	tables, err := f.ReadAll(t.Context())
	must(t, err)
	var all []records.Score
	for _, table := range tables.Names() {
		all = append(all, tables[table]...)
	}
	return all
}

func wantRows(t *testing.T, f Folder, want ...records.Score) []records.Score {
	t.Helper()
	got := rows(t, f)
	if !slices.EqualFunc(got, want, func(a, b records.Score) bool {
		return a.Table == b.Table && a.Seed == b.Seed && a.Points == b.Points && a.Name == b.Name
	}) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	return got
}

func filesIn(t *testing.T, f Folder, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(f.Dir, pattern))
	must(t, err)
	return paths
}
