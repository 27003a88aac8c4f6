package ui

import "testing"

func TestADialStaysOnItsMarks(t *testing.T) {
	for _, c := range []struct{ from, by, want int }{
		{22, -1, 20}, {22, 1, 25}, {20, -1, 120}, {120, 1, 20}, {118, 1, 120}, {50, -1, 45},
	} {
		if got := turnDial(c.from, c.by, 20, 120, 5); got != c.want {
			t.Errorf("%d turned by %d gives %d, want %d", c.from, c.by, got, c.want)
		}
	}
}
