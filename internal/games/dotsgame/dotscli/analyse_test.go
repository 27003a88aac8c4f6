package dotscli

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"snakepit/rules/dots"
)

// A position that is accepted is one that the rules can reach, with a move left.
func FuzzPositions(f *testing.F) {
	f.Add([]byte(`{"rows":2,"cols":2,"lines":["h0,0","v0,0"," V1, 2"]}` + "\r\n" + `{"rows":20,"cols":1,"lines":[]}`))
	f.Add([]byte("\xef\xbb\xbf" + `{"rows":1,"cols":1,"lines":["h0,0","h1,0","v0,1"]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		for lines := positionLines(bytes.NewReader(data)); lines.Scan(); {
			board, drawn, err := parsePosition(lines.Bytes())
			if err != nil {
				continue
			}
			game, err := dots.New(dots.Options{Board: board, Seats: 2})
			if err != nil {
				t.Fatal(err)
			}
			for _, line := range drawn {
				if again, err := board.Parse(board.Name(line)); err != nil || again != line {
					t.Fatalf("line %d came back as %d (%v)", line, again, err)
				}
				if err := game.Apply(dots.Draw(line)); err != nil {
					t.Fatal(err)
				}
			}
			if game.Standing().Over() {
				t.Fatal("no move is left")
			}
		}
	})
}

func TestPositionsMayHaveAnyLineEnding(t *testing.T) {
	want := []string{"one", "", "three", "four"}
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		var got []string
		for lines := positionLines(iotest.OneByteReader(strings.NewReader(strings.Join(want, ending)))); lines.Scan(); {
			got = append(got, lines.Text())
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %q: got %q", ending, got)
		}
	}
}
