package records

import (
	"path/filepath"
	"slices"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules/dots"
)

func TestAnOldOfferSparesWhatAnotherCopyHasPlayedSince(t *testing.T) {
	for name, use := range map[string]func(*Save){
		"write":  func(s *Save) { s.Write(s.Match, "") },
		"remove": (*Save).Remove,
	} {
		home := newHome(t)
		k := keeperOf(t, home)
		m, err := match.New(match.Setup{Options: dotsgame.Options{Rows: 2, Cols: 2}, Players: make([]match.Player, 2)})
		must(t, err)
		save := k.NewSave(dotsgame.ID)
		save.Write(m, "")
		save.Close()
		var offered *Save
		k.FindSave(dotsgame.ID, func(found *Save) { offered = found })
		k.jobs.Settle()

		must(t, m.Apply(match.Command(dots.Draw(0)), 0))
		save.Write(m, "")
		save.Close()
		use(offered)
		offered.Close()
		k.jobs.Settle()

		paths, err := filepath.Glob(filepath.Join(savesDir(home), "*"+replayExt))
		must(t, err)
		if !slices.ContainsFunc(paths, func(path string) bool {
			r, err := replay.Load(path)
			return err == nil && r.Commands() == 1
		}) {
			t.Errorf("a %s lost the later game", name)
		}
	}
}

func TestEachPackResumesItsOwnRun(t *testing.T) {
	k, originals := keeperOf(t, newHome(t)), arcadegame.OriginalPack(snakegame.ID)
	m, err := match.New(match.Solo(originals.From(1), match.Human))
	must(t, err)
	save := k.NewSave(snakegame.ID)
	save.Write(m, "")
	save.Close()
	var own, other *Save
	k.FindRun(originals, func(found *Save) { own = found })
	k.FindRun(arcadegame.Pack{Game: snakegame.ID, Name: "week 1"}, func(found *Save) { other = found })
	if k.jobs.Settle(); own == nil || other != nil {
		t.Errorf("its own pack found %v, and another %v", own, other)
	}
}
