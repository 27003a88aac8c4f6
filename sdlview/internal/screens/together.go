package screens

import (
	"time"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// The title looks for rooms from just after it appears, until it has been left alone this long. So an idle one costs nothing.
const (
	searchDelay = 250 * time.Millisecond
	searchTime  = 20 * time.Second
)

// togetherOffer is the title's button for playing with others. It wears a tag while a room is open nearby.
func (t *title) togetherOffer() *ui.Item {
	st := t.st
	offer := ui.Button(st.T("Play together"), func() { st.Push(t.rooms.Together(t.search.Found, t.otherWays()...)) })
	offer.Disabled = func() bool { return !st.Settings.Network && len(t.otherWays()) == 0 }
	return offer
}

// otherWays are the entries of the games' own menus that are played with someone.
func (a *arcade) otherWays() (items []*ui.Item) {
	for _, game := range a.games {
		var ways []play.Entry
		for _, entry := range game.Entries() {
			if entry.Together != "" {
				ways = append(ways, entry)
			}
		}
		switch {
		case len(ways) == 1:
			items = append(items, ui.Button(ways[0].Together, ways[0].Open).Explained(ways[0].About))
		case len(ways) > 1:
			items = append(items, ui.Button(ways[0].Together, func() {
				var answers []*ui.Item
				for _, way := range ways {
					answers = append(answers, ui.Button(way.Label, way.Open))
				}
				a.st.Ask(ways[0].Together, answers...)
			}).Explained(game.About().Tagline))
		}
	}
	return items
}

// lookForRooms runs the search while someone may be looking at the title.
func (t *title) lookForRooms() {
	st := t.st
	starts, ends := t.shownAt+searchDelay, max(st.TouchedAt, t.shownAt)+searchTime
	if !st.ScheduleWake(starts) && st.Settings.Network && st.ScheduleWake(ends) {
		t.search.Start(t.rooms)
	} else {
		t.search.Stop()
		t.search.Found = nil // or a room would be on show long after it had closed
	}
	t.together.About = st.T("A room for the whole lab, or a party at this machine.")
	if found := t.search.Found; len(found) > 0 {
		t.together.About = st.F("%s has opened a room.", found[0].Host)
		if st.TouchedAt == 0 { // nothing has been pressed yet, so the player has probably come for that room
			t.menu.SetFocus(t.together)
		}
	}
}

func (t *title) drawRoomTag() {
	if len(t.search.Found) == 0 {
		return
	}
	st := t.st
	text, pen := st.T("Room open!"), gfx.Ink(gfx.Small, st.Art.Back).Centred().Within(t.together.W-24)
	width := pen.Measure(text) + 16
	tag := gfx.R(t.together.Right()-4-width, t.together.Y-16, width, 22)
	st.Box(tag, st.Art.Good, gfx.White)
	st.Text(tag.Centre().X+1, tag.Y+6, pen, text)
}
