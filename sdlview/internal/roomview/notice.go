package roomview

import (
	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// notice is the scene while the call is being made, and once it has ended.
type notice struct{ *screen }

func (notice) update() {}

func (n notice) handle(e input.Event) bool {
	if !e.Is(input.Confirm) || !n.mayCallAgain() {
		return false
	}
	n.st.Sound(sounds.Select)
	n.dial(n.guest.Call)
	return true
}

func (n notice) mayCallAgain() bool { return n.guest.Ended && n.guest.Trouble != room.Removed }

func (n notice) draw() {
	st, g := n.st, n.guest
	st.Needs.Tune = sounds.Title
	st.Page(st.T("Play together"))
	// Translators: a network address.
	words, box := st.F("Calling %s.", g.Call.Address), gfx.Whole().Centred(800, 240)
	if g.Ended {
		words = st.Explain(g.Trouble)
	}
	st.Panel(box)
	height := gfx.LineCount(words, gfx.Normal, box.W-60) * gfx.LineHeight(gfx.Normal)
	top := box.Centre().Y - height/2 - 10
	st.Hint(gfx.R(box.X+30, top, box.W-60, box.Bottom()-52-top), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), words)
	if g.Trouble == room.Unreachable {
		st.Text(gfx.Width/2, box.Bottom()-44, gfx.Ink(gfx.Normal, st.Art.Accent).Centred().Fitting(box.W-20), g.Call.Address)
	}
	if g.Joined && g.State.Round > 0 {
		n.drawOwnPlace(gfx.R(0, 400, gfx.Width, 40), g.State.Standings())
	}
	if n.mayCallAgain() {
		st.Prompts(ui.Says(input.Confirm, st.T("Try again")), ui.Says(input.Back, st.T("Back")))
	} else {
		st.Prompts(ui.Says(input.Back, st.T("Back")))
	}
}
