package sdlview

import (
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
)

func (r *rig) setLargeText(on bool) {
	onMain(func() { r.st.Change(func(s *settings.Settings) { s.LargeText = on }) })
	r.windowEvent(sdl.WINDOWEVENT_EXPOSED)
}

func TestNoTextIsUnderTwelvePixelsOnASmallLaptop(t *testing.T) {
	const least, window = 12, 1280
	r := start(t)
	r.resize(sdl.Point{X: window, Y: 800})
	for _, next := range []string{"Snake Pit", "My levels", "New level", ""} {
		for _, phrase := range r.st.Phrases() {
			if high := phrase.At.H * window / gfx.Width; high < least {
				t.Errorf("%q is %d pixels high", phrase.Text, high)
			}
		}
		if next != "" {
			r.choose(r.keyboard(), next)
		}
	}
}

func TestLargeTextShowsAtOnce(t *testing.T) {
	r := start(t)
	r.click("Snake Pit", "My levels", "New level")
	onMain(func() { r.st.Notify("Noted.") })
	r.windowEvent(sdl.WINDOWEVENT_EXPOSED)
	before := map[string]gfx.Rect{"Undo": {}, "Turn the page": {}, "Noted.": {}, "ESC": {}} // an item, a hint, a notice and a prompt
	starting := func(text string) gfx.Rect {
		for _, phrase := range r.st.Phrases() {
			if strings.HasPrefix(phrase.Text, text) {
				return phrase.At
			}
		}
		t.Fatalf("%q is not on the screen, which reads: %s", text, r.text())
		return gfx.Rect{}
	}
	for text := range before {
		before[text] = starting(text)
	}
	r.setLargeText(true)
	for text, was := range before {
		if now := starting(text); now.H < was.H*4/3 {
			t.Errorf("%q grew from %v only to %v", text, was, now)
		}
	}
	r.look("editor-large-text")
}
