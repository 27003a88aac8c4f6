package records

import (
	"path/filepath"
	"slices"
	"testing"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules/dots"
)

func TestAnOldOfferSparesWhatAnotherCopyHasPlayedSince(t *testing.T) {
	for name, use := range map[string]func(*Save){
		"write":  func(s *Save) { s.Write(recordingOf(s.Match)) },
		"remove": (*Save).Remove,
	} {
		home := newHome(t)
		k := keeperOf(t, home)
		m, err := match.New(match.Setup{Options: dotsgame.Options{Rows: 2, Cols: 2}, Players: make([]match.Player, 2)})
		must(t, err)
		save := k.NewSave(dotsgame.ID)
		save.Write(recordingOf(m))
		save.Close()
		offered := newestSave(k)

		must(t, m.Apply(match.Command(dots.Draw(0)), 0))
		save.Write(recordingOf(m))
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
