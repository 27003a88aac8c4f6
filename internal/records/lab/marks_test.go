//go:build linux

package lab

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/grid"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

func TestAPlayerWhoScoredNothingHasOneRowInTheMarks(t *testing.T) {
	f, queue := newFolder(t), jobs.New(func() {})
	f.Rules.Contests = []match.Contest{cup()}
	keeper := records.NewKeeper(store.Home{Data: t.TempDir()}, queue, func(doing string, err error) { t.Error(doing, err) })
	keeper.Share(f)
	keeper.Load()
	queue.Settle()
	for range 3 {
		m, err := match.New(cup().Setup())
		must(t, err)
		must(t, m.Apply(match.Tick, 0))
		keeper.Enter(m, replay.Of(m, "Ada", time.Now()))
	}
	keeper.Flush(t.Context())
	shown, err := f.Read(t.Context(), nil)
	must(t, err)
	if marks := rows(t, f); len(marks) != 1 || marks[0].Points != 0 || len(shown) != 0 || len(keeper.Tables()) != 0 {
		t.Errorf("the marks are %+v, the screens have %+v and the player %+v", marks, shown, keeper.Tables())
	}
}

// entered is a run of 50 points in the cup. Its account's number is also its order of posting.
func entered(owner int, lasted time.Duration, won bool) judged {
	now := time.Now()
	return judged{
		entry:   entry{status: status{owner: 61000 + owner, stamp: stamp{Changed: now.Add(time.Duration(owner) * time.Second).UnixNano()}}},
		Verdict: records.Verdict{Table: cup().Table(), Seed: uint64(owner), Points: 50, Time: lasted, Won: won, Name: "Rude", Date: now},
	}
}

func TestCrashingSoonerDoesNotWinATie(t *testing.T) {
	f := newFolder(t)
	f.Rules.Contests = []match.Contest{cup()}
	var order []uint64
	for _, row := range f.rank([]judged{entered(1, 9, false), entered(2, 1, false), entered(3, 30, true), entered(4, 20, true)}, logins{})[cup().Table()] {
		order = append(order, row.Seed)
	}
	if want := []uint64{4, 3, 1, 2}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func TestAllThirtyHaveARowAndAHiddenNameKeepsItsMark(t *testing.T) {
	f := newFolder(t)
	f.Rules.Contests, f.Rules.HiddenNames = []match.Contest{cup()}, []string{"61000"}
	var files []judged
	for owner := range 30 {
		files = append(files, entered(owner, 1, false))
	}
	got := f.forScreens(files, logins{61000: "eve"})[cup().Table()]
	if len(got) != 30 || got[0].Name != "eve" || got[0].Points != 50 || got[1].Name != "Rude" {
		t.Errorf("got %+v", got)
	}
}

func TestEachRefusalHasItsReason(t *testing.T) {
	f := newFolder(t)
	f.Rules.Contests, f.Rules.HiddenAccounts = []match.Contest{cup()}, []string{"61002"}
	var files []judged
	for owner := range 7 {
		files = append(files, entered(owner, 1, false))
	}
	files[1].Seed = files[0].Seed
	files[3].Verdict = records.Verdict{}
	files[4].Table.Contest.Board = "another"
	files[5].Began = time.Now().AddDate(0, 0, -5)
	files[6].Changed = time.Now().AddDate(0, 0, 5).UnixNano()
	refusals := f.refusals(files, logins{61000: "ann"})
	var got []Reason
	for _, r := range refusals {
		got = append(got, r.Reason)
	}
	if want := []Reason{Copy, Hidden, NoScore, OtherBoard, Early, Late}; !slices.Equal(got, want) || refusals[0].Original.Account != "ann" {
		t.Errorf("got %v, want %v, in %+v", got, want, refusals)
	}
}

func TestAComputersRunIsMarkedUnlessItIsShort(t *testing.T) {
	daily := match.Setup{Options: arcadegame.Daily{Day: 20261225}}
	level := match.Setup{Options: arcadegame.MainPack(snakegame.ID).From(1)}
	for i, c := range []struct {
		setup match.Setup
		by    match.Player
		steps int
		want  bool
	}{
		{cup().Setup(), match.Computer, 1000, true},
		{daily, match.Hard, 600, true},
		{level, match.Medium, 1000, true},
		{match.Setup{Options: arcadegame.MainPack(snakegame.ID).From(1).Alone()}, match.Computer, 1000, true},
		{cup().Setup(), match.Computer, 100, false},
		{daily, match.Hard, 20, false},
	} {
		if v, _ := judge(t.Context(), encode(t, attempt(t, c.setup, c.by, c.steps))); !v.Ranks() || v.Computer != c.want {
			t.Errorf("run %d scores %d, and its mark is %v", i, v.Points, v.Computer)
		}
	}
}

func TestALongRunByNoBuiltInComputerIsNotMarked(t *testing.T) {
	m, err := match.New(cup().Setup())
	must(t, err)
	must(t, m.Apply(m.Clocked.Turn(0, m.Clocked.Heading(0).Left()), 0))
	computer := m.Rules.Computer(0, match.Computer)
	for step := 0; step < 1000 && !m.Standing().Over(); step++ {
		commands, err := computer(t.Context(), nil)
		must(t, err)
		if step < 2 {
			commands = nil
		}
		for _, c := range append(commands, match.Tick) {
			must(t, m.Apply(c, 0))
		}
	}
	is, work := isComputers(t.Context(), replay.Of(m, "Ada", time.Now()), m.Standing().Score)
	if is || work != 0 || m.Standing().Steps < 500 {
		t.Errorf("marked: %v, for %d work on %+v", is, work, m.Standing())
	}
}

func TestACorridorLeavesNoChoice(t *testing.T) {
	snakes := []grid.Snake{{Body: []grid.Place{{1, 1}, {1, 0}}}}
	for want, tiles := range map[int][]string{1: {"###", "..#", "#.#"}, 3: {"...", "...", "..."}} {
		if got := (grid.State{Map: tiles, Snakes: snakes}).OpenWays(0); got != want {
			t.Errorf("%q has %d ways, want %d", tiles, got, want)
		}
	}
}

func TestNothingIsPostedToAShareThatLosesOwners(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("it takes root to make files as another account")
	}
	const nobody = 65534
	f, own := newFolder(t), tablesOf(play(t, 1, 1, 100))
	must(t, os.Chmod(f.Dir, 0o777|os.ModeSticky))
	must(t, os.Chmod(f.Dir+"/..", 0o755))
	runtime.LockOSThread() // the thread ends with the test, and its owner of files with it
	must(t, unix.Setfsuid(nobody))
	problems := []error{f.Check(), f.Post(t.Context(), own), f.Post(t.Context(), own)}
	must(t, unix.Setfsuid(0))
	for i, err := range problems {
		if err == nil || !strings.Contains(err.Error(), "belong to "+logins{}.of(nobody)) {
			t.Error(i, err)
		}
	}
	if files := filesIn(t, f, "*"); len(files) != 0 {
		t.Errorf("the folder holds %q", files)
	}
}
