package records

import (
	"os"
	"path/filepath"
	"testing"
	"time"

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
		f.Add(uint8(r.Setup.Kind().Game), data)
	}
	f.Fuzz(func(t *testing.T, id uint8, data []byte) {
		h, game := store.Home{Data: t.TempDir()}, match.GameID(id)%match.GameCount
		path := filepath.Join(savesDir(h), game.String()+"-1.replay")
		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, data, 0o600))
		save, _ := NewKeeper(h, nil, nil).latestSave(game, func(match.Setup) bool { return true })
		if !store.Exists(path) && !store.Exists(path+".damaged") {
			t.Fatal("the save is gone")
		}
		if save == nil {
			return
		}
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
