package roomview

import (
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const codeLength = 4

// keypad is the screen that takes a room's code. The fourth digit sends it.
type keypad struct {
	*ui.MenuScreen
	rooms Rooms
	call  room.Call
	why   room.Reason
}

func (r Rooms) askCode(call room.Call, why room.Reason) ui.Screen {
	k := &keypad{rooms: r, call: call, why: why}
	k.call.Code = ""
	var keys []*ui.Item
	for i, digit := range "1234567890" {
		key := ui.Button(string(digit), func() { k.add(string(digit)) })
		key.Rect = gfx.R(590+i%3*100, 110+i/3*90, 90, 80)
		keys = append(keys, key)
	}
	erase := ui.Button("←", k.erase)
	erase.Rect = keys[9].Moved(100, 0)
	erase.W = 190
	menu := ui.NewMenu(r.Stage, gfx.Huge, append(keys, erase)...)
	menu.SetFocus(keys[4]) // from which every digit is near
	k.MenuScreen = ui.NewMenuScreen(r.Stage.T("The room's code"), menu, k.drawCode)
	return k
}

func (k *keypad) add(digit string) {
	k.call.Code += digit
	if len(k.call.Code) == codeLength {
		k.rooms.Stage.Replace(k.rooms.Join(k.call))
	}
}

func (k *keypad) erase() { k.call.Code = k.call.Code[:max(len(k.call.Code)-1, 0)] }

func (k *keypad) Handle(e input.Event) {
	switch {
	case e.Kind == input.Typed && len(e.Text) == 1 && strings.Contains(ui.Digits, e.Text):
		k.rooms.Stage.Sound(sounds.Select)
		k.add(e.Text)
	case e.IsKey(sdl.SCANCODE_BACKSPACE), e.Is(input.Back) && e.Device.Kind == input.Pad && k.call.Code != "":
		k.erase()
	default:
		k.MenuScreen.Handle(e)
	}
}

func (k *keypad) Draw() {
	k.MenuScreen.Draw()
	k.rooms.Stage.Needs.Typing = true
}

func (k *keypad) drawCode() {
	st, ink := k.rooms.Stage, k.rooms.Stage.Art.Text
	for i := range codeLength {
		box, edge := gfx.R(70+115*i, 150, 100, 120), st.Art.Edge
		if i == len(k.call.Code) {
			edge = st.Art.Accent
		}
		st.Box(box, st.Art.Panel, edge)
		if i < len(k.call.Code) {
			st.Text(box.Centre().X+4, box.Y+28, st.Heading(64).Centred(), k.call.Code[i:i+1])
		}
	}
	if k.why != room.NeedsCode {
		ink = st.Art.Bad
	}
	st.Hint(gfx.R(50, 300, 485, 180), gfx.Ink(gfx.Normal, ink).Centred(), st.Explain(k.why))
}
