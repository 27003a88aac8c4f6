package program

import (
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
)

// Whatever a program answers is refused, or gives commands that the rules take.
func FuzzAnswer(f *testing.F) {
	for _, answer := range []string{"up", "\ufeffDOWN dash\r", "reverse", "h0,0", "v1,2 dash", "left left left"} {
		f.Add(answer)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		for _, setup := range []match.Setup{
			match.Solo(arcadegame.MainPack(snakegame.ID).From(1), match.Human),
			match.Solo(spampedegame.Classic{}, match.Human),
			{Options: dotsgame.Options{Rows: 2, Cols: 2}, Players: make([]match.Player, 2)},
		} {
			m, err := match.New(setup)
			if err != nil {
				t.Fatal(err)
			}
			commands, err := obey(nil, answer, m.Rules.Moves(0), m, 0)
			if err != nil {
				continue
			}
			for _, command := range commands {
				if err := m.Apply(command, 0); err != nil {
					t.Fatalf("%q in %v: %v", answer, setup.Table(), err)
				}
			}
		}
	})
}
