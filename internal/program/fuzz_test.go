package program

import (
	"testing"

	"snakepit/internal/match"
	"snakepit/rules/dots"
)

// Whatever a program answers is refused, or gives commands that the rules take.
func FuzzAnswer(f *testing.F) {
	for _, answer := range []string{"up", "\ufeffDOWN dash\r", "reverse", "h0,0", "v1,2 dash", "left left left"} {
		f.Add(answer)
	}
	f.Fuzz(func(t *testing.T, answer string) {
		for _, setup := range []match.Setup{
			match.Solo(match.MainPack(match.Snake).From(1), match.Human),
			match.Solo(match.SpampedeClassic{}, match.Human),
			{Options: match.DotsOptions{Board: dots.Board{Rows: 2, Cols: 2}}, Players: make([]match.Player, 2)},
		} {
			m, err := match.New(setup)
			if err != nil {
				t.Fatal(err)
			}
			commands, err := obey(nil, answer, legalMoves(m, 0), m, 0)
			if err != nil {
				continue
			}
			for _, command := range commands {
				if err := m.Apply(command, 0); err != nil {
					t.Fatalf("%q in %s: %v", answer, setup.Table(), err)
				}
			}
		}
	})
}
