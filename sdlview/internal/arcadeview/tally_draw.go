package arcadeview

import (
	"strconv"

	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sounds"
)

func (t *tally) draw() {
	st, panel := t.st, t.panel
	st.Needs.Tune = sounds.Silence
	if t.shown == 0 {
		return
	}
	st.Fill(play.Field(), st.Art.Back.Alpha(150))
	t.fireworks.Draw(st)
	st.Box(panel, st.Art.Back, st.Art.Good)
	st.Text(panel.Centre().X, panel.Y+16, st.Heading(32).Centred().Fitting(panel.W-20), st.T("Level clear!"))
	st.Text(panel.Centre().X, panel.Y+58, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(panel.W-20), t.caption)
	for i, line := range t.lines[:min(t.shown, len(t.lines))] {
		pen, y := gfx.Ink(gfx.Normal, st.Art.Text), panel.Y+90+28*i
		if i == len(t.lines)-1 {
			st.Fill(gfx.R(panel.X+24, y-2, 350, 2), st.Art.Edge)
			pen, y = gfx.Ink(gfx.Large, st.Art.Accent), y+10
		}
		st.Text(panel.X+24, y, pen.Within(340-len(strconv.Itoa(line.points))*pen.Size), line.label)
		st.Number(panel.X+374, y, pen.Righted(), line.points)
	}
	if t.shown > len(t.lines) {
		st.Text(panel.X+24, panel.Y+222, st.Growing(gfx.Ink(gfx.Small, st.Art.Good), 20).Within(370), t.verdict)
		t.drawMedal(gfx.R(panel.Right()-354, panel.Y+84, 330, 150))
		t.drawAdvice(t.row(250, 66))
		t.drawLadder(t.ladderRow())
	}
	if t.open {
		t.menu.Draw()
	}
}

// drawMedal draws the medal, and the way to the next.
func (t *tally) drawMedal(area gfx.Rect) {
	st, next := t.st, min(t.medal+1, arcade.GoldMedal)
	st.Sprite(st.Art.Medal, uint32(t.medal), gfx.R(area.X+20, area.Y, 90, 90))
	st.Text(area.X+130, area.Y+38, gfx.Ink(gfx.Large, art.MedalColor(t.medal)).Within(area.W-130), st.T(medalNames[t.medal]))
	drawBar(st, gfx.R(area.X, area.Y+108, area.W-36, 14), t.score, t.target, art.MedalColor(t.medal))
	st.Sprite(st.Art.Medal, uint32(next), gfx.R(area.Right()-30, area.Y+97, 30, 30))
	st.Text(area.Right(), area.Y+138, st.Growing(gfx.Ink(gfx.Small, st.Art.Text), 20).Righted().Within(area.W+20), t.goal)
}

func (t *tally) drawAdvice(area gfx.Rect) {
	st, middle := t.st, area.Centre()
	st.Panel(area)
	if t.remedy == "" {
		st.Text(middle.X, middle.Y-gfx.Normal/2, st.Growing(gfx.Ink(gfx.Normal, st.Art.Good), area.H).Centred().Within(area.W-12), t.happened)
		return
	}
	st.Text(middle.X, area.Y+13, st.Growing(gfx.Ink(gfx.Small, st.Art.Text), 20).Centred().Within(area.W-12), t.happened)
	st.Text(middle.X, area.Y+37, st.Growing(gfx.Ink(gfx.Normal, st.Art.Warm), 22).Centred().Fitting(area.W-12), t.remedy)
}

func (t *tally) drawLadder(area gfx.Rect) {
	st := t.st
	if t.opened == nil {
		if t.onLadder {
			drawLadder(st, area, t.medals)
		}
		return
	}
	room := area.W - prizeWidth - 40
	// Translators: %s is the name of a snake's pattern.
	words := st.F("The %s pattern is open!", st.T(t.opened.Pattern.Title()))
	if t.opened.Coil > 0 {
		words = st.F("Coil %d is open, on Snake Pit's grid!", t.opened.Coil)
	} else {
		room -= wearWidth + 10
	}
	st.Box(area, st.Art.Raised, st.Art.Accent)
	drawPrize(st, gfx.Point{X: area.X + 14, Y: area.Centre().Y}, *t.opened)
	st.Text(area.X+prizeWidth+30, area.Centre().Y-gfx.Normal/2, st.Heading(gfx.Normal).Fitting(room), words)
}
