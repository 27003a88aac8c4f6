package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"snakepit/internal/match"
	"snakepit/internal/settings/action"
	"snakepit/internal/store/textfile"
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

// Any machine's file gives usable defaults, and contests that can be played.
func FuzzMachine(f *testing.F) {
	const days = "seed = 7\nfirst = 2026-09-07\nlast = '2026-09-13'\n"
	f.Add("locked = ['mute', 'games']\ngames = ['dots', 'chess']\nshared_scores = '/scores'\nlevels = '/levels'\n")
	f.Add("scores_since = 2026-09-07\nshow_accounts = true\nhidden_accounts = ['ann', '1001']\nhidden_runs = ['0123abcd']\n")
	f.Add("[[contest]]\nname = 'Week 1'\ngame = 'snake'\nlevel = 3\n" + days + "[[contest]]\nname = 'Spam'\ngame = 'spampede'\n" + days)
	f.Add("[[contest]]\nname = 'Old'\ngame = 'snake'\napples = 870\nspeed = 7\ngrowth = 4\nrivals = 1\nwide = true\n" + days)
	f.Add("[[contest]]\nname = 'Tour'\ngame = 'snake'\npack = 'originals'\n" + days)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(strings.ToLower(text), "contest") && strings.ContainsAny(text, `/\`) {
			return // a contest may name a file, which would be read
		}
		path := filepath.Join(t.TempDir(), "config.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		m, problems := LoadMachine(path, "", nil)
		chosen := Defaults()
		if m.Enforce(&chosen); len(problems) == 0 && chosen.check() != nil {
			t.Fatal(chosen.check())
		}
		for _, contest := range m.Contests {
			if _, err := match.New(contest.Setup()); err != nil {
				t.Fatalf("%s: %v", contest.Name, err)
			}
		}
	})
}
