package screens

import (
	"fmt"

	"snakepit/internal/games"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/editor"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// gameMenu lists the ways to play one game.
func (a *arcade) gameMenu(game play.Game) ui.Screen {
	st, about, shop := a.st, game.About(), editor.Workshop{Host: a.Host, Home: a.home, Game: game}
	var items []*ui.Item
	for _, entry := range game.Entries() {
		items = append(items, ui.Button(entry.Label, a.opener(entry)).Explained(entry.About))
	}
	if about.Look != nil {
		items = append(items, ui.Button("My levels", func() { st.Push(editor.NewList(shop)) }).Explained("Play the levels that you have drawn or collected."))
	}
	if about.Look != nil && !st.Settings.Kiosk {
		items = append(items, ui.Button("Level editor", func() { st.Push(editor.New(shop, nil, "")) }).Explained("Draw a level of your own, with the mouse or the keyboard, and try it at once."))
	}
	menu := ui.NewMenu(st, gfx.Large, ui.Column(gfx.R(50, 90, 380, 48), 9, items...)...)
	return ui.NewMenuScreen(games.Title(about.ID), menu, func() {
		panel := gfx.R(470, 90, 440, 390)
		st.Panel(panel)
		game.DrawPoster(gfx.Point{X: panel.Centre().X - play.PosterWidth/2, Y: panel.Y + 20})
		st.Paragraph(gfx.R(panel.X+16, panel.Y+220, panel.W-32, 0), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), menu.Focus.About)
	})
}

// findEntry looks among the games on offer.
func (a *arcade) findEntry(id match.GameID, key records.EntryKey) (play.Entry, bool) {
	for _, game := range a.games {
		for _, entry := range game.Entries() {
			if game.About().ID == id && entry.Key == key {
				return entry, true
			}
		}
	}
	return play.Entry{}, false
}

// setOffer makes a button go straight into play: back to what was played last, or else to the first game.
func (a *arcade) setOffer(item *ui.Item) {
	last := a.Records.Last()
	entry, returning := a.findEntry(last.Game, last.Entry)
	if returning {
		item.Label, item.About = "Continue", fmt.Sprintf("Back to %s: %s.", games.Title(last.Game), entry.Label)
	} else {
		game := a.games[0]
		entry, last.Pack = game.Entries()[0], ""
		item.Label, item.About = "Play", fmt.Sprintf("%s: %s. %s", games.Title(game.About().ID), entry.Label, game.About().Tagline)
	}
	item.Do = entry.Open
	if entry.Continue != nil {
		item.Do = func() { entry.Continue(last.Pack) }
	}
}

// dailyOffer is the button for today's Daily, if its game is on offer.
func (a *arcade) dailyOffer() []*ui.Item {
	daily, offered := a.findEntry(snakegame.ID, records.KeyOf(match.Daily))
	if !offered {
		return nil
	}
	return []*ui.Item{ui.Button("Today's Daily", a.opener(daily)).Explained("Three minutes on a new board every day.")}
}
