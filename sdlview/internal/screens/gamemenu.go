package screens

import (
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/editor"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// gameMenu lists the ways to play one game, beside a picture of the one that has the focus.
func (a *arcade) gameMenu(game play.Game) ui.Screen {
	st, about, entries := a.st, game.About(), game.Entries()
	if about.Look != nil {
		entries = append(entries, editor.Workshop{Host: a.Host, Home: a.home, Game: game}.Entry())
	}
	var items []*ui.Item
	for _, entry := range entries {
		items = append(items, ui.Button(entry.Label, a.opener(entry)))
	}
	menu := ui.NewMenu(st, gfx.Large, ui.Column(gfx.R(50, 90, 380, 48), 9, items...)...)
	return ui.NewMenuScreen(games.Title(about.ID), menu, func() {
		entry, panel := entries[slices.Index(items, menu.Focus)], gfx.R(470, 90, 440, 390)
		st.Panel(panel)
		entry.Picture(gfx.R(panel.X+25, panel.Y+20, 390, 210))
		st.Hint(gfx.R(panel.X+16, panel.Y+250, panel.W-32, 132), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), entry.About)
	})
}

// opener is what choosing an entry does. The Daily's opens the calendar.
func (a *arcade) opener(entry play.Entry) func() {
	switch {
	case entry.Key != records.KeyOf(match.Daily):
		return entry.Open
	case a.st.Settings.Kiosk: // which has no one player to keep a calendar for
		return a.openToday
	}
	return func() { a.st.Push(a.newCalendar()) }
}
