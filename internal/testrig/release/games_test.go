package release

import (
	"os"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/levels"
	"snakepit/rules"
)

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func TestEveryGamePassesThroughTheSameStates(t *testing.T) {
	for _, line := range linesOf(t, "testdata/games/digests.txt") {
		name, marks, _ := strings.Cut(line, " ")
		t.Run(name, func(t *testing.T) {
			got := traceOf(t, "testdata/games/"+name+".replay").Marks()
			for i, want := range strings.Fields(marks) {
				if i >= len(got) || got[i] != want {
					t.Fatalf("the states differ by the mark %s", want)
				}
			}
		})
	}
}

func traceOf(t *testing.T, path string) *Trace {
	r, err := replay.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(r.Setup)
	if err != nil {
		t.Fatal(err)
	}
	trace := &Trace{}
	trace.Note(m.Game)
	for _, run := range r.Log {
		for range run.Count {
			if err := m.Apply(run.Command, 0); err != nil {
				t.Fatal(err)
			}
			trace.Note(m.Game)
		}
	}
	return trace
}

func TestThePublicLevelsAreTheFirstEditions(t *testing.T) {
	var got []string
	for _, level := range slices.Concat(levels.Campaign(rules.ForSnake), levels.Campaign(rules.ForSpampede), []*rules.Level{levels.PartyBoard()}) {
		got = append(got, level.Hash().String()+" "+level.Name)
	}
	if want := linesOf(t, "testdata/games/levels.txt"); !slices.Equal(got, want) {
		t.Errorf("the levels are\n%s", strings.Join(got, "\n"))
	}
}
