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
	offer   *ui.Item           // Play, or Continue
	offered records.LastPlayed // what was played last when the offer was set
	daily   *dailyOffer        // nil if its game is not on offer
	crawl   crawl
	inView  bool
	shownAt time.Duration

	together *ui.Item
	search   roomview.Search
	hasStrip bool // the menu has the strip that leads to the contests
}

func newTitle(a *arcade) *title {
	t := &title{arcade: a, offer: &ui.Item{}, crawl: newCrawl(), frame: art.Walled(gfx.Height/art.Tile, gfx.Width/art.Tile)}
	a.setOffer(t.offer)
	t.together = t.togetherOffer()
	t.layOut()
	return t
}

// layOut makes the menu, and makes it again when a contest begins.
func (t *title) layOut() {
	t.hasStrip = len(t.contests()) > 0
	t.menu = ui.NewMenu(t.st, gfx.Normal, slices.Concat(t.topRow(), t.posterRow(), t.bottomRow())...)
}

// topRow is the ways straight into play. It is thinner when the contests' strip is under it.
func (t *title) topRow() []*ui.Item {
	y, height := 132, 44
	if t.hasStrip {
		y, height = 124, 30
	}
	items := ui.Row(gfx.R(180, y, 600, height), 10, t.offer, t.together)
	if t.st.Settings.Allows(snakegame.ID) == nil {
		t.daily = t.newDailyOffer()
		t.offer.Rect = gfx.R(170, y, 144, height)
		t.daily.Rect = gfx.R(322, y, 230, height)
		t.together.Rect = gfx.R(560, y, 230, height)
		items = []*ui.Item{t.offer, t.daily.Item, t.together}
	}
	if t.hasStrip {
		items = append(items, t.contestStrip())
	}
	return items
}

func (t *title) posterRow() (cards []*ui.Item) {
	st := t.st
	for _, game := range t.games {
		card := ui.Button(games.Title(game.About().ID), func() { st.Push(t.gameMenu(game)) }).Explained(st.T(game.About().Tagline))
		card.Paint = func(item *ui.Item, focused bool) { t.drawCard(game, item, focused) }
		cards = append(cards, card)
	}
	const cardWidth, gap = play.PosterWidth + 10, 20
	width := len(cards)*(cardWidth+gap) - gap
	return ui.Row(gfx.R((gfx.Width-width)/2, 192, width, play.PosterHeight+46), gap, cards...)
}

func (t *title) bottomRow() []*ui.Item {
	a, st := t.arcade, t.st
	buttons := []*ui.Item{
		ui.Button(st.T("High scores"), func() { st.Push(newScores(a)) }).Explained(st.T("The best runs, ready to watch.")),
		ui.Button(st.T("How to play"), func() { st.Push(newHelp(a)) }).Explained(st.T("Controls and rules.")),
	}
	if !st.Settings.Kiosk {
		t.quit = ui.Button(st.T("Quit"), st.Quit).Explained(st.T("Leave the arcade."))
		buttons = append(buttons, ui.Button(st.T("Settings"), func() { st.Push(a.settings()) }).Explained(st.T("Sound, picture and controls.")), t.quit)
	}
	return ui.Row(gfx.R(40, 432, 880, 38), 20, buttons...)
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
		st.Text(left, 511, gfx.Ink(gfx.Tiny, st.Art.Text).Shadowed().Within(width), st.T("To play with a switch, hold it down."))
	}
}

func (t *title) drawCard(game play.Game, item *ui.Item, focused bool) {
	st := t.st
	_, ink := drawButtonBox(st, item, focused)
	st.Fill(gfx.R(item.X+5, item.Y+5, play.PosterWidth, play.PosterHeight), gfx.Black)
	game.DrawPoster(gfx.Point{X: item.X + 5, Y: item.Y + 5})
	st.Text(item.Centre().X+2, item.Bottom()-32, gfx.Ink(gfx.Large, ink).Centred().Within(item.W-8), item.Label)
}
