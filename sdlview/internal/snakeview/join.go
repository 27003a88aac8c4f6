package snakeview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// join is Party's "press to join" screen. People take seats in the order they
// press, and computers fill up behind them.
type join struct {
	ui.Still
	st        *ui.Stage
	game      Game
	people    []input.Device
	computers int
}

func (j *join) seats() int { return len(j.people) + j.computers }

// holder is whose press an event is. Confirm and Back belong to the whole
// keyboard, so they go to whoever last joined on it; 1 and 2 go to their sets of keys.
func (j *join) holder(e input.Event) input.Device {
	_, steers := e.Dir()
	if e.Device.Kind != input.Keyboard || steers || e.IsKey(sdl.SCANCODE_1) || e.IsKey(sdl.SCANCODE_2) {
		return e.Device
	}
	for _, device := range slices.Backward(j.people) {
		if device.Kind == input.Keyboard {
			return device
		}
	}
	return input.Device{Kind: input.Keyboard}
}

func (j *join) Handle(e input.Event) {
	device := j.holder(e)
	seat := slices.Index(j.people, device)
	switch {
	case seat >= 0 && (e.Kind == input.PadLost || e.Is(input.Back)):
		j.people = slices.Delete(j.people, seat, seat+1)
		j.st.Sound(sounds.Back)
	case e.Is(input.Back):
		j.st.GoBack()
	case e.Kind != input.Press || e.Repeat || e.Action > input.Pause:
	case seat < 0 && device.Kind != input.Mouse:
		if len(j.people) < art.Seats {
			j.people = append(j.people, device)
			j.computers = min(j.computers, art.Seats-len(j.people))
			j.st.Sound(sounds.Join)
			j.st.Rumble(device)
		}
	case e.Is(input.Right) && j.seats() < art.Seats:
		j.computers++
		j.st.Sound(sounds.Join)
	case e.Is(input.Left) && j.computers > 0:
		j.computers--
		j.st.Sound(sounds.Back)
	case e.Is(input.Confirm) || e.Is(input.Pause):
		j.start()
	}
}

func (j *join) start() {
	// Someone alone gets an opponent without having to ask.
	j.computers = max(j.computers, 2-len(j.people))
	players := append(make([]match.Player, len(j.people)), slices.Repeat([]match.Player{match.Computer}, j.computers)...)
	j.begin(party(players), slices.Clone(j.people))
}

func (j *join) begin(setup match.Setup, seating []input.Device) {
	if m := j.game.NewMatch(setup); m != nil {
		session := j.game.Session(m)
		session.Seating = seating
		session.Restart = func() {
			j.st.Pop()
			j.begin(setup, seating)
		}
		j.st.Push(session)
	}
}

func (j *join) Draw() {
	st := j.st
	st.Needs.Tune = sounds.Title
	st.Page("Party")
	for seat := range art.Seats {
		j.drawSeat(seat, gfx.R(30+230*seat, 95, 210, 290))
	}
	advice := "Press a button on your pad, or one of your keys: " + strings.Join(st.Input.KeySets(), ", ") + "."
	st.Paragraph(gfx.R(30, 410, 900, 0), gfx.Ink(gfx.Small, st.Art.Text).Centred(), advice)
	st.Text(gfx.Width/2, 455, gfx.Ink(gfx.Normal, st.Art.Accent).Centred(), "Last one alive takes the round. First to three wins.")
	if len(j.people) == 0 && st.Input.Last != input.Mouse {
		st.Prompts(ui.Says(input.Confirm, "Join"), ui.Says(input.Back, "Back"))
		return
	}
	st.Prompts(ui.Says(input.Left, "Fewer"), ui.Says(input.Right, "More computers"), ui.Says(input.Confirm, "Start"), ui.Says(input.Back, "Leave"))
}

func (j *join) drawSeat(seat int, card gfx.Rect) {
	st, middle := j.st, card.Centre().X
	if seat >= j.seats() {
		st.Panel(card)
		st.Text(middle, card.Y+30, gfx.Ink(gfx.Huge, st.Art.Edge).Centred(), seatLabel(seat))
		st.Paragraph(gfx.R(card.X+20, card.Y+135, card.W-40, 0), gfx.Ink(gfx.Normal, st.Art.Dim).Centred(), "Press to join")
		return
	}
	color, who := st.Art.Seat[seat], "Computer"
	if seat < len(j.people) {
		if device := j.people[seat]; device.Kind == input.Pad {
			who = fmt.Sprintf("Gamepad %d", device.Index+1)
		} else {
			who = st.Input.KeySets()[device.Index]
		}
	}
	st.Box(card, color.Mix(st.Art.Back, 85), color)
	st.Text(middle, card.Y+30, gfx.Ink(gfx.Huge, color).Centred().Shadowed(), seatLabel(seat))
	st.DrawStraight(st.Art.SeatSnake[seat], gfx.R(card.X+15, card.Y+120, 3*art.Tile, 3*art.Tile), 4)
	st.Text(middle, card.Y+220, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(card.W), who)
}
