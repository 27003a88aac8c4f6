package release

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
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
	type shelf struct {
		game match.GameID
		pack string
	}
	steps := map[shelf][]int{}
	for _, game := range []match.GameID{dotsgame.ID, spampedegame.ID, snakegame.ID} {
		keeper.FindSaves(game, func(saves []*records.Save) {
			for _, save := range saves {
				key := shelf{game, save.Match.Setup.Pack()}
				steps[key] = append(steps[key], save.Match.Standing().Steps)
			}
		})
	}
	queue.Settle()
	want := map[shelf][]int{{dotsgame.ID, ""}: {20}, {spampedegame.ID, arcadegame.Originals}: {25}, {snakegame.ID, "Homework"}: {20}, {snakegame.ID, ""}: {30}}
	if !maps.EqualFunc(steps, want, slices.Equal) {
		t.Errorf("the saves are at steps %v, not %v", steps, want)
	}
}

func TestWhatTheSecondReleasePlayedLastIsRemembered(t *testing.T) {
	keeper, queue := secondKeeper(t)
	keeper.LoadLast()
	queue.Settle()
	if last := keeper.Last(); last != (records.LastPlayed{Game: snakegame.ID, Entry: records.KeyOf(match.Daily)}) {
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
