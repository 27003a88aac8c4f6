package dotsview

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame/dotsnet"
	lan "snakepit/internal/network"
	"snakepit/internal/settings"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const gamesPerPage = 4

func nameItem(st *ui.Stage) *ui.Item {
	field := ui.NameField(st.Settings.NetworkName(), func(name string) { st.Change(func(s *settings.Settings) { s.Name = name }) })
	return &ui.Item{Label: st.T("Your name"), Field: field}
}

func settingsBoard(st *ui.Stage) dots.Board {
	return dots.Board{Rows: st.Settings.DotsRows, Cols: st.Settings.DotsCols}
}

// newHostForm asks what to host. Nothing listens until the player says so here.
func newHostForm(host play.Host) ui.Screen {
	st := host.Stage
	open := ui.Button(st.T("Open the game"), func() {
		st.Push(newNetwork(host, launch.Network{Hosts: true, Name: st.Settings.NetworkName()}, settingsBoard(st)))
	})
	menu := ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(180, 140, 600, 40), 8, nameItem(st),
		st.Dial(st.T("Rows"), &st.Settings.DotsRows, 1, dots.MaxSide, 1), st.Dial(st.T("Columns"), &st.Settings.DotsCols, 1, dots.MaxSide, 1), open)...)
	menu.SetFocus(open)
	return ui.NewMenuScreen(st.T("Host a game"), menu, func() {
		st.Panel(gfx.R(160, 120, 640, 300))
		st.Hint(gfx.R(180, 346, 600, 66), gfx.Ink(gfx.Small, st.Art.Dim).Centred(),
			st.T("Players on your network will see the game in their lists. You decide who joins."))
	})
}

// lobby lists the games on the network, and takes a typed address.
type lobby struct {
	*ui.MenuScreen
	games   ui.Pager[dotsnet.Found]
	trouble error // why nothing can be found
	pager   *ui.Item
	stop    context.CancelFunc // of the search, while one is running
	st      *ui.Stage
	game    Game
}

func newLobby(game Game) *lobby {
	st := game.Stage
	l := &lobby{st: st, game: game, games: ui.Pager[dotsnet.Found]{PerPage: gamesPerPage}}
	// Translators: stands in the empty field for an address.
	address := &ui.Field{Limit: 80, Alphabet: ui.Digits + ".:abcdefghijklmnopqrstuvwxyz-[]", Placeholder: st.T("the host shows it")}
	join := ui.Button(st.T("Join"), func() { l.join(strings.TrimSpace(address.Text)) })
	join.Disabled = func() bool { return strings.TrimSpace(address.Text) == "" }
	items := append(ui.Column(gfx.R(130, 96, 700, 42), 10, nameItem(st), &ui.Item{Label: st.T("Address"), Field: address, ValueWidth: 410}), join)
	items[1].W, join.Rect = 560, gfx.R(700, items[1].Y, 130, items[1].H)
	l.pager = ui.Choice("", func() string { return l.games.Caption(st) }, l.games.Turn)
	l.pager.Rect, l.pager.Disabled = gfx.R(550, 227, 280, 33), func() bool { return l.games.Pages() == 1 }
	items = append(items, l.pager)
	l.list(nil, nil)
	for i := range gamesPerPage {
		items = append(items, &ui.Item{
			Rect:     gfx.R(130, 268+56*i, 700, 50),
			Do:       func() { l.join(l.games.OnPage()[i].Address) },
			Disabled: func() bool { return i >= len(l.games.OnPage()) },
			Paint:    func(item *ui.Item, focused bool) { l.drawFound(i, item, focused) },
		})
	}
	menu := ui.NewMenu(st, gfx.Normal, items...)
	menu.SetFocus(items[1])
	l.MenuScreen = ui.NewMenuScreen(st.T("Join a game"), menu, func() {
		st.Panel(gfx.R(120, 222, 720, 276))
		st.Text(136, 236, gfx.Ink(gfx.Normal, st.Art.Accent).Within(406), st.T("Games on your network"))
		if len(l.games.All) == 0 {
			st.Text(gfx.Width/2, 360, gfx.Ink(gfx.Normal, st.Art.Dim).Centred().Within(680), st.T("None yet. Still looking."))
			if l.trouble != nil {
				st.Hint(gfx.R(140, 396, 680, 90), gfx.Ink(gfx.Small, st.Art.Accent).Centred(), l.troubleWords())
			}
		}
	})
	return l
}

func (l *lobby) troubleWords() string {
	if errors.Is(l.trouble, lan.ErrNoNetwork) {
		return l.st.T("For now, this machine is not on a network.")
	}
	return l.st.F("Cannot search the network: %v", l.trouble)
}

func (l *lobby) list(found []dotsnet.Found, trouble error) {
	l.games.All, l.trouble = found, trouble
	l.games.Page = min(l.games.Page, l.games.Pages()-1)
	l.pager.Paint = nil
	if l.games.Pages() == 1 {
		l.pager.Paint = l.st.DrawFocus // it may have had the focus as it went
	}
}

func (l *lobby) drawFound(i int, item *ui.Item, focused bool) {
	st := l.st
	st.DrawFocus(item, focused)
	if games := l.games.OnPage(); i < len(games) {
		game := games[i]
		st.Text(item.X+8, item.Y+17, gfx.Ink(gfx.Normal, st.Art.Text).Within(300), game.Name)
		details := fmt.Sprintf("%dx%d  %s", game.Board.Rows, game.Board.Cols, game.Address)
		st.Text(item.Right()-8, item.Y+19, gfx.Ink(gfx.Small, st.Art.Dim).Righted().Within(380), details)
	}
}

func (l *lobby) join(address string) {
	l.Close()
	l.st.Push(newNetwork(l.game.Host, launch.Network{Address: address, Name: l.st.Settings.NetworkName()}, settingsBoard(l.st)))
}

// Update keeps a search running while the list is on show.
func (l *lobby) Update() {
	if l.stop != nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	l.stop = stop
	queue := l.game.Jobs
	queue.Spawn(func() {
		l.game.Browse(ctx, func(found []dotsnet.Found, err error) { queue.Post(func() { l.list(found, err) }) })
	})
}

// Close ends the search.
func (l *lobby) Close() {
	if l.stop != nil {
		l.stop()
		l.stop = nil
	}
}
