package gfx

import "testing"

func TestFittingShrinksTextBeforeItCutsIt(t *testing.T) {
	c := lettering(t)
	for width, want := range map[int]int{1000: 10 * Large, 10*Normal + 9: 10 * Normal, 10*Small + 9: 10 * Small, 5*Small + 1: 7 * narrowest(Small)} {
		if end := c.Text(0, 0, Ink(Large, Black).Fitting(width), "ten glyphs"); end != want {
			t.Errorf("in %d, the text takes %d, not %d", width, end, want)
		}
	}
}
