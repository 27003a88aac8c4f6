package release

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/jobs"
	"snakepit/internal/records"
	"snakepit/internal/records/lab"
	"snakepit/internal/settings"
)

// No command prints what is tested here, so these tests ask package records.

func secondKeeper(t *testing.T) (*records.Keeper, *jobs.Queue) {
	queue := jobs.New(func() {})
	return records.NewKeeper(secondMachine(t), queue, func(doing string, err error) { t.Error(doing, err) }), queue
}

func TestTheSecondReleasesSavesAreOnOffer(t *testing.T) {
	keeper, queue := secondKeeper(t)
	var steps []int
	found := func(save *records.Save) {
		if save != nil {
			steps = append(steps, save.Match.Standing().Steps)
		}
	}
	keeper.FindSave(dotsgame.ID, found)
	keeper.FindRun(arcadegame.OriginalPack(spampedegame.ID), found)
	keeper.FindRun(arcadegame.Pack{Game: snakegame.ID, Name: "Homework"}, found)
	queue.Settle()
	// That release let the main pack offer any pack's save, so the other one goes first.
	for _, path := range filesLike(t, "home/data/snakepit/saves/snake-*.replay") {
		if decode[struct{ Pack string }](t, textOf(t, path)).Pack == "" {
			continue
		}
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
	keeper.FindRun(arcadegame.MainPack(snakegame.ID), found)
	queue.Settle()
	if want := []int{20, 25, 20, 30}; !slices.Equal(steps, want) {
		t.Errorf("the saves are at steps %v, not %v", steps, want)
	}
}

func TestWhatTheSecondReleasePlayedLastIsRemembered(t *testing.T) {
	keeper, queue := secondKeeper(t)
	var last records.Pastime
	keeper.FindLast(func(found records.Pastime) { last = found })
	queue.Settle()
	if last != (records.Pastime{Game: snakegame.ID, Entry: "Daily"}) {
		t.Errorf("it is %+v", last)
	}
}

// The admin has deleted one of the home's runs from the lab, and only posted.json knows.
func TestWhatTheSecondReleasePostedIsNotPostedAgain(t *testing.T) {
	home := secondMachine(t)
	machine, _ := settings.LoadMachine(machineFile, "", nil)
	folder := lab.Folder{Dir: machine.SharedScores, Rules: machine.Lab, Ledger: filepath.Join(home.Data, "posted.json")}
	own, _ := records.LoadScores(home)
	post := func() []string {
		if err := folder.Post(t.Context(), own); err != nil {
			t.Fatal(err)
		}
		return filesLike(t, "lab/scores/*")
	}
	before := filesLike(t, "lab/scores/*")
	if after := post(); !slices.Equal(after, before) {
		t.Errorf("the lab had %v, and now has %v", before, after)
	}
	if err := os.Remove(folder.Ledger); err != nil {
		t.Fatal(err)
	}
	if after := post(); len(after) != len(before)+1 {
		t.Errorf("with no posted.json the lab goes from %d files to %d, and should gain the deleted run", len(before), len(after))
	}
}
