package arcadeview

import (
	"snakepit/internal/enum"
	"snakepit/internal/ladder"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/play"
)

// ChangePattern puts on the next of the patterns that the player has opened, or the one before.
func ChangePattern(host play.Host, by int) {
	st, open := host.Stage, ladder.Of(host.User).Patterns()
	if open == 1 && st.Settings.SnakePattern == settings.NativePattern {
		st.Notify(st.T("Win medals in Arcade to open more patterns."))
		return
	}
	st.Change(func(s *settings.Settings) { s.SnakePattern = enum.Cycle(min(s.SnakePattern, open-1), by, open) })
}

// wornLook is the game's look, with a snake in whichever pattern the player has on.
func (a Arcade) wornLook() *play.Look {
	st, look := a.Stage, *a.Game.About().Look
	if look.Audience != rules.ForSnake {
		return &look
	}
	var (
		skin    art.Skin // kept, since it is asked for in every picture
		madeFor *art.World
		pattern settings.Pattern
	)
	look.Skin = func(w *art.World) art.Skin {
		if w != madeFor || pattern != st.Settings.SnakePattern {
			madeFor, pattern = w, st.Settings.SnakePattern
			skin = st.Art.Patterned(pattern, w)
		}
		return skin
	}
	return &look
}
