package roomview

import (
	"slices"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// podium is the scene at the end of an event.
type podium struct {
	*screen
	steps     *play.Podium
	standings []room.Standing
	evening   string // who leads over the whole evening, from the second event on
}

func newPodium(s *screen) *podium {
	p := &podium{screen: s, standings: s.guest.State.Standings()}
	if slices.ContainsFunc(p.standings, func(row room.Standing) bool { return row.Evening != row.Points }) {
		p.evening = s.eveningNews(s.guest.State.EveningStandings())
	}
	var finishers []play.Finisher
	for _, row := range p.standings[:min(len(p.standings), 3)] {
		finishers = append(finishers, play.Finisher{Name: markedName(row.Name, row.Assisted), Rank: row.Rank, Score: s.st.F("Points: %d", row.Points), Skin: s.skin(row.ID)})
	}
	p.steps = play.NewPodium(s.st, finishers)
	return p
}

func (p *podium) handle(e input.Event) bool {
	goesOn := p.desk != nil && e.Is(input.Confirm) && p.steps.Done()
	if goesOn {
		p.desk.host.Next()
	}
	return goesOn
}

func (p *podium) update() { p.steps.Update(p.st) }

func (p *podium) draw() {
	st, title := p.st, p.st.T("And the winner is")
	st.Needs.Tune = sounds.Silence
	st.Fill(gfx.Whole(), st.Art.Back)
	switch {
	case !p.steps.Done() || len(p.standings) == 0:
	case leadIsShared(p.standings):
		title = st.T("It is a tie!")
	default:
		title = st.F("%s wins!", p.standings[0].Name)
	}
	st.Text(gfx.Width/2, 20, st.Heading(gfx.Huge).Centred().Fitting(gfx.Width-20), title)
	steps := gfx.R(60, 70, gfx.Width-120, 330)
	st.Fill(gfx.R(0, steps.Bottom(), gfx.Width, gfx.Height-steps.Bottom()), st.Art.Panel)
	if p.steps.Done() {
		p.drawRunnersUp(gfx.R(20, steps.Bottom()+8, gfx.Width-40, 56))
		st.Text(gfx.Width/2, 478, gfx.Ink(gfx.Normal, st.Art.Accent).Centred().Fitting(gfx.Width), p.evening)
		p.drawOwnPlace(gfx.R(0, 468, gfx.Width, 34), p.standings)
	}
	p.steps.Draw(st, steps)
	p.drawLegend(20, gfx.Height-24, gfx.Ink(gfx.Small, st.Art.Warm).Within(160))
	if p.desk != nil {
		st.Prompts(ui.Says(input.Confirm, st.T("Back to the lobby")), ui.Says(input.Pause, st.T("Menu")))
	} else {
		st.Prompts(ui.Says(input.Pause, st.T("Menu")))
	}
}

func (p *podium) drawRunnersUp(area gfx.Rect) {
	const columns, rows = 3, 2
	rest := p.standings[len(p.steps.Finishers):]
	for i, row := range rest[:min(len(rest), columns*rows)] {
		box := table{area, columns, rows}.cell(i/rows, i%rows, 8, 0)
		name := p.drawPlaceAndPoints(box, gfx.Normal, row.Rank, row.Points, true)
		p.drawName(name, gfx.Normal, row.Player)
	}
}
