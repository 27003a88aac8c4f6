package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/store"
)

func TestAContestThatIsNotTOMLLiftsNoLock(t *testing.T) {
	file, err := os.ReadFile("testdata/faults/machine-bad-day.toml")
	if err != nil {
		t.Fatal(err)
	}
	mended := strings.NewReplacer("11-31", "11-30")
	for text, want := range map[string]string{
		string(file): "m.toml:9: contest: last = 2026-11-31",
		strings.Replace(string(file), "11-31", "12-7", 1):                 "m.toml:9: contest: last",
		strings.Replace(mended.Replace(string(file)), "= 1", "= 0042", 1): "m.toml:7: contest: seed",
		strings.Replace(mended.Replace(string(file)), "st]]", "st]", 1):   "m.toml:4: contest:",
		strings.Replace(mended.Replace(string(file)), `k 1"`, "k 1", 1):   "m.toml:5: contest: name",
	} {
		m, err := machineWith(t, text+"\n"+aContest)
		if err == nil || !strings.Contains(err.Error(), want) || !m.Locked(NetworkKey) || m.Defaults.Network || len(m.Contests) != 1 {
			t.Errorf("got %v, locks %v and %d contests, want %q", err, m.Locks(), len(m.Contests), want)
		}
	}
}

func TestAMachinesFileIsReadAsItWasMeant(t *testing.T) {
	m, problems := LoadMachine("testdata/faults/machine-two-in-one.toml", "testdata/faults/machine-as-spoken.toml", nil)
	if len(problems) > 0 || !slices.Equal(m.HiddenAccounts, []string{"40000", "40001"}) {
		t.Fatalf("got %q and %v", m.HiddenAccounts, problems)
	}
	if got := m.Contests[0].Options.Table(); got != arcadegame.MainPack(snakegame.ID).From(3).Alone().Table() {
		t.Errorf("got %+v", got)
	}
}

func TestAContestKeepsToItsTimeOfDay(t *testing.T) {
	m, err := machineWith(t, strings.NewReplacer("09-07", "09-07 14:00", "09-13", "09-07 15:30").Replace(aContest))
	if err != nil {
		t.Fatal(err)
	}
	for minute, want := range map[int]int{-1: 0, 0: 1, 89: 1, 90: 0} {
		if got := len(m.ContestsAt(time.Date(2026, 9, 7, 14, minute, 0, 0, time.Local))); got != want {
			t.Errorf("%d contests run at minute %d", got, minute)
		}
	}
}

func TestANameMatchesInAnyEncodingAndKeepsItsKey(t *testing.T) {
	const written, typed = "Cafe\u0301  cup", "Caf\u00e9\u00a0cup"
	m, err := machineWith(t, strings.Replace(aContest, "Cup", written, 1))
	contest, found := m.ContestNamed(typed)
	if err != nil || !found || contest.Table().Contest.Name != written {
		t.Fatalf("got %+v and %v", contest, err)
	}
	resaved := contest
	resaved.Name = typed
	if !resaved.Owns(contest.Table()) {
		t.Error("the table was lost")
	}
}

func TestTheTeachersFolderIsFollowed(t *testing.T) {
	dir := t.TempDir()
	put := func(name, text string) {
		if err := store.WriteFile(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"cup.toml", "cup.toml~", ".#cup.toml", "~$cup.toml", "cup.toml.bak"} {
		put(name, "hidden_accounts = ['eve']\nhidden_names = [61000]\n"+aContest)
	}
	m, err := machineWith(t, fmt.Sprintf("contests = '%s'", dir))
	if err != nil || len(m.Contests) != 1 {
		t.Fatalf("got %d contests and %v", len(m.Contests), err)
	}
	want := func(faults, contests, hidden int) {
		t.Helper()
		problems := m.Live.Reload()
		lab := m.Live.Current()
		if len(problems) != faults || len(lab.Contests) != contests || len(lab.HiddenAccounts) != hidden || len(lab.HiddenNames) != hidden {
			t.Errorf("got %+v and %v", lab, problems)
		}
	}
	put("cup.toml", "")
	put("plate.toml", strings.Replace(aContest, "Cup", "Plate", 1))
	want(1, 2, 1)
	put("cup.toml", "# over")
	want(0, 1, 0)
	m.Live.list = func(string) ([]os.DirEntry, error) { return nil, os.ErrNotExist }
	want(1, 1, 0)
}

func TestAStartDoesNotWaitForAShareThatHangs(t *testing.T) {
	hang := make(chan struct{})
	defer close(hang)
	live := &LiveLab{folders: []string{"/share"}, list: func(string) ([]os.DirEntry, error) {
		<-hang
		return nil, nil
	}}
	if err := errors.Join(live.start(time.Millisecond)...); err == nil || !strings.Contains(err.Error(), "/share does not answer") {
		t.Errorf("got %v", err)
	}
}
