package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/textfile"
)

func readSeed(f *testing.F, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		f.Fatal(err)
	}
	return data
}

// Any file gives usable settings, and saving one change to it disturbs no other.
func FuzzSettings(f *testing.F) {
	f.Add(readSeed(f, "testdata/config.toml"))
	f.Add(readSeed(f, "../../packaging/config.example.toml"))
	f.Add([]byte("Speed = 3 # slow\r\ndots_names = ['a#', \"b\"]\r\ngames = [\r\n'dots']\r\n[keys]\r\nup = ['W']\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := parseDocument("f", textfile.Decode(data))
		if err != nil || doc.isNewer() {
			return
		}
		want := Defaults()
		doc.applyTo(&want, nil)
		if err := want.check(); err != nil {
			t.Fatal(err)
		}
		for _, setup := range []match.Setup{want.Dots(), want.ClassicSnake([]match.Player{match.Human})} {
			if _, err := match.New(setup); err != nil {
				t.Fatal(err)
			}
		}
		want.Speed = 7
		text, err := doc.with(map[string]any{"speed": want.Speed})
		if err != nil {
			return
		}
		if doc, err = parseDocument("f", textfile.Decode([]byte(text))); err != nil {
			t.Fatal(err)
		}
		got := Defaults()
		doc.applyTo(&got, nil)
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%q gives %+v, want %+v", text, got, want)
		}
	})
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
		f.Add(uint8(r.Setup.Game), data)
	}
	f.Fuzz(func(t *testing.T, id uint8, data []byte) {
		h, game := Home{Data: t.TempDir()}, match.GameID(id)%match.GameCount
		path := h.SavePath(match.Setup{Game: game})
		must(t, os.Mkdir(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, data, 0o600))
		save, _ := h.LatestSave(game)
		if !exists(path) && !exists(path+".damaged") {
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
