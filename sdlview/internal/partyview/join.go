package partyview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/enum"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// guest is someone at the party, for as long as they stay.
type guest struct {
	device  input.Device
	outfit  art.Outfit
	matches int // won this evening
}

// Lobby is where people take seats and dress, before a match and between matches.
type Lobby struct {
	play.Host
	game   play.Game
	st     *ui.Stage
	guests []*guest

	computers    int
	computerWins [party.PitSeats]int // by seat
	arena        *rules.Level        // as last chosen, though it may not suit so many seats
	ownArenas    []*rules.Level
	sides        int // which of the teamChoices
}

// NewLobby makes the screen.
func NewLobby(host play.Host, game play.Game, home store.Home) *Lobby {
	l := &Lobby{Host: host, game: game, st: host.Stage}
	host.Jobs.OnDisk(func() func() {
		arenas := readArenas(home)
		return func() { l.ownArenas = arenas }
	})
	return l
}

// readArenas finds the levels that have several heads, in My levels and its packs. Faults are ignored: the My levels screen explains them.
func readArenas(home store.Home) (arenas []*rules.Level) {
	list, folders, _ := store.ReadLevels(home.LevelsDir())
	for _, folder := range folders {
		pack, _, _ := store.ReadLevels(folder)
		list = append(list, pack...)
	}
	for _, own := range list {
		if own.Fault == nil && own.Level.Game.Includes(rules.ForSnake) && len(own.Level.Starts()) >= party.MinSeats {
			arenas = append(arenas, own.Level)
		}
	}
	return arenas
}

func (l *Lobby) seats() int { return len(l.guests) + l.computers }

// holder is the device that a press counts for. Confirm and Back belong to the whole keyboard, so they
// go to whoever last joined on it. Steering, dash, 1 and 2 go to their own sets of keys.
func (l *Lobby) holder(e input.Event) input.Device {
	_, steers := e.Dir()
	if e.Device.Kind != input.Keyboard || steers || e.Action == input.Dash || e.IsKey(sdl.SCANCODE_1) || e.IsKey(sdl.SCANCODE_2) {
		return e.Device
	}
	for _, g := range slices.Backward(l.guests) {
		if g.device.Kind == input.Keyboard {
			return g.device
		}
	}
	return input.Device{Kind: input.Keyboard}
}

// Handle seats people, dresses them, or goes on to the match.
func (l *Lobby) Handle(e input.Event) {
	device := l.holder(e)
	seat := slices.IndexFunc(l.guests, func(g *guest) bool { return g.device == device })
	d, steers := e.Dir()
	switch {
	case seat >= 0 && e.Is(input.Back):
		l.leave(seat)
		l.st.Sound(sounds.Back)
	case e.Is(input.Back):
		l.st.GoBack()
	case e.Kind != input.Press || e.Repeat || e.Action > input.Dash: // such as Hint and Mute, which must not take a seat
	case seat < 0 && device.Kind != input.Mouse:
		l.join(device)
	case steers && seat >= 0:
		l.dress(l.guests[seat], d)
	case e.Is(input.Confirm) || e.Is(input.Pause):
		// Someone alone gets an opponent without having to ask.
		l.computers = max(l.computers, party.MinSeats-len(l.guests))
		l.st.Sound(sounds.Select)
		l.st.Push(l.matchMenu())
	}
}

func (l *Lobby) join(device input.Device) {
	if len(l.guests) == party.MaxSeats {
		l.st.Sound(sounds.Refuse)
		return
	}
	l.guests = append(l.guests, &guest{device: device, outfit: art.OutfitOf(l.freeColor(0, 1), len(l.guests))})
	// A newcomer takes a computer's seat, sooner than turn a Party into a Pit or overfill one.
	if l.seats() == party.MaxSeats+1 || l.seats() > party.PitSeats {
		l.computers--
	}
	l.st.Sound(sounds.Join)
	l.st.Rumble(device)
	l.lightPads()
}

func (l *Lobby) leave(seat int) {
	l.st.Input.ShowSeat(l.guests[seat].device, input.NoSeat, gfx.White)
	l.guests = slices.Delete(l.guests, seat, seat+1)
	if len(l.guests) == 0 {
		clear(l.computerWins[:])
	}
	l.lightPads()
}

func (l *Lobby) dress(g *guest, d rules.Dir) {
	by, color := rules.Cell{}.Toward(d), g.outfit.Color()
	if by.Col != 0 {
		color = l.freeColor(enum.Cycle(color, by.Col, art.OutfitColors), by.Col)
	}
	g.outfit = art.OutfitOf(color, enum.Cycle(g.outfit.Pattern(), by.Row, art.OutfitPatterns))
	l.st.Sound(sounds.Move)
	l.lightPads()
}

// freeColor is the first, going one way from a colour, that no guest wears.
func (l *Lobby) freeColor(color, by int) int {
	for slices.ContainsFunc(l.guests, func(g *guest) bool { return g.outfit.Color() == color }) {
		color = enum.Cycle(color, by, art.OutfitColors)
	}
	return color
}

// outfits are the guests', and then the computers'.
func (l *Lobby) outfits() (all []art.Outfit) {
	for _, g := range l.guests {
		all = append(all, g.outfit)
	}
	for range l.computers {
		all = append(all, art.OutfitUnlike(all))
	}
	return all
}

func (l *Lobby) nameOf(seat int) string {
	if seat < len(l.guests) {
		return seatLabel(l.st, seat)
	}
	return ComputerName(seat)
}

func (l *Lobby) lightPads() {
	for seat, g := range l.guests {
		l.st.Input.ShowSeat(g.device, seat, l.st.Art.Wear(g.outfit).Color)
	}
}

// Update frees the seats of pads that were pulled out during a match and never came back.
func (l *Lobby) Update() {
	for seat, g := range slices.Backward(l.guests) {
		if !l.st.Input.Connected(g.device) {
			l.leave(seat)
		}
	}
}

// Close frees every seat, which resets the pads' lights.
func (l *Lobby) Close() {
	for len(l.guests) > 0 {
		l.leave(len(l.guests) - 1)
	}
}

// Draw draws a card for each seat.
func (l *Lobby) Draw() {
	st, outfits := l.st, l.outfits()
	st.Needs.Tune = sounds.Title
	st.Page(st.T("Party"))
	for seat := range party.MaxSeats {
		card := gfx.R(30+230*seat, 80, 210, 295)
		if seat < len(outfits) {
			l.drawSeat(seat, st.Art.Wear(outfits[seat]), card)
			continue
		}
		st.Panel(card)
		st.Text(card.Centre().X, card.Y+24, gfx.Ink(gfx.Huge, st.Art.Edge).Centred().Within(card.W-12), seatLabel(st, seat))
		st.Hint(gfx.R(card.X+15, card.Y+140, card.W-30, 140), gfx.Ink(gfx.Normal, st.Art.Dim).Centred(), st.T("Press to join"))
	}
	for seat := party.MaxSeats; seat < len(outfits); seat++ {
		skin, x := st.Art.Wear(outfits[seat]), 30+75*(seat-party.MaxSeats)
		st.DrawStraight(skin, gfx.R(x+5, 385, art.Tile, art.Tile), 4)
		st.Text(x+35, 404, gfx.Ink(gfx.Small, skin.Color).Centred(), l.nameOf(seat))
	}
	// Translators: %s is a list of sets of keys, such as WASD.
	advice := st.F("Press a button on your pad, or one of your keys: %s.", strings.Join(st.Input.KeySets(), ", "))
	st.Hint(gfx.R(15, 434, gfx.Width-30, 38), gfx.Ink(gfx.Small, st.Art.Text).Centred(), advice)
	st.Hint(gfx.R(15, 474, gfx.Width-30, 30), gfx.Ink(gfx.Normal, st.Art.Accent).Centred(), st.T("Be the last alive. Head to head, the longer wins."))
	if len(l.guests) == 0 && st.Input.Last != input.Mouse {
		st.Prompts(ui.Says(input.Confirm, st.T("Join")), ui.Says(input.Back, st.T("Back")))
	} else {
		st.Prompts(ui.Says(input.Confirm, st.T("Ready")), ui.Says(input.Back, st.T("Leave")))
	}
}

func (l *Lobby) drawSeat(seat int, skin art.Skin, card gfx.Rect) {
	st, middle := l.st, card.Centre().X
	st.Box(card, skin.Color.Mix(st.Art.Back, 85), skin.Color)
	st.Text(middle, card.Y+24, gfx.Ink(gfx.Huge, skin.Color).Centred().Shadowed().Within(card.W-12), l.nameOf(seat))
	st.DrawStraight(skin, gfx.R(card.X+15, card.Y+90, 3*art.Tile, 3*art.Tile), 4)
	name := gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(card.W - 12)
	small := gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(card.W - 12)
	if seat >= len(l.guests) {
		st.Text(middle, card.Y+205, name, st.T("Computer"))
		st.Text(middle, card.Y+235, small, st.T(st.Settings.PartySkill.Title()))
		return
	}
	g, bindings := l.guests[seat], st.Input.Bindings()
	st.Text(middle, card.Y+148, small, st.T("←→ colour"))
	st.Text(middle, card.Y+168, small, st.T("↑↓ pattern"))
	who, dash := st.F("Gamepad %d", g.device.Index+1), st.Input.ButtonLabel(bindings.Buttons[input.Confirm])
	if g.device.Kind == input.Keyboard {
		who, dash = st.Input.KeySets()[g.device.Index], input.KeyLabel(bindings.Keys[input.Dash][g.device.Index])
	}
	if g.device.Kind == input.Switch {
		who, dash = st.T(st.Settings.Steering.Title()), ""
		if st.Settings.Steering == settings.TwoSwitches {
			dash = st.T(input.Right.Title())
		}
	}
	st.Text(middle, card.Y+205, name, who)
	// Translators: %s is the key or button that makes the snake dash.
	st.Text(middle, card.Y+235, small, st.F("Dash: %s", cmp.Or(dash, st.T("no key"))))
	if g.matches > 0 {
		st.Text(middle, card.Y+263, gfx.Ink(gfx.Normal, st.Art.Accent).Centred().Within(card.W-12), st.F("★ Wins: %d", g.matches))
	}
}
