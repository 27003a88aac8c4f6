package partyview

import (
	"fmt"
	"slices"
	"time"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The podium ignores input for this long, so that late steering cannot dismiss it.
const finaleGuard = time.Second

// line is words in someone's colour.
type line struct {
	text  string
	color gfx.Color
}

// finale is the end of a match at one machine: once the slow motion is over, the podium, the awards and the tally.
type finale struct {
	*Board
	title         string
	awards, tally []line
	menu          *ui.Menu

	beginsAt time.Duration
	podium   *play.Podium // nil until then
	open     bool         // to input
}

func newFinale(b *Board, wins tally, next []*ui.Item) *finale {
	f := &finale{Board: b, title: b.st.T("It is a tie!"), awards: b.awards(), tally: b.tallyLines(wins), beginsAt: b.st.Now + b.rerun.length()}
	if winner := b.winner(); winner != party.Nobody {
		f.title = b.st.F("%s wins!", b.cast.sideName(winner))
	}
	f.menu = ui.NewMenu(b.st, gfx.Normal, ui.Row(gfx.R(gfx.Width/2-245, 490, 490, 40), 10, next...)...)
	return f
}

// finishers are the sides, best first.
func (b *Board) finishers() (finishers []play.Finisher) {
	var teams []int
	score := b.st.T("Rounds: %d")
	if b.game.Options().Pit {
		score = b.st.T("Points: %d")
	}
	for _, seat := range b.ranked(nil) {
		if who := b.cast[seat]; !slices.Contains(teams, who.team) {
			teams = append(teams, who.team)
			finishers = append(finishers, play.Finisher{Name: b.cast.lineUp(who.team), Rank: b.rank(seat), Score: fmt.Sprintf(score, b.score(seat)), Skin: who.skin})
		}
	}
	return finishers
}

// awards names the snakes with the most kills and apples, unless there is a tie, and the places of the people below the podium.
func (b *Board) awards() (awards []line) {
	snakes := b.game.Snakes()
	award := func(sentence string, count func(*party.Snake) int) {
		best := slices.MaxFunc(snakes, func(one, other *party.Snake) int { return count(one) - count(other) })
		if !slices.ContainsFunc(snakes, func(s *party.Snake) bool { return s != best && count(s) == count(best) }) {
			who := b.cast[slices.Index(snakes, best)]
			awards = append(awards, line{fmt.Sprintf(sentence, who.name, count(best)), who.skin.Color})
		}
	}
	award(b.st.T("%s made the most kills: %d"), func(s *party.Snake) int { return s.Kills })
	award(b.st.T("%s ate the most apples: %d"), func(s *party.Snake) int { return s.Eaten })
	for place, seat := range b.ranked(nil) {
		if who := b.cast[seat]; place >= 3 && b.isCrowd() && who.badge == "" && b.own(seat) != nil {
			// Translators: a name, their place, the number of players, and their points.
			awards = append(awards, line{b.st.F("%s is #%d of %d. Points: %d", who.name, b.rank(seat), len(b.cast), b.score(seat)), who.skin.Color})
		}
	}
	return awards
}

// tallyLines has the people here, and as many of the computers that have won as there is room for.
func (b *Board) tallyLines(wins tally) (lines []line) {
	const most = 8
	for seat, who := range b.cast {
		if len(lines) < most && (b.own(seat) != nil || *wins[seat] > 0) {
			lines = append(lines, line{fmt.Sprintf("%s ★%d", who.name, *wins[seat]), who.skin.Color})
		}
	}
	return lines
}

func (f *finale) Handle(e input.Event) bool { return !f.open || f.menu.Handle(e) }

func (f *finale) Update() {
	if f.st.ScheduleWake(f.beginsAt) {
		return
	}
	if f.podium == nil {
		f.podium = play.NewPodium(f.st, f.finishers())
	}
	f.podium.Update(f.st)
	f.open = !f.st.ScheduleWake(f.beginsAt + finaleGuard)
}

func (f *finale) Draw() {
	st := f.st
	st.Needs.Tune = sounds.Silence
	if f.podium == nil {
		return
	}
	steps := gfx.R(90, 66, gfx.Width-180, 300)
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Fill(gfx.R(0, steps.Bottom(), gfx.Width, gfx.Height-steps.Bottom()), st.Art.Panel)
	title := st.T("And the winner is")
	if f.podium.Done() {
		title = f.title
		f.drawAwards(steps.Bottom() + 12)
		f.drawTally(steps.Bottom() + 74)
	}
	st.Text(gfx.Width/2, 16, st.Heading(gfx.Huge).Centred().Fitting(gfx.Width-20), title)
	f.podium.Draw(st, steps)
	if f.open {
		f.menu.Draw()
	}
}

// drawAwards draws two to a row, and centres an odd one.
func (f *finale) drawAwards(top int) {
	const half = gfx.Width / 2
	for i, award := range f.awards {
		x := half/2 + i%2*half
		if i%2 == 0 && i == len(f.awards)-1 {
			x = half
		}
		f.st.Text(x, top+i/2*19, gfx.Ink(gfx.Small, award.color).Centred().Within(half-12), award.text)
	}
}

func (f *finale) drawTally(top int) {
	if len(f.tally) == 0 {
		return
	}
	st, pitch := f.st, min(gfx.Width/len(f.tally), 180)
	st.Text(gfx.Width/2, top, gfx.Ink(gfx.Small, st.Art.Dim).Centred(), st.T("Matches won this evening"))
	for i, entry := range f.tally {
		pen := gfx.Ink(gfx.Normal, entry.color).Centred().Within(pitch)
		if gfx.Length(entry.text)*pen.Size >= pitch {
			pen.Size = gfx.Small
		}
		st.Text((gfx.Width+(2*i+1-len(f.tally))*pitch)/2, top+21, pen, entry.text)
	}
}

func (*finale) Close() {}
