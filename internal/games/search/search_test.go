package search

import (
	"slices"
	"testing"

	"snakepit/rules"
)

// stepsOf draws a room of 2 by 4 as the steps to each cell from its first.
func stepsOf(s *Search, ways Ways) string {
	picture := []byte("0... ....")
	s.Start(rules.Cell{}, ways)
	for c, steps := range s.Reached {
		picture[5*c.Row+c.Col] = byte('0' + steps)
	}
	return string(picture)
}

func TestBlocksAndFirstStepsShapeTheSearch(t *testing.T) {
	s := New(2, 4, rules.NewRoom(2, 4).Next)
	for _, c := range []struct {
		ways  Ways
		until int // when the second cell comes free
		want  string
	}{
		{AnyWay, Forever, "0.45 1234"},
		{AnyWay, 3, "0345 1234"},
		{AnyWay, 1, "0123 1234"},
		{Only(rules.East), 0, "0123 3234"},
		{AllBut(rules.East), 0, "0345 1234"},
		{Only(rules.East), 2, "0... ...."},
		{Only(rules.North), 0, "0... ...."},
	} {
		s.Unblock()
		s.Block(rules.Cell{Col: 1}, c.until)
		s.Block(rules.Cell{Col: 1}, 0)
		if got := stepsOf(s, c.ways); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAFloodFollowsOneWayLinks(t *testing.T) {
	s := New(1, 4, func(c rules.Cell, d rules.Dir) (rules.Cell, bool) {
		return rules.Cell{Col: (c.Col + 1) % 4}, d == rules.East
	})
	s.Start(rules.Cell{Col: 2}, AnyWay)
	flood := s.FloodTo(func(c rules.Cell) bool { return c.Col == 0 })
	want := []rules.Cell{{Col: 3}, {Col: 0}}
	if !slices.Equal(flood.Path, want) || !slices.Equal(slices.Concat(flood.Rings...), want) {
		t.Errorf("got %+v", flood)
	}
}

func TestASearchAllocatesNothing(t *testing.T) {
	s := New(9, 9, rules.NewRoom(9, 9).Next)
	path := make([]rules.Segment, 0, 16)
	allocations := testing.AllocsPerRun(5, func() {
		s.Start(rules.Cell{}, AnyWay)
		for c := range s.Reached {
			path = s.PathTo(c, path[:0])
		}
	})
	if allocations != 0 || len(path) != 16 {
		t.Errorf("%v allocations, and %d steps to the far corner", allocations, len(path))
	}
}
