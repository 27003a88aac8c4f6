package roomview

import (
	"slices"
	"time"

	"snakepit/internal/games/partygame"
	"snakepit/internal/room"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/partyview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// heatView is the picture of one heat. It times each beat by when the host's message of it came.
type heatView struct {
	*room.Heat
	board  *partyview.Board
	beats  int
	beatAt time.Duration // when the last came
}

// newHeatView draws a heat in an area, or with none, on the whole screen.
func (s *screen) newHeatView(heat *room.Heat, area gfx.Rect) *heatView {
	dress(heat)
	v := &heatView{Heat: heat}
	if area.W == 0 {
		v.board = partyview.NewBoard(s.st, heat.Match)
	} else {
		v.board = partyview.NewBoardIn(s.st, heat.Match, area)
	}
	heat.Match.Listen(v.board.Applied)
	return v
}

// dress gives each player their outfit for the evening, changing its pattern if someone else in the heat wears that.
func dress(heat *room.Heat) {
	options := heat.Match.Setup.Options.(partygame.Options)
	var worn []art.Outfit
	options.Outfits = nil
	for _, id := range heat.Seats { // the host's computers come last
		outfit := art.OutfitUnlike(worn)
		if id > 0 {
			unworn := outfit.Pattern()
			outfit = art.NthOutfit(outfitNumber(id))
			if slices.ContainsFunc(worn, func(o art.Outfit) bool { return o.Pattern() == outfit.Pattern() }) {
				outfit = art.OutfitOf(outfit.Color(), unworn)
			}
		}
		worn, options.Outfits = append(worn, outfit), append(options.Outfits, int(outfit))
	}
	heat.Match.Setup.Options = options
}

func (v *heatView) update(st *ui.Stage) {
	if beats := v.Game.Beats(); beats != v.beats {
		// A beat that comes a little early or late must not jolt the glide.
		interval := v.Match.Clocked.Interval()
		expected := v.beatAt + time.Duration(beats-v.beats)*interval
		v.beats, v.beatAt = beats, st.Now
		if off := st.Now - expected; off.Abs() < interval {
			v.beatAt = min(expected+off/4, st.Now)
		}
	}
	v.board.Update()
}

func (v *heatView) draw(st *ui.Stage) {
	v.board.Draw(min(float64(st.Now-v.beatAt)/float64(v.Match.Clocked.Interval()), 1))
	if !v.Over() && v.beats > 0 {
		st.Animate()
	}
}

// drawEnd says who took the heat, once its last kill has been seen again.
func (v *heatView) drawEnd(st *ui.Stage, area gfx.Rect) {
	if banner, ended := v.board.Banner(); ended && !st.ScheduleWake(v.beatAt+banner.After) {
		banner.Draw(st, area, area.Centre().Y-banner.Height()/2)
	}
}

// pitScene is a round of the Pit: a player's own heat, or on the big screen, all of them side by side.
type pitScene struct {
	*screen
	round *room.Round
	heats []*heatView
	areas []gfx.Rect // of each, if there are several
	clock roundClock
	top   []room.Standing
}

func newPitScene(s *screen) *pitScene {
	g := s.guest
	p := &pitScene{screen: s, round: g.Round}
	shown := g.Round.Heats
	if own := p.ownHeat(); own != nil {
		shown = []*room.Heat{own}
	} else if g.State.IsFinal() {
		shown = shown[:1]
	}
	if len(shown) == 1 {
		p.heats = []*heatView{s.newHeatView(shown[0], gfx.Rect{})}
		return p
	}
	for i, heat := range shown {
		area := gfx.R(4+i%2*478, 26+i/2*256, 474, 230)
		p.heats, p.areas = append(p.heats, s.newHeatView(heat, area)), append(p.areas, area)
	}
	return p
}

// ownHeat is that of the first person at this machine who is in one, or nil.
func (p *pitScene) ownHeat() *room.Heat {
	for _, person := range p.people {
		if heat, _ := p.round.SeatOf(person.You); heat != nil {
			return heat
		}
	}
	return nil
}

func (p *pitScene) handle(e input.Event) bool {
	if e.Is(input.Back) && e.Device.Kind == input.Pad && len(p.heats[0].board.Own) > 0 {
		return true // a pad's B is too easily pressed in play to open the menu
	}
	d, steers := e.Dir()
	if steers && !e.Repeat {
		person := p.personWith(e.Device)
		person.device = e.Device
		person.Steer(d, p.st.Now)
	}
	return steers
}

func (p *pitScene) update() {
	st, own := p.st, p.heats[0].board.Own[:0]
	for _, person := range p.people {
		if s := person.Snake; s != nil && slices.Equal(s.Heat.Seats, p.heats[0].Seats) {
			mine := partyview.Own{Seat: s.Seat, Glide: s.Glide, Next: s.Next}
			if s.Alive() {
				mine.Figure = s
				if person.Guest == p.guest {
					play.SteerFrom(st, s.Heat.Match, s.At(0).Cell, s.Next, p.heats[0].board)
				}
			}
			own = append(own, mine)
		}
	}
	p.heats[0].board.Own = own
	for _, heat := range p.heats {
		heat.update(st)
	}
	if p.areas != nil {
		p.top = p.round.Standings(p.top, p.guest.State.Players)
	}
	st.Needs.Steering = len(own) > 0 && p.panel == nil
	p.clock.update(p.screen)
}

func (p *pitScene) draw() {
	if p.areas == nil {
		p.drawOneHeat()
	} else {
		p.drawHeats()
	}
	if p.guest.State.Phase == room.Ready {
		p.drawBill()
	}
}

func (p *pitScene) drawOneHeat() {
	st, state, heat := p.st, &p.guest.State, p.heats[0]
	heat.draw(st)
	heat.drawEnd(st, play.Field())
	if state.Phase != room.Ready { // during the countdown, drawBill covers the bar
		st.PromptsAt(gfx.Width-10, 5, ui.Says(input.Pause, st.T("Menu")))
	}
	words := ""
	me := p.guest.Me()
	switch {
	case me != nil && !me.InRound && state.HasNextRound():
		words = st.T("You are in the next round.")
	case me != nil && !me.InRound:
		words = st.T("You are in the next event.")
	case heat.Over() && state.Phase == room.Playing:
		words = st.T("Another heat is still on.")
	}
	// The upper half of the footer has the feed.
	st.Text(gfx.Width/2, gfx.Height-gfx.Small-2, gfx.Ink(gfx.Small, st.Art.Accent).Centred().Within(gfx.Width-20), words)
}

// drawBill names the round in the bar, which has nothing to tell yet, beside the countdown.
func (p *pitScene) drawBill() {
	st, state := p.st, &p.guest.State
	words := st.F("Round %d of %d", state.Round, state.Rounds)
	isFinalist := func(player room.Player) bool {
		return player.OutAfter == 0 && slices.Contains(p.heats[0].Seats, player.ID)
	}
	switch {
	case !state.IsFinal():
	case slices.ContainsFunc(state.Players, isFinalist):
		words = st.T("The final: double points")
	default:
		words = st.T("A round for fun")
	}
	st.Fill(gfx.R(0, 0, gfx.Width, 28), st.Art.Panel)
	st.Text(12, 7, gfx.Ink(gfx.Normal, st.Art.Accent).Within(gfx.Width/2-50), words)
	st.Text(gfx.Width-12, 9, gfx.Ink(gfx.Small, st.Art.Text).Righted().Within(gfx.Width/2-50), st.T("Cut others off, and last longest."))
	p.clock.drawCountdown(p.screen, gfx.R(gfx.Width/2-30, 0, 60, 30))
}

func (p *pitScene) drawHeats() {
	st := p.st
	st.Fill(gfx.Whole(), st.Art.Back)
	for i, heat := range p.heats {
		area, pen := p.areas[i], gfx.Ink(gfx.Normal, st.Art.Accent)
		heat.draw(st)
		heat.drawEnd(st, area)
		// Translators: a heat is one of several games that are played at once.
		st.Numbers(area.X+4, area.Y-20, pen.Within(area.W-8), st.T("Heat %d"), i+1)
	}
	if len(p.heats) < 4 {
		taken := len(p.heats) % 2 * 478 // of the lower row, by a third heat
		p.drawLeaders(gfx.R(8+taken, 268, gfx.Width-16-taken, 240))
	}
	p.drawFooter()
}

// drawLeaders fills what room the heats leave with the best of the round.
func (p *pitScene) drawLeaders(area gfx.Rect) {
	const rows = 6
	st, columns := p.st, area.W/460
	for i, row := range p.top[:min(len(p.top), rows*columns)] {
		box := table{area, columns, rows}.cell(i/rows, i%rows, 8, 4)
		st.Fill(box, p.skin(row.ID).Color.Mix(st.Art.Back, 80))
		name := p.drawPlaceAndPoints(box, gfx.Large, row.Rank, row.Score, row.Score > 0)
		p.drawName(name, gfx.Large, row.Player)
	}
}
