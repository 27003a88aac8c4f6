package screens

import (
	"snakepit/internal/games"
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
