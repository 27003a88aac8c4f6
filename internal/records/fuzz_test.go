package records

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

func readSeed(f *testing.F, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		f.Fatal(err)
	}
	return data
}

// A save is never lost, and one that is offered can be played on and saved again.
func FuzzSave(f *testing.F) {
	files, _ := filepath.Glob("../replay/testdata/*.replay")
	for _, file := range files {
		r, err := replay.Decode(readSeed(f, file))
		if err != nil {
			f.Fatal(err)
		}
		r.Log = r.Log[:min(len(r.Log)/2, 40)]
		data, err := r.Encode()
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h, game := store.Home{Data: t.TempDir()}, dotsgame.ID
		if r, err := replay.Decode(data); err == nil {
			game = r.Setup.Kind().Game
		}
		path := filepath.Join(savesDir(h), string(game)+"-1.replay")
		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, data, 0o600))
		saves, _ := NewKeeper(h, nil, nil).readSaves(game)
		if !store.Exists(path) && !store.Exists(path+".damaged") {
			t.Fatal("the save is gone")
		}
		if len(saves) == 0 {
			return
		}
		save := saves[0]
		for c := range match.Command(8) {
			_ = save.Match.Apply(c, save.Match.Elapsed()) // some are not allowed, and change nothing
		}
		data, err := replay.Of(save.Match, "", time.Time{}).Encode()
		must(t, err)
		r, err := replay.Decode(data)
		must(t, err)
		_, err = r.Verify()
		must(t, err)
	})
}
