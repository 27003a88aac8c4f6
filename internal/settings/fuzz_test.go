package settings

import (
	"fmt"
	"os"
	"reflect"
	"testing"

	"snakepit/internal/action"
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
	f.Add([]byte("keys.pause = [ # a\n'P']\nname = “Zo\xeb”\n[[speed]]\nmute = True"))
	f.Add([]byte("classic_look = 'temple'\nghost = false\nparty_rounds = 9\nparty_pickups = false\nparty_skill = 'hard'\ndots_first = 0\ndots_lessons = ['go-again']\n"))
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
		want.Speed, want.Keys = 7, map[action.Action][]string{action.Pause: {"Tab"}, action.Undo: {"Z"}}
		text, err := doc.edited(map[Key]reflect.Value{"speed": reflect.ValueOf(want.Speed), "keys": reflect.ValueOf(want.Keys)})
		if err != nil && len(data) > 1<<14 {
			return // it may have outgrown the limit
		} else if err != nil {
			t.Fatal(err)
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
