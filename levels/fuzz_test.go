package levels_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/levels"
	"snakepit/rules"
)

// A level that is accepted survives being saved, and the computer can play it.
func FuzzLevel(f *testing.F) {
	files, _ := filepath.Glob("*/*[19].txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	for _, text := range []string{">", "><", "Author: A: b\n>.", "rivals: 3\n1>1", "3 4\r\n****\r\nPS D\r\n****", "bonus: shrink life\nfood: 99\n>.0.\n.1.v\n0..1"} {
		f.Add([]byte(text))
	}
	f.Add([]byte("hint: Keep left\nworld: temple\nboss: sphinx\nsilver: 100\ngold: 200\n>.}{AU.kK.qQ\n.$.m.~.!.r..\nG...o.@.....\n............"))
	f.Fuzz(func(t *testing.T, data []byte) {
		level, err := levels.Parse("f", data)
		if err != nil {
			return
		}
		if again, err := levels.Parse("f", []byte(levels.Format(level))); !reflect.DeepEqual(again, level) {
			t.Fatalf("%+v came back as %+v (%v)", level, again, err)
		}
		level.Game = rules.ForBoth
		one, own := []match.Player{match.Computer}, []*rules.Level{level, level}
		setups := []match.Setup{
			{Options: firstedition.Arcade{Game: snakegame.ID, Levels: own}, Players: one},
			{Options: firstedition.Arcade{Game: spampedegame.ID, Levels: own}, Players: one},
		}
		if len(level.Starts()) > 1 {
			setups = append(setups, match.Setup{Options: firstedition.Party{Levels: own}, Players: append(one, match.Computer)})
		}
		for _, setup := range setups {
			m, err := match.New(setup)
			if err == nil {
				err = runner.Simulate(t.Context(), m, 60)
			}
			if err != nil {
				t.Fatalf("%v: %v", setup.Kind(), err)
			}
		}
	})
}
