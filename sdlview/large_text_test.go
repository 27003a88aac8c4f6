package sdlview

import (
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

// tallestIn is the height of the largest text in an area.
func (r *rig) tallestIn(area gfx.Rect) (tallest int) {
	for _, phrase := range r.st.Phrases() {
		if area.Has(phrase.At.Centre()) {
			tallest = max(tallest, phrase.At.H)
		}
	}
	return tallest
}

func TestLargeTextShowsAtOnce(t *testing.T) {
	r := start(t)
	r.click("Snake Pit", "My levels", "New level")
	onMain(func() { r.st.Notify(r.st.T("Saved in My levels.")) })
	for what, area := range map[string]gfx.Rect{
		"a menu's item": gfx.R(700, 372, 252, 32), "a hint": gfx.R(700, 240, 252, 120), "a notice": gfx.R(560, 450, 400, 52),
	} {
		r.setLargeText(false)
		before := r.tallestIn(area)
		r.setLargeText(true)
		if after := r.tallestIn(area); before == 0 || after < before*4/3 {
			t.Errorf("%s grew from %d to %d", what, before, after)
		}
	}
}
