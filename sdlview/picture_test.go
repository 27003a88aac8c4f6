package sdlview

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/snakegame"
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
		r.pass(5 * time.Second) // by which the title has come to rest
		frames := r.st.Window.Frames
		r.key(sdl.SCANCODE_F5)
		if r.pass(time.Minute); r.st.Window.Frames != frames || r.st.Needs.WakeAt != ui.Never {
			t.Errorf("after %s: %d frames drawn, waking at %v", next, r.st.Window.Frames-frames, r.st.Needs.WakeAt)
		}
	}
}

// difference bounds the pixels in which two pictures differ.
func difference(a, b *image.NRGBA) (area image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.NRGBAAt(x, y) != b.NRGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestPaintingOnlyChangesGivesTheWholePicture(t *testing.T) {
	for _, scale := range []float64{0.6, 1, 1.4} {
		r := start(t, playing(byComputer(campaign(snakegame.ID, 25))), seeded(1), scaled(scale))
		for range 6 {
			r.pass(1234 * time.Millisecond)
			// A computer's answer can come just after a picture, so go on to one with no beat.
			for beat := -1; beat != r.arcade().Tally().Beats; {
				beat = r.arcade().Tally().Beats
				r.now = max(r.now, r.loop.pacer.Next())
				r.windowEvent(sdl.WINDOWEVENT_ENTER) // brings the picture up to this instant
			}
			patched := r.pixels()
			push(sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
			if r.turn(); !bytes.Equal(patched.Pix, r.pixels().Pix) {
				t.Fatalf("at scale %v and %v, a renderer reset changed the picture in %v", scale, r.now, difference(patched, r.pixels()))
			}
		}
		r.close()
	}
}

func TestGlidingIsDrawnSixtyTimesASecondEvenly(t *testing.T) {
	r := start(t, playing(byComputer(campaign(snakegame.ID, 25))), seeded(1))
	r.pass(3 * time.Second)
	r.now = r.loop.pacer.Next()
	r.turn()
	shown, last := 0, r.now
	for end := r.now + time.Second; r.st.Needs.WakeAt <= end; {
		frames := r.st.Window.Frames
		r.now = r.st.Needs.WakeAt
		if r.turn(); r.st.Window.Frames == frames {
			continue
		}
		if gap := r.now - last; gap != time.Second/60 {
			t.Fatalf("picture %d came after %v", shown, gap)
		}
		shown, last = shown+1, r.now
	}
	if shown != 60 {
		t.Errorf("%d pictures in a second", shown)
	}
}

func TestAWindowTooSmallToReadSaysSo(t *testing.T) {
	r := start(t, scaled(0.4))
	r.pass(time.Second)
	if said := r.stderr.String(); !strings.Contains(said, "too small to read") {
		t.Errorf("it said %q", said)
	}
}

func TestADisplayThatIsNotThereIsReported(t *testing.T) {
	r := start(t, func(o *launch.Options) { o.Settings.Display = 3 })
	r.expect("There is no display 3")
}

func TestAPanicInAJobShutsSDLDown(t *testing.T) {
	r := start(t)
	l := r.loop
	r.loop = nil
	l.jobs.Go(func() func() { panic("on purpose") })
	onMain(func() {
		defer func() {
			if cause := recover(); cause == nil || sdl.WasInit(sdl.INIT_VIDEO) != 0 {
				t.Errorf("the panic was %v, and SDL's video is %#x", cause, sdl.WasInit(sdl.INIT_VIDEO))
			}
		}()
		_ = l.run()
	})
}
