package screens

import (
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	arcaderules "snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// dailyOffer is the title's way into today's Daily. It names the twist and, once that has been played, the result.
type dailyOffer struct {
	*ui.Item
	arcade *arcade
	shown  dailyState
	medal  arcaderules.Medal
	twist  string
	status string
}

// dailyState is all that the offer's words depend on.
type dailyState struct {
	today  match.Day
	best   records.Clear
	loaded bool
}

func (a *arcade) newDailyOffer() *dailyOffer {
	a.Records.Load()
	o := &dailyOffer{Item: ui.Button(a.st.T("Today's Daily"), a.openToday), arcade: a}
	o.Paint = o.draw
	o.update()
	return o
}

func (o *dailyOffer) update() {
	a, st := o.arcade, o.arcade.st
	today := a.Today()
	state := dailyState{today, a.Cleared(arcadegame.Daily{Day: today}.Table()), a.Records.Loaded()}
	if state.best.Any > 0 { // or today's score would still be shown tomorrow
		a.wakeAtMidnight()
	}
	if state == o.shown {
		return
	}
	o.shown = state
	o.medal, _ = play.DayMedal(today, state.best)
	o.twist, o.status = st.T(arcaderules.TwistOf(int(today)).Name()), o.Label
	streak := a.diary().Streak(today)
	points, assisted := play.DayScore(today, state.best)
	if points > 0 {
		// Translators: %d is the score in today's Daily.
		o.status = st.F("Daily %d", points)
	}
	switch {
	case points > 0 && o.medal == arcaderules.NoMedal:
		o.About = st.F("You scored %d today. A streak needs bronze.", points)
	case assisted:
		o.About = st.F("You scored %d with an assist, on day %d of your streak.", points, streak)
	case points > 0:
		o.About = st.F("You scored %d today, on day %d of your streak.", points, streak)
	case streak > 0:
		o.About = st.N(streak, "Win bronze to keep your %d-day streak going!", "Win bronze to keep your %d-day streak going!")
	default:
		o.About = st.T("Three minutes on today's board. Bronze starts a streak.")
	}
}

func (o *dailyOffer) draw(item *ui.Item, focused bool) {
	st := o.arcade.st
	fill, ink := drawButtonBox(st, item, focused)
	st.Fill(gfx.R(item.X+2, item.Bottom()-5, item.W-4, 3), fill.Mix(gfx.Black, 25))
	words := item.Inset(4)
	if o.medal > arcaderules.NoMedal {
		st.Sprite(st.Art.Medal, uint32(o.medal), gfx.R(words.X, item.Centre().Y-15, 30, 30))
		words.X, words.W = words.X+28, words.W-28
	}
	above, below, gap := gfx.Small, gfx.Normal, 4
	if item.H < 40 { // over a contest's strip
		above, below, gap = gfx.Tiny, gfx.Small, 2
	}
	y := item.Centre().Y - (above+gap+below)/2 - 1
	st.Text(words.Centre().X, y, gfx.Ink(above, ink.Mix(fill, 25)).Centred().Fitting(words.W), o.status)
	st.Text(words.Centre().X, y+above+gap, gfx.Ink(below, ink).Centred().Fitting(words.W), o.twist)
}

// openToday starts today's Daily or, in a lab, shows its table.
func (a *arcade) openToday() {
	if a.Records.Lab != nil {
		a.st.Push(a.newContest(a.st.T("Daily"), a.daily))
		return
	}
	a.openDay(a.Today())
}

func (a *arcade) openDay(day match.Day) {
	a.Show(a.views[snakegame.ID], match.Solo(arcadegame.Daily{Day: day}, match.Human))
}
