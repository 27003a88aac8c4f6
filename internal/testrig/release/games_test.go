package release

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/replay"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
)

// The folder of each release's fixtures.
const (
	first  = "testdata/6b7c95d"
	second = "testdata/a294573"
	// The Pit's games, recorded by the code that first had its rules.
	third = "testdata/pit"
	// A Daily for each twist, likewise.
	twists = "testdata/twists"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func linesOf(t *testing.T, path string) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(textOf(t, path)), "\n")
}

func TestEveryGamePassesThroughTheSameStates(t *testing.T) {
	t.Run("first", func(t *testing.T) { checkGames(t, first) })
	t.Run("second", func(t *testing.T) { checkGames(t, second) })
	t.Run("third", func(t *testing.T) { checkGames(t, third) })
	t.Run("twists", func(t *testing.T) { checkGames(t, twists) })
}

func checkGames(t *testing.T, release string) {
	for _, line := range linesOf(t, release+"/games/digests.txt") {
		name, marks, _ := strings.Cut(line, " ")
		t.Run(name, func(t *testing.T) {
			got := traceOf(t, release+"/games/"+name+".replay").Marks()
			for i, want := range strings.Fields(marks) {
				if i >= len(got) || got[i] != want {
					t.Fatalf("the states differ by the mark %s", want)
				}
			}
		})
	}
}

// writeAnyEdition pins a Pit's Digest too, which machines with different builds compare, and a Daily's twist.
func writeAnyEdition(w io.Writer, game Game) {
	writeEitherEdition(w, game)
	if g, isParty := game.(*party.Game); isParty && g.Options().Pit {
		fmt.Fprintln(w, g.Digest(), g.ClosesAt())
	}
	if g, isArcade := game.(*arcade.Game); isArcade && g.Options().Twisted {
		fmt.Fprintln(w, g.Level().Name, g.Level().Bronze)
	}
}

func traceOf(t *testing.T, path string) *Trace {
	r, err := replay.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	cursor, err := r.Cursor()
	if err != nil {
		t.Fatal(err)
	}
	trace := &Trace{write: writeAnyEdition}
	trace.Note(cursor.Match.Game)
	for !cursor.Ended() {
		if err := cursor.Step(); err != nil {
			t.Fatal(err)
		}
		trace.Note(cursor.Match.Game)
	}
	return trace
}

func TestThePublicLevelsAreTheFirstEditions(t *testing.T) {
	var got []string
	for _, level := range slices.Concat(levels.Campaign(rules.ForSnake), levels.Campaign(rules.ForSpampede), []*rules.Level{levels.PartyBoard()}) {
		got = append(got, level.Hash().String()+" "+level.Name)
	}
	if want := linesOf(t, first+"/games/levels.txt"); !slices.Equal(got, want) {
		t.Errorf("the levels are\n%s", strings.Join(got, "\n"))
	}
}
