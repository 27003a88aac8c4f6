package screens

import (
	"snakepit/internal/enum"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

func (a *arcade) settings() ui.Screen {
	st := a.st
	theme := ui.Choice("Theme", func() string { return st.Settings.Theme.String() }, func(by int) {
		st.Change(func(s *settings.Settings) { s.Theme = enum.Cycle(s.Theme, by, settings.ThemeCount) })
	})
	name := ui.NameField(st.Settings.Name, func(name string) { st.Change(func(s *settings.Settings) { s.Name = name }) })
	menu := ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(130, 80, 700, 33), 2,
		st.Lockable(settings.FullscreenKey, st.Switch("Fullscreen", &st.Settings.Fullscreen)).
			Explained("F11 or Alt+Enter does this at any time."),
		st.Lockable(settings.ThemeKey, theme).
			Explained("The colours of the menus and the boards."),
		st.Lockable(settings.MuteKey, st.Switch("Mute", &st.Settings.Mute)).
			Explained("Turns off all sound."),
		st.Lockable(settings.MusicVolumeKey, st.Dial("Music volume", &st.Settings.MusicVolume, 0, settings.MaxVolume, 1)).
			Explained("At 0 there is no music."),
		st.Lockable(settings.EffectsVolumeKey, st.Dial("Effects volume", &st.Settings.EffectsVolume, 0, settings.MaxVolume, 1)).
			Explained("Bites, crashes and menu clicks."),
		st.Lockable(settings.RumbleKey, st.Switch("Rumble", &st.Settings.Rumble)).
			Explained("The pad shakes when you crash."),
		st.Lockable(settings.ReducedMotionKey, st.Switch("Reduced motion", &st.Settings.ReducedMotion)).
			Explained("No wipes, sparks or floating numbers."),
		st.Lockable(settings.SlowAssistKey, st.Switch("Slow assist", &st.Settings.SlowAssist)).
			Explained("Snakes and centipedes go at half speed. Such games do not rank."),
		st.Switch("Ghost", &st.Settings.Ghost).Explained("Race your own best on each level."),
		(&ui.Item{Label: "Your name", Field: name}).Explained("Offered for each high score."),
		ui.Button("Controls", func() { st.Push(a.controls()) }).Explained("Choose your own keys and buttons."),
	)...)
	menu.ValueWidth = 24 * gfx.Normal
	return ui.NewMenuScreen("Settings", menu, func() {
		st.Panel(gfx.R(120, 74, 720, menu.Items[len(menu.Items)-1].Bottom()-66))
		st.Text(gfx.Width/2, 484, gfx.Ink(gfx.Small, st.Art.Dim).Centred(), menu.Focus.About)
		// These have no row of their own, since only the admin chooses them.
		x := 30
		for _, key := range []settings.Key{settings.NetworkKey, settings.GamesKey, settings.KioskKey} {
			if st.Machine.Locked(key) {
				x = st.Text(x, 515, gfx.Ink(gfx.Small, st.Art.Dim), string(key)+" (locked)  ")
			}
		}
	})
}
