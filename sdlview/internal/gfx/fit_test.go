package gfx

import "testing"

func TestThePictureSpansNineTenthsOfAnyReadableScreen(t *testing.T) {
	for w := LeastWidth; w <= 4000; w += 7 {
		for h := LeastHeight; h <= 2400; h += 11 {
			f := fitInto(w, h)
			across, down := f.scaled(Width), f.scaled(Height)
			if across > w || down > h || (10*across < 9*w && 10*down < 9*h) {
				t.Fatalf("at %dx%d the picture is %dx%d", w, h, across, down)
			}
		}
	}
}

func TestTilesMeetAndTheMouseLandsWhereItPoints(t *testing.T) {
	for steps := 9; steps <= 60; steps++ {
		f := fit{steps: steps}
		for x := range Width {
			for _, side := range []int{10, 15, 50} {
				if f.scaled(x)+f.size(side) < f.scaled(x+side) {
					t.Fatalf("at %d fifteenths, a tile of %d at %d leaves a seam", steps, side, x)
				}
			}
			if at := f.logical(x, 0).X; f.scaled(at) > x || f.scaled(at+1) <= x {
				t.Fatalf("at %d fifteenths, pixel %d is taken for %d", steps, x, at)
			}
		}
	}
}
