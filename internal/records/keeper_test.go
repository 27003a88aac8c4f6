package records

import (
	"cmp"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/store"
)

// keeperOf is one copy of the program. Any problem fails the test.
func keeperOf(t *testing.T, home store.Home) *Keeper {
	k := NewKeeper(home, jobs.New(func() {}), func(doing string, err error) { t.Error(doing, err) })
	t.Cleanup(k.jobs.Settle)
	return k
}

func newHome(t testing.TB) store.Home { return store.Home{Data: t.TempDir(), Cache: t.TempDir()} }

// played is a person's game of Classic, so many steps in.
func played(t *testing.T, seed uint64, steps int) *match.Match {
	m, err := match.New(match.Setup{Options: snakegame.Classic{Speed: 5, Growth: 2, Apples: 200}, Seed: seed, Players: []match.Player{match.Computer}})
	must(t, err)
	must(t, runner.Simulate(t.Context(), m, steps))
	m.Setup.Players = []match.Player{match.Human}
	return m
}

func recordingOf(m *match.Match) *replay.Replay { return replay.Of(m, "", time.Now()) }

func enter(k *Keeper, m *match.Match, name string) *Entry {
	return k.Enter(m, replay.Of(m, name, time.Now()))
}

// newestSave is that of Dots, or nil.
func newestSave(k *Keeper) *Save {
	var saves []*Save
	k.FindSaves(dotsgame.ID, func(found []*Save) { saves = found })
	k.jobs.Settle()
	return cmp.Or(saves...)
}

func namesOnDisk(t *testing.T, home store.Home) (names []string) {
	tables, problems := LoadScores(home)
	wantProblems(t, problems)
	for _, table := range tables.Names() {
		for _, score := range tables[table] {
			names = append(names, score.Name)
		}
	}
	return names
}

func TestAScoreHasNoPlaceUntilItIsOnDiskAndTheTableIsWhole(t *testing.T) {
	home := newHome(t)
	earlier := keeperOf(t, home)
	enter(earlier, played(t, 1, 200), "Best")
	earlier.jobs.Settle()

	k := keeperOf(t, home)
	entry := enter(k, played(t, 2, 50), "Draft")
	if rank, known := entry.Rank(); known {
		t.Errorf("it is told place %d at once", rank)
	}
	k.jobs.Settle()
	if rank, known := entry.Rank(); rank != 2 || !known || !slices.Equal(namesOnDisk(t, home), []string{"Best", "Draft"}) {
		t.Errorf("place %d, known: %v, on disk: %v", rank, known, namesOnDisk(t, home))
	}
	entry.Rename("Zoë")
	k.jobs.Settle()
	if names := namesOnDisk(t, home); !slices.Equal(names, []string{"Best", "Zoë"}) {
		t.Errorf("on disk: %v", names)
	}
}

func TestARunThatGoesOnKeepsOneRow(t *testing.T) {
	k := keeperOf(t, newHome(t))
	enter(k, played(t, 1, 50), "Left")
	enter(k, played(t, 1, 200), "Resumed")
	k.jobs.Settle()
	if names := namesOnDisk(t, k.home); !slices.Equal(names, []string{"Resumed"}) {
		t.Errorf("on disk: %v", names)
	}
}

func TestEqualPointsGoByGameTime(t *testing.T) {
	tables := Tables{}
	for seed, seconds := range []time.Duration{9, 7, 8} {
		tables.Add(Score{Verdict: Verdict{Seed: uint64(seed), Points: 10, Time: seconds * time.Second}})
	}
	if rows := tables[match.Table{}]; rows[0].Seed != 1 || rows[1].Seed != 2 {
		t.Errorf("the order is %v", rows)
	}
}

func TestAChangedFileIsJudgedAgain(t *testing.T) {
	home := newHome(t)
	path := filepath.Join(home.ScoresDir(), "a.replay")
	for _, name := range []string{"First", "Second one"} {
		must(t, WriteReplay(path, replay.Of(played(t, 1, 50), name, time.Now())))
		if names := namesOnDisk(t, home); !slices.Equal(names, []string{name}) || !slices.Equal(names, namesOnDisk(t, home)) {
			t.Errorf("got %v, want %s twice", names, name)
		}
	}
}

func TestALiveSaveBelongsToOneCopy(t *testing.T) {
	home := newHome(t)
	first, second := keeperOf(t, home), keeperOf(t, home)
	m, err := match.New(match.Setup{Options: dotsgame.Options{Rows: 2, Cols: 2}, Players: make([]match.Player, 2)})
	must(t, err)
	live := first.NewSave(dotsgame.ID)
	live.Write(recordingOf(m))
	if first.jobs.Settle(); newestSave(second) != nil {
		t.Fatal("a game that is being played was offered to another copy")
	}
	live.Close()
	first.jobs.Settle()
	mine, theirs := newestSave(first), newestSave(second)
	mine.Write(recordingOf(m))
	first.jobs.Settle()
	theirs.Remove()
	second.jobs.Settle()
	if mine.Close(); newestSave(first) == nil {
		t.Error("the other copy removed a save that was being played")
	}
}

// BenchmarkLoadScores reads a thousand whole campaigns, after the first time.
func BenchmarkLoadScores(b *testing.B) {
	home := newHome(b)
	options := firstedition.Arcade{Game: snakegame.ID, Level: 1, Levels: firstedition.Campaign(snakegame.ID)}
	m, err := match.New(match.Solo(options, match.Computer))
	if err = cmp.Or(err, runner.Simulate(b.Context(), m, runner.MaxSteps)); err != nil {
		b.Fatal(err)
	}
	m.Setup.Players[0] = match.Human
	r := replay.Of(m, "Player", time.Now())
	for range 1000 {
		if err := WriteReplay(NewScorePath(home, r), r); err != nil {
			b.Fatal(err)
		}
	}
	LoadScores(home)
	for b.Loop() {
		if tables, problems := LoadScores(home); len(tables) != 1 || len(problems) > 0 {
			b.Fatal(tables, problems)
		}
	}
}
