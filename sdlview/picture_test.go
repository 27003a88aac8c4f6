package sdlview

import (
	"bytes"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/launch"
	"snakepit/internal/match"
	"snakepit/sdlview/internal/ui"
)

func byComputer(setup match.Setup) match.Setup {
	setup.Players = []match.Player{match.Computer}
	return setup
}

func scaled(scale float64) func(*launch.Options) { return func(o *launch.Options) { o.Scale = scale } }

func TestAStillScreenDrawsNothingAndSleeps(t *testing.T) {
	r := start(t, playing(classicSnake()))
	for _, next := range []string{"Pause", "Quit game", "Menu", "Back"} {
		r.click(next)
		r.key(sdl.SCANCODE_F5)
		r.settle()
		r.pass(3 * time.Second)
		frames := r.st.Window.Frames
		r.key(sdl.SCANCODE_F5)
		if r.pass(time.Minute); r.st.Window.Frames != frames || r.st.Needs.WakeAt != ui.Never {
			t.Errorf("after %s: %d frames drawn, waking at %v", next, r.st.Window.Frames-frames, r.st.Needs.WakeAt)
		}
	}
}

func TestPaintingOnlyChangesGivesTheWholePicture(t *testing.T) {
	for _, scale := range []float64{0.6, 1, 1.4} {
		r := start(t, playing(byComputer(arcade(t, match.Snake, 25))), seeded(1), scaled(scale))
		for range 6 {
			r.pass(1234 * time.Millisecond)
			r.windowEvent(sdl.WINDOWEVENT_MOVED) // brings the picture up to this instant
			patched := r.pixels()
			push(sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
			if r.turn(); !bytes.Equal(patched.Pix, r.pixels().Pix) {
				t.Fatalf("at scale %v and %v, a renderer reset changed the picture", scale, r.now)
			}
		}
		r.close()
	}
}
