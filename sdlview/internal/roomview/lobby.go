package roomview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// A name takes this long to slide into its place.
const arrivalTime = 450 * time.Millisecond

// lobby is the scene before an event: how to join, and who has.
type lobby struct {
	*screen
	menu      *ui.Menu
	arrivedAt map[int]time.Duration
	players   []room.Standing
}

func newLobby(s *screen) *lobby {
	st, l := s.st, &lobby{screen: s, arrivedAt: map[int]time.Duration{}}
	buttons := []*ui.Item{ui.Button(st.T("My name"), s.askName), s.companionButton(st.T("Add a player")), ui.Button(st.T("Leave"), s.st.Pop)}
	buttons[0].Disabled = func() bool { return s.guest.Me() == nil }
	if d := s.desk; d != nil {
		buttons = []*ui.Item{ui.Button(st.T("Start"), d.start), ui.Button(st.C("a competition in a room", "Event"), d.openEvent), ui.Button(st.C("the host's menu", "Room"), d.openMenu)}
	}
	l.menu = ui.NewMenu(s.st, gfx.Normal, ui.Row(gfx.R(gfx.Width-20-636, 490, 636, 42), 10, buttons...)...)
	for _, p := range s.guest.State.Players {
		l.arrivedAt[p.ID] = -time.Hour
	}
	return l
}

func (l *lobby) handle(e input.Event) bool { return l.menu.Handle(e) }

func (l *lobby) update() {
	l.players = slices.DeleteFunc(l.guest.State.EveningStandings(), func(p room.Standing) bool { return p.Away && p.Evening == 0 })
	for _, p := range l.players {
		if _, known := l.arrivedAt[p.ID]; !known {
			l.arrivedAt[p.ID] = l.st.Now
			l.st.Sound(sounds.Join)
		}
	}
}

func (l *lobby) draw() {
	st, state := l.st, &l.guest.State
	st.Needs.Tune = sounds.Title
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Fill(gfx.R(0, 0, gfx.Width, 130), st.Art.Panel)
	st.Fill(gfx.R(0, 130, gfx.Width, 2), st.Art.Edge)
	if l.desk != nil {
		l.drawInvitation()
	} else {
		l.drawWelcome()
	}
	names := gfx.R(20, 144, gfx.Width-40, 316)
	if news := l.eveningNews(l.players); news != "" {
		st.Text(20, names.Y, gfx.Ink(gfx.Normal, st.Art.Accent).Fitting(names.W), news)
		names.Y, names.H = names.Y+24, names.H-24
	}
	l.drawNames(names)
	st.Text(20, 492, gfx.Ink(gfx.Large, st.Art.Good).Fitting(270), st.F("Players: %d", state.Present()))
	l.drawLegend(20, 522, gfx.Ink(gfx.Small, st.Art.Warm).Within(270))
	st.Hint(gfx.R(20, 466, gfx.Width-40, 20), gfx.Ink(gfx.Small, st.Art.Dim).Righted(), l.whatIsNext())
	l.menu.Draw()
}

func (l *lobby) whatIsNext() string {
	me := l.guest.Me()
	switch {
	case l.desk != nil:
		return l.desk.summary()
	case me != nil && me.SlowAssist:
		return l.st.T("The host has granted you Slow assist in Cups. The Pit has none.")
	case me != nil && l.st.Settings.SlowAssist:
		return l.st.T("For Slow assist in a Cup, ask the host. The Pit has none.")
	}
	return l.st.T("The host starts the game.")
}

// drawInvitation tells the room how to come in.
func (l *lobby) drawInvitation() {
	st, host := l.st, l.desk.host
	pen := gfx.Ink(gfx.Large, st.Art.Text).Fitting(584)
	if l.guest.State.Closed {
		st.Text(24, 50, st.Heading(32).Fitting(gfx.Width-48), st.T("The door is closed"))
		return
	}
	st.Text(24, 18, pen, st.T("1. Choose Play together"))
	// Translators: this names the button "Join %s".
	st.Text(24, 56, pen, st.F("2. Join %s", l.guest.State.Host))
	// Translators: the room's network address.
	st.Text(24, 98, gfx.Ink(gfx.Normal, st.Art.Dim).Within(584), st.F("or type %s", strings.TrimSuffix(host.Addresses()[0], fmt.Sprint(":", room.DefaultPort))))
	if code := host.Code(); code != "" {
		box := gfx.R(630, 10, 316, 110)
		st.Box(box, st.Art.Back, st.Art.Accent)
		st.Text(box.Centre().X, box.Y+8, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(box.W-16), st.T("Code"))
		st.Text(box.Centre().X+4, box.Y+32, st.Heading(72).Centred(), code)
	}
}

func (l *lobby) drawWelcome() {
	st, me := l.st, l.guest.Me()
	st.Text(gfx.Width/2, 14, gfx.Ink(gfx.Normal, st.Art.Dim).Centred().Within(gfx.Width-40), st.F("%s's room", l.guest.State.Host))
	if me == nil {
		st.Text(gfx.Width/2, 56, st.Heading(gfx.Huge).Centred().Fitting(gfx.Width-40), st.T("Watching"))
		return
	}
	st.Text(gfx.Width/2, 46, st.Heading(32).Centred().Fitting(gfx.Width-20), st.F("You are in, %s!", me.Name))
	if me.Evening > 0 {
		l.drawOwnPlace(gfx.R(0, 90, gfx.Width, 36), l.players)
	} else {
		st.Hint(gfx.R(20, 98, gfx.Width-40, 28), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), st.T("Look for your name on the big screen."))
	}
}

// drawNames gives each player a card. The more players, the smaller the cards.
func (l *lobby) drawNames(area gfx.Rect) {
	st := l.st
	if len(l.players) == 0 {
		st.Text(area.Centre().X, area.Centre().Y-12, gfx.Ink(gfx.Large, st.Art.Dim).Centred().Fitting(area.W), st.T("Waiting for the first player"))
		return
	}
	columns, rows, size := 2, 4, gfx.Large
	switch count := len(l.players); {
	case count > 24:
		columns, rows, size = 4, 10, gfx.Normal
	case count > 8:
		columns, rows, size = 3, max((count+2)/3, 5), gfx.Normal
	}
	for i, p := range l.players[:min(len(l.players), columns*rows)] {
		card := table{area, columns, rows}.cell(i%columns, i/columns, 6, 4)
		skin, edge := l.skin(p.ID), st.Art.Raised
		if left := l.arrivedAt[p.ID] + arrivalTime - st.Now; left > 0 && !st.Settings.ReducedMotion {
			share := float64(left) / float64(arrivalTime)
			card, edge = card.Moved(-int(share*share*float64(card.Right())), 0), gfx.White
			st.Animate()
		}
		if l.isHere(p.ID) {
			edge = st.Art.Accent
		}
		st.Box(card, skin.Color.Mix(st.Art.Back, 82), edge)
		side, length := min(card.H-8, 30)/5*5, 6-columns // of the snake
		st.DrawStraight(skin, gfx.R(card.X+6, card.Centre().Y-side/2, side, side), length)
		left, right := card.X+12+side*length, card.Right()-8
		if p.Evening > 0 {
			st.Number(right, card.Centre().Y-size/2, gfx.Ink(size, st.Art.Accent).Righted(), p.Evening)
			right -= (len(strconv.Itoa(p.Evening)) + 1) * size
		}
		l.drawName(gfx.R(left, card.Y, right-left, card.H), size, p.Player)
	}
}
