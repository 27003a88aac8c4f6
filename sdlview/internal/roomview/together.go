// Package roomview shows rooms: finding one, a guest's own play, and the big screen.
package roomview

import (
	"context"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/store"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Rooms is what the screens of rooms need.
type Rooms struct {
	play.Host
	Home  store.Home
	Views map[match.GameID]play.Game
	// Find looks for rooms on the network.
	Find func(context.Context, func([]room.Found, error))
	// Reroute, if set, changes each address that a player chooses to host on or to call.
	Reroute func(address string) string
}

func (r Rooms) route(address string) string {
	if r.Reroute == nil {
		return address
	}
	return r.Reroute(address)
}

const roomsPerPage = 3

// together is the screen that lists the rooms nearby, and the other ways to play with someone.
type together struct {
	*ui.MenuScreen
	Rooms
	search  Search
	listed  []room.Found // what the search had found when the menu was made
	rooms   ui.Pager[room.Found]
	others  []*ui.Item
	touched bool // the player has pressed something
}

// Together makes the Play together screen, with the rooms found so far and some more rows.
func (r Rooms) Together(found []room.Found, more ...*ui.Item) ui.Screen {
	t := &together{Rooms: r, search: Search{Found: found}, rooms: ui.Pager[room.Found]{PerPage: roomsPerPage}, others: more}
	st := r.Stage
	if st.Settings.Network {
		address := &ui.Field{Limit: 80, Alphabet: ui.Digits + ".:abcdefghijklmnopqrstuvwxyz-[]"}
		typed := ui.Button(st.T("Type a room's address"), func() {
			st.AskText(st.T("The address on the big screen"), address, func() { t.join(room.Found{Address: strings.TrimSpace(address.Text)}) })
		})
		t.others = append([]*ui.Item{
			ui.Button(st.T("Host a room"), t.host).Explained(st.T("This machine becomes the big screen, for up to forty players.")),
			typed.Explained(st.T("For a room that is not in the list.")),
		}, more...)
	}
	t.layOut()
	return t
}

func (t *together) layOut() {
	st := t.Stage
	t.listed, t.rooms.All = t.search.Found, t.search.Found
	labsRoom := st.Machine.Room // the admin's, which is listed even if the search cannot find it
	isListed := slices.ContainsFunc(t.listed, func(f room.Found) bool { return f.Address == labsRoom })
	if labsRoom != "" && st.Settings.Network && !isListed {
		t.rooms.All = append(slices.Clone(t.listed), room.Found{Address: labsRoom})
	}
	t.rooms.Page = min(t.rooms.Page, t.rooms.Pages()-1)
	var items []*ui.Item
	for _, found := range t.rooms.OnPage() {
		label := st.T("Join the lab's room")
		if found.Host != "" {
			// Translators: %s is the host's name.
			label = st.F("Join %s", found.Host)
		}
		items = append(items, ui.Button(label, func() { t.join(found) }).Explained(st.F("The room at %s.", found.Address)))
	}
	ui.Column(gfx.R(50, 112, 860, 38), 6, items...)
	if t.rooms.Pages() > 1 {
		turner := ui.Choice("", func() string { return t.rooms.Caption(st) }, func(by int) {
			t.rooms.Turn(by)
			t.layOut()
		})
		turner.Rect = gfx.R(630, 78, 280, 30)
		items = append(items, turner)
	}
	menu := ui.NewMenu(st, gfx.Normal, append(items, ui.Column(gfx.R(40, 266, 440, 46), 8, t.others...)...)...)
	if t.touched { // a room that comes or goes must not move the focus from under a thumb
		if same := menu.ItemAt(t.Focus.Centre()); same != nil {
			menu.SetFocus(same)
		}
	}
	t.MenuScreen = ui.NewMenuScreen(st.T("Play together"), menu, t.drawDetails)
}

func (t *together) join(found room.Found) {
	if found.Address == "" {
		return
	}
	t.search.Stop()
	call := t.Call(found.Address)
	t.Stage.Push(t.Join(call)) // with no code, since the host may know this player already
}

// Call is how this machine's player asks for a seat.
func (r Rooms) Call(address string) room.Call {
	return room.Call{Address: r.route(address), Name: r.Stage.Settings.RoomName(), Games: r.Stage.Settings.Games, Home: r.Home}
}

// host opens a room, and first offers to go on with one that was cut short.
func (t *together) host() {
	st := t.Stage
	open := func(evening *room.Evening) func() {
		return func() {
			inv := room.Invitation{Address: t.route(""), Name: st.Settings.RoomName(), Code: room.NewCode(), Home: t.Home, Evening: evening}
			if evening != nil {
				inv.Code = evening.OldCode
			}
			screen, err := t.HostRoom(inv, evening != nil && evening.HostPlays)
			st.Report("", err)
			if err == nil {
				t.search.Stop()
				st.Push(screen)
			}
		}
	}
	t.Jobs.OnDisk(func() func() {
		evening, err := room.LastEvening(t.Home)
		return func() {
			st.Report(words.Mark("cannot go on with the last evening"), err)
			switch {
			case st.Top() != ui.Screen(t):
			case evening == nil:
				open(nil)()
			default:
				st.Ask(st.T("You hosted a room earlier. Go on with its players and points?"), ui.Button(st.T("Go on"), open(evening)), ui.Button(st.T("Start afresh"), open(nil)))
			}
		}
	})
}

func (t *together) Handle(e input.Event) {
	t.touched = t.touched || e.IsPerson()
	t.MenuScreen.Handle(e)
	if t.Stage.Top() != ui.Screen(t) { // or the search would go on under the screen that was opened
		t.search.Stop()
	}
}

func (t *together) Update() {
	if t.Stage.Top() == ui.Screen(t) {
		t.search.Start(t.Rooms)
	}
	if !slices.Equal(t.listed, t.search.Found) {
		t.layOut()
	}
}

func (t *together) Close() { t.search.Stop() }

func (t *together) drawDetails() {
	st, news := t.Stage, t.Stage.T("None yet. Still looking.")
	switch {
	case !st.Settings.Network:
		news = st.T("Network play is turned off on this machine.")
	case t.search.Trouble != nil:
		news = st.T("This machine is not on a network.")
	}
	st.Panel(gfx.R(40, 74, 880, 176))
	st.Text(54, 86, gfx.Ink(gfx.Normal, st.Art.Good).Within(560), st.T("Rooms nearby"))
	if len(t.rooms.All) == 0 {
		st.Hint(gfx.R(60, 160, 840, 76), gfx.Ink(gfx.Normal, st.Art.Dim).Centred(), news)
	}
	panel := gfx.R(500, 266, 420, 208)
	st.Panel(panel)
	for i := range 3 {
		st.DrawStraight(st.Art.SeatSnake[i], gfx.R(panel.X+30+i%2*60, panel.Y+14+30*i, 30, 30), 10-i)
	}
	st.Hint(gfx.R(panel.X+12, panel.Y+116, panel.W-24, panel.H-122), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), t.Focus.About)
}
