package screens

import (
	"slices"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/roomview"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// title is the first screen: a way straight into play, the games' posters, and the rest of the menu under them.
type title struct {
	*arcade
	menu    *ui.Menu
	quit    *ui.Item
	frame   *rules.Level
	offer   *ui.Item
	offered records.LastPlayed // that the offer was made for
	daily   *dailyOffer        // nil if its game is not on offer
	crawl   crawl
	inView  bool
	shownAt time.Duration

	together *ui.Item
	search   roomview.Search
	hasStrip bool // for contests
}

func newTitle(a *arcade) *title {
	t := &title{arcade: a, frame: art.Walled(gfx.Height/art.Tile, gfx.Width/art.Tile)}
	t.crawl, t.offer = newCrawl(), &ui.Item{}
	a.setOffer(t.offer)
	t.together = t.togetherOffer()
	t.layOut()
	a.st.Hooks.Held = a.offerSwitches
	return t
}

// layOut makes the menu, and makes it again when a contest begins.
func (t *title) layOut() {
	a, st := t.arcade, t.st
	offers := []*ui.Item{t.offer, t.together}
	if st.Settings.Allows(snakegame.ID) == nil {
		t.daily = a.newDailyOffer()
		offers = slices.Insert(offers, 1, t.daily.Item)
	}
	row, strip := gfx.R(180, 132, 600, 44), a.contestStrip(gfx.R(180, 158, 600, 28))
	t.hasStrip = len(a.contests()) > 0
	if t.hasStrip {
		row.Y, row.H = 124, 30
	} else {
		strip = nil
	}
	ui.Row(row, 10, offers...)
	if len(offers) == 3 { // the first has the shortest word
		t.offer.X, t.offer.W = row.X-10, 144
		offers[1].X, offers[1].W = t.offer.Right()+8, 230
		t.together.X, t.together.W = offers[1].Right()+8, 230
	}
	offers = append(offers, strip...)
	var cards []*ui.Item
	for _, game := range a.games {
		card := ui.Button(games.Title(game.About().ID), func() { st.Push(a.gameMenu(game)) }).Explained(st.T(game.About().Tagline))
		card.Paint = func(item *ui.Item, focused bool) { t.drawCard(game, item, focused) }
		cards = append(cards, card)
	}
	const cardWidth, gap = play.PosterWidth + 10, 20
	rowWidth := len(cards)*(cardWidth+gap) - gap
	ui.Row(gfx.R((gfx.Width-rowWidth)/2, 192, rowWidth, play.PosterHeight+46), gap, cards...)

	buttons := []*ui.Item{
		ui.Button(st.T("High scores"), func() { st.Push(newScores(a)) }).Explained(st.T("The best runs, ready to watch.")),
		ui.Button(st.T("How to play"), func() { st.Push(newHelp(a)) }).Explained(st.T("Controls and rules.")),
	}
	if !st.Settings.Kiosk {
		t.quit = ui.Button(st.T("Quit"), st.Quit).Explained(st.T("Leave the arcade."))
		buttons = append(buttons, ui.Button(st.T("Settings"), func() { st.Push(a.settings()) }).Explained(st.T("Sound, picture and controls.")), t.quit)
	}
	ui.Row(gfx.R(40, 432, 880, 38), gap, buttons...)
	t.menu = ui.NewMenu(st, gfx.Normal, slices.Concat(offers, cards, buttons)...)
}

func (t *title) Handle(e input.Event) {
	if e.Is(input.Pause) && e.Device.Kind == input.Pad {
		e.Action = input.Confirm // Start starts, as on any cabinet
	}
	if !t.menu.Handle(e) && e.Is(input.Back) && t.quit != nil {
		t.menu.SetFocus(t.quit)
	}
	t.inView = t.st.Top() == ui.Screen(t)
}

func (t *title) Update() {
	t.followContests()
	if !t.hasStrip && len(t.contests()) > 0 {
		t.layOut()
	} else if len(t.st.Machine.Contests) > 0 {
		t.wakeAtMidnight()
	}
	if last := t.Records.Last(); last != t.offered {
		t.offered = last
		t.setOffer(t.offer)
	}
	if t.daily != nil {
		t.daily.update()
	}
	if !t.inView {
		t.inView, t.shownAt = true, t.st.Now
		t.crawl.wake()
	}
	t.crawl.update(t.st)
	t.lookForRooms()
}

func (t *title) Close() { t.search.Stop() }

func (t *title) Draw() {
	st := t.st
	st.Needs.Tune = sounds.Title
	garden := &st.Art.Night
	st.Art.Scenery(t.frame, garden, art.Grid{Size: art.Tile}).Draw(st.Canvas)
	t.crawl.draw(st, garden)
	st.Text(gfx.Width/2+4, 28, st.Heading(56).Centred(), "SNAKE PIT")
	st.Text(gfx.Width/2+2, 96, gfx.Pen{Size: gfx.Large, Color: st.Art.Text, Lower: st.Art.Dim, Shadow: true}.Centred(), "A R C A D E")
	st.Sprite(garden.Apple, 0, gfx.R(295, 90, 30, 30))
	st.Sprite(garden.Apple, 0, gfx.R(635, 90, 30, 30))
	t.menu.Draw()
	t.drawRoomTag()
	st.Needs.Entrance = !st.Settings.Kiosk
	t.drawHint()
	st.PromptsAt(920, 488, ui.Says(input.Confirm, st.T("Select")))
}

// drawHint explains the item that has the focus, in one line over the way in for a player with a switch.
// With Large text the hint needs the room of both.
func (t *title) drawHint() {
	const left, width = 42, 690
	st, pen := t.st, gfx.Ink(gfx.Small, t.st.Art.Text).Shadowed()
	if st.Settings.LargeText {
		st.Hint(gfx.R(left, 480, width, 41), pen, t.menu.Focus.About)
		return
	}
	st.Hint(gfx.R(left, 481, width, gfx.Small), pen, t.menu.Focus.About)
	if st.Needs.Entrance && st.Settings.Steering == settings.FourWays {
		st.Text(left, 511, gfx.Ink(gfx.Tiny, st.Art.Text).Outlined().Within(width), st.T("To play with a switch, hold it down."))
	}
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
	st.Text(item.Centre().X+2, item.Bottom()-32, gfx.Ink(gfx.Large, ink).Centred().Within(item.W-8), item.Label)
}
