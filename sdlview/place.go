package sdlview

import (
	"math"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// A window on its way to a new size passes through others, so it is looked at once it has rested.
const placeRest = 200 * time.Millisecond

// placeFor is where the settings and the flags put the window.
func placeFor(options launch.Options) gfx.Place {
	s := options.Settings
	place := gfx.Place{Fullscreen: s.Fullscreen, Display: s.Display, Turn: gfx.Turn(s.Rotate.Quarters())}
	place = place.Sized(s.WindowWidth, s.WindowHeight)
	if options.Scale > 0 {
		place = place.Sized(int(math.Round(gfx.Width*options.Scale)), int(math.Round(gfx.Height*options.Scale)))
		place.Exact = true
	}
	return place
}

// checkDisplay says so if the display that was asked for is not there.
func checkDisplay(display int) error {
	if count := gfx.Displays(); display >= count {
		return words.Say("there is no display %d (the last is %d), so display 0 is used", display, count-1)
	}
	return nil
}

// followPlace remembers where the window now stands.
func (l *loop) followPlace() {
	st := l.st
	l.placeAt = ui.Never
	if !st.Window.Readable() {
		st.ReportOnce(words.Mark("too small to read"), words.Say("the game needs %dx%d pixels", gfx.LeastWidth, gfx.LeastHeight))
	}
	if st.Settings.Kiosk {
		st.Window.HoldScreen()
		st.Window.TakeKeyboard() // a window manager that starts again may give it to nobody
	}
	before, after := st.Window.FollowPlace()
	if before == after {
		return
	}
	st.Change(func(s *settings.Settings) {
		if s.Kiosk {
			return // Change enforces a kiosk's fullscreen, and so puts the window back
		}
		s.Fullscreen = after.Fullscreen
		if after.Display != before.Display {
			s.Display = after.Display
		}
		if after.Width != before.Width || after.Height != before.Height {
			s.WindowWidth, s.WindowHeight = after.Upright() // so that it suits any rotation
		}
	})
}
