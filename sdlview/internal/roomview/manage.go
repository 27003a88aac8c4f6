package roomview

import (
	"cmp"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

func (d *desk) openMenu() {
	st := d.st
	players := ui.Button(st.T("Players"), d.openPlayers)
	players.Disabled = func() bool { return len(d.guest.State.Players) == 0 }
	endOrAdd := d.companionButton(st.T("Add a player here"))
	if d.guest.Round != nil && d.guest.State.Phase != room.Podium {
		endOrAdd = ui.Button(st.T("End the event here"), func() {
			st.Ask(st.T("End the event, with the points as they stand?"), ui.Button(st.T("Play on"), nil), d.closing(st.T("End it"), d.host.Finish))
		})
	}
	d.openPanel(st.T("The room"), players,
		d.toggle(st.T("Door open"), func() bool { return !d.guest.State.Closed }, func(open bool) { d.host.SetClosed(!open) }),
		d.toggle(st.T("Code"), func() bool { return d.host.Code() != "" }, d.setCode),
		d.toggle(st.T("Guests' sound"), func() bool { return !d.guest.State.Silent }, func(on bool) { d.host.SetSilent(!on) }),
		d.toggle(st.T("I play too"), func() bool { return !d.guest.Call.Watch }, d.setPlaying),
		endOrAdd,
		ui.Button(st.T("Close the room"), func() {
			st.Ask(st.T("Close the room for everyone?"), ui.Button(st.T("Keep it open"), nil), ui.Button(st.T("Close it"), d.st.Pop))
		}),
	)
}

func (d *desk) setCode(on bool) {
	code := ""
	if on {
		code = room.NewCode()
	}
	d.host.SetCode(code)
}

func (d *desk) setPlaying(plays bool) {
	if plays {
		d.st.Notify(d.st.T("While you play, this screen shows only your own board."))
	}
	d.dial(d.host.OwnCall(!plays))
}

// openPlayers has a button for each player, in the order of their names. If there are too many, some who are away are left out.
func (d *desk) openPlayers() {
	const columns, rows = 4, 12
	players := slices.Clone(d.guest.State.Players)
	slices.SortFunc(players, func(a, b room.Player) int {
		return cmp.Or(match.Choice(a.Away)-match.Choice(b.Away), strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	players = players[:min(len(players), columns*rows)]
	box := gfx.Whole().Centred(gfx.Width-20, 108+34*((len(players)+columns-1)/columns))
	var items []*ui.Item
	for i, p := range players {
		item := ui.Button(markedName(p.Name, p.SlowAssist), func() { d.openPlayer(p) })
		item.Rect = gfx.R(box.X+12+i%columns*230, box.Y+64+i/columns*34, 226, 30)
		items = append(items, item)
	}
	d.panel = &panel{d.st.T("Players"), ui.NewMenu(d.st, gfx.Small, items...), box}
}

func (d *desk) openPlayer(p room.Player) {
	st := d.st
	rename := d.closing(st.T("Rename"), func() {
		d.st.AskText(st.T("A new name"), ui.NameField(p.Name, func(name string) { d.host.Rename(p.ID, name) }), nil)
	})
	remove := ui.Button(st.T("Remove"), func() {
		st.Ask(st.F("Remove %s, and their points?", p.Name), ui.Button(st.T("No"), nil), d.closing(st.T("Remove"), func() { d.host.Remove(p.ID) }))
	})
	remove.Disabled = func() bool { return p.ID == d.guest.You }
	title := p.Name
	if p.Away {
		title = st.F("%s is away", p.Name)
	}
	d.openPanel(title, rename, d.slowAssistSwitch(p.ID), remove)
}

func (d *desk) slowAssistSwitch(id int) *ui.Item {
	isGranted := func() bool {
		p := d.guest.State.Player(id)
		return p != nil && p.SlowAssist
	}
	return d.toggle(d.st.T("Slow assist"), isGranted, func(granted bool) {
		d.host.SetSlowAssist(id, granted)
		if granted {
			d.st.Notify(d.st.T("From the next round of a Cup, they have half the pace and twice the time."))
		}
	})
}
