package roomview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

func (d *desk) openMenu() {
	players := ui.Button("Players", d.openPlayers)
	players.Disabled = func() bool { return len(d.guest.State.Players) == 0 }
	forNow := d.companionButton("Add a player here")
	if d.guest.Round != nil && d.guest.State.Phase != room.Podium {
		forNow = ui.Button("End the event here", func() {
			d.st.Ask("End the event, with the points as they stand?", ui.Button("Play on", nil), d.closing("End it", d.host.Finish))
		})
	}
	d.openPanel("The room", players,
		toggle("Door open", func() bool { return !d.guest.State.Closed }, func(open bool) { d.host.SetClosed(!open) }),
		toggle("Code", func() bool { return d.host.Code() != "" }, d.setCode),
		toggle("Guests' sound", func() bool { return !d.guest.State.Silent }, func(on bool) { d.host.SetSilent(!on) }),
		toggle("I play too", func() bool { return !d.guest.Call.Watch }, d.setPlaying),
		forNow,
		ui.Button("Close the room", func() {
			d.st.Ask("Close the room for everyone?", ui.Button("Keep it open", nil), ui.Button("Close it", d.st.Pop))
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
		d.st.Notify("While you play, this screen shows only your own board.")
	}
	d.dial(d.host.OwnCall(!plays))
}

// openPlayers has a button for each, in the order of their names. If there are too many, some who are away are left out.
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
		item := ui.Button(p.Name, func() { d.openPlayer(p) })
		item.Rect = gfx.R(box.X+12+i%columns*230, box.Y+64+i/columns*34, 226, 30)
		items = append(items, item)
	}
	d.panel = &panel{"Players", ui.NewMenu(d.st, gfx.Small, items...), box}
}

func (d *desk) openPlayer(p room.Player) {
	rename := d.closing("Rename", func() {
		d.st.AskText("A new name", ui.NameField(p.Name, func(name string) { d.host.Rename(p.ID, name) }), nil)
	})
	remove := ui.Button("Remove", func() {
		d.st.Ask(fmt.Sprintf("Remove %s, and their points?", p.Name), ui.Button("No", nil), d.closing("Remove", func() { d.host.Remove(p.ID) }))
	})
	remove.Disabled = func() bool { return p.ID == d.guest.You }
	title := p.Name
	if p.Away {
		title = fmt.Sprintf("%s is away", p.Name)
	}
	d.openPanel(title, rename, remove)
}
