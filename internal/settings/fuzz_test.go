package settings

import (
	"fmt"
	"os"
	"testing"

	"snakepit/internal/match"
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
