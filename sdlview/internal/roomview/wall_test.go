package roomview

import (
	"runtime"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

func TestANameOnTheWallEndsWithItsNumberOnce(t *testing.T) {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if err := gfx.StartVideo(); err != nil {
		t.Fatal(err)
	}
	defer sdl.Quit()
	window, err := gfx.Open(gfx.Place{Width: gfx.Width, Height: gfx.Height, Exact: true})
	if err != nil {
		t.Fatal(err)
	}
	defer window.Close()
	for width, want := range map[int]string{120: "student12", 104: "student12", 68: "stud…12"} {
		if err := window.Begin(); err != nil {
			t.Fatal(err)
		}
		drawNumberedName(&window.Canvas, gfx.R(0, 0, width, gfx.Small), gfx.Ink(gfx.Small, gfx.White), "student12")
		var got strings.Builder
		for _, phrase := range window.Phrases() {
			got.WriteString(phrase.Text)
		}
		if got.String() != want {
			t.Errorf("in a width of %d, the name reads %q, not %q", width, &got, want)
		}
	}
}

func TestAHeadThatWrapsStaysOnItsBoard(t *testing.T) {
	board, corner := gfx.R(100, 100, 80, 40), gfx.R(172, 132, 8, 8)
	for back, want := range map[rules.Cell]gfx.Rect{
		{Row: 1}:  corner,
		{Col: 1}:  corner,
		{Row: -1}: corner.Moved(0, -4),
		{Col: -1}: corner.Moved(-4, 0),
	} {
		if got := glidingHead(board, corner, back, 0.5); got != want {
			t.Errorf("halfway from %v, the head is at %v, not %v", back, got, want)
		}
	}
}
