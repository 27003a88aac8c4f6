package chains

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"snakepit/rules/dots"
)

func position(t *testing.T, rows, cols int, lines string) *dots.Game {
	g, err := dots.New(dots.Options{Board: dots.Board{Rows: rows, Cols: cols}, Seats: 2})
	for name := range strings.FieldsSeq(lines) {
		line, parseErr := g.Board().Parse(name)
		err = cmp.Or(err, parseErr, g.Apply(dots.Draw(line)))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

const (
	corridor = "h0,0 h0,1 h0,2 h1,0 h1,1 h1,2"
	square   = "h0,0 h0,1 h2,0 h2,1 v0,0 v1,0 v0,2 v1,2"
)

func TestChainsAndLoopsAreFoundInOrderAndCounted(t *testing.T) {
	for _, c := range []struct {
		game  *dots.Game
		boxes int
		count string
	}{
		{position(t, 1, 3, corridor), 3, "1 long chain, 0 loops, 0 short"},
		{position(t, 1, 3, corridor+" v0,0"), 3, "1 long chain, 0 loops, 0 short"},
		{position(t, 2, 2, square), 4, "0 long chains, 1 loop, 0 short"},
		{position(t, 2, 3, "h0,0 v0,0 h2,2 v1,3"), 1, "0 long chains, 0 loops, 2 short"},
		{position(t, 2, 3, "h0,0 h0,1 h0,2 v0,0 v0,3 h1,1"), 3, "1 long chain, 0 loops, 0 short"},
	} {
		found := Find(c.game)
		if Count(found).String() != c.count || len(found[0].Boxes) != c.boxes {
			t.Fatalf("got %v, want %s", found, c.count)
		}
		for i, box := range found[0].Boxes[1:] {
			if apart, cols := int(box-found[0].Boxes[i]), c.game.Board().Cols; !slices.Contains([]int{1, -1, cols, -cols}, apart) {
				t.Errorf("%v is not in order", found[0].Boxes)
			}
		}
	}
}

func TestEachKindOfLineHasItsReason(t *testing.T) {
	for _, c := range []struct {
		game       *dots.Game
		line, want string
	}{
		{position(t, 2, 2, ""), "h0,0", "safe line: it"},
		{position(t, 1, 3, corridor), "v0,0", "Giving 3 boxes"},
		{position(t, 1, 3, corridor+" v0,0"), "v0,1", "Take the box"},
		{position(t, 1, 3, corridor+" v0,0 v0,1"), "v0,3", "Leave 2 boxes"},
		{position(t, 2, 3, "h0,0 v0,0"), "v0,1", "Give up 1 box now"},
	} {
		if line, _ := c.game.Board().Parse(c.line); !strings.Contains(Reason(c.game, line).String(), c.want) {
			t.Errorf("%s: got %q, want %q", c.line, Reason(c.game, line), c.want)
		}
	}
}
