package screens

import (
	"slices"

	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/editor"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// title is the first screen: the games' posters, and the rest of the menu under them.
type title struct {
	ui.Still
	*arcade
	menu   *ui.Menu
	quit   *ui.Item
	frame  *rules.Level
	snakes [2]*rules.Body
}

func newTitle(a *arcade) *title {
	st := a.st
	t := &title{arcade: a, frame: art.Walled(gfx.Height/art.Tile, gfx.Width/art.Tile)}
	t.snakes = [...]*rules.Body{
		art.Posed(rules.Cell{Row: 4, Col: 1}, "^^^>>vv>>>"),
		art.Posed(rules.Cell{Row: 1, Col: 30}, "<<v>>vv<<^<<<"),
	}
	var cards []*ui.Item
	for _, game := range a.games {
		card := ui.Button(game.About().ID.Title(), func() { st.Push(a.gameMenu(game)) }).Explained(game.About().Tagline)
		card.Paint = func(item *ui.Item, focused bool) { t.drawCard(game, item, focused) }
		cards = append(cards, card)
	}
	const cardWidth, gap = play.PosterWidth + 10, 20
	rowWidth := len(cards)*(cardWidth+gap) - gap
	ui.Row(gfx.R((gfx.Width-rowWidth)/2, 175, rowWidth, play.PosterHeight+46), gap, cards...)

	buttons := []*ui.Item{
		ui.Button("High scores", func() { st.Push(newScores(a)) }).Explained("The best runs, ready to watch."),
		ui.Button("How to play", func() { st.Push(newHelp(a)) }).Explained("Controls and rules."),
	}
	if !st.Settings.Kiosk {
		t.quit = ui.Button("Quit", st.Quit).Explained("Leave the arcade.")
		buttons = append(buttons, ui.Button("Settings", func() { st.Push(a.settings()) }).Explained("Sound, picture and controls."), t.quit)
	}
	ui.Row(gfx.R(40, 415, 880, 40), gap, buttons...)
	t.menu = ui.NewMenu(st, gfx.Normal, slices.Concat(cards, buttons, a.contestStrip(gfx.R(230, 141, 500, 28)))...)
	return t
}

func (t *title) Handle(e input.Event) {
	if e.Is(input.Pause) && e.Device.Kind == input.Pad {
		e.Action = input.Confirm // Start starts, as on any cabinet
	}
	if !t.menu.Handle(e) && e.Is(input.Back) && t.quit != nil {
		t.menu.SetFocus(t.quit)
	}
}

func (t *title) Draw() {
	st := t.st
	st.Needs.Tune = sounds.Title
	garden := &st.Art.Night
	st.Art.Scenery(t.frame, garden, art.Grid{Size: art.Tile}).Draw(st.Canvas)
	large := art.Grid{Size: 2 * art.Tile}
	large.DrawBody(st.Canvas, t.snakes[0], garden.Snake, art.Pose{Glide: art.Tile})
	large.DrawBody(st.Canvas, t.snakes[1], garden.Rival, art.Pose{Glide: art.Tile})

	st.Text(gfx.Width/2+4, 34, st.Heading(56).Centred(), "SNAKE PIT")
	st.Text(gfx.Width/2+2, 112, gfx.Pen{Size: gfx.Large, Color: st.Art.Text, Lower: st.Art.Dim, Shadow: true}.Centred(), "A R C A D E")
	st.Sprite(garden.Apple, 0, gfx.R(295, 106, 30, 30))
	st.Sprite(garden.Apple, 0, gfx.R(635, 106, 30, 30))

	t.menu.Draw()
	st.Text(42, 485, gfx.Ink(gfx.Small, st.Art.Text).Shadowed(), t.menu.Focus.About)
	st.PromptsAt(920, 480, ui.Says(input.Confirm, "Select"))
}

func (t *title) drawCard(game play.Game, item *ui.Item, focused bool) {
	st := t.st
	fill, edge, ink := st.Art.Raised, st.Art.Edge, st.Art.Text
	if focused {
		fill, edge, ink = st.Art.Accent, gfx.White, st.Art.Back
	}
	st.Box(item.Rect, fill, edge)
	st.Fill(gfx.R(item.X+5, item.Y+5, play.PosterWidth, play.PosterHeight), gfx.Black)
	game.DrawPoster(gfx.Point{X: item.X + 5, Y: item.Y + 5})
	st.Text(item.Centre().X+2, item.Bottom()-32, gfx.Ink(gfx.Large, ink).Centred(), item.Label)
}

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
	return ui.NewMenuScreen(about.ID.Title(), menu, func() {
		panel := gfx.R(470, 90, 440, 390)
		st.Panel(panel)
		game.DrawPoster(gfx.Point{X: panel.Centre().X - play.PosterWidth/2, Y: panel.Y + 20})
		st.Paragraph(gfx.R(panel.X+16, panel.Y+220, panel.W-32, 0), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), menu.Focus.About)
	})
}
