package arcadeview

import (
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Where a single line of small text goes in the footer.
const footerTextY = gfx.Height - (play.FooterHeight+gfx.Small)/2 + 1

// footerPen is the pen for the footer's single line.
func footerPen(st *ui.Stage, color gfx.Color) gfx.Pen {
	return st.Growing(gfx.Ink(gfx.Small, color), play.FooterHeight)
}

// DrawCard names a board that is waiting, and gives its hint, in the footer.
func (b *Board) DrawCard() {
	hint := b.translate(b.level.Hint)
	if suited := b.st.Suited(b.level.Hint); suited != b.level.Hint {
		hint = b.st.T(suited)
	}
	if b.game.Options().Mode == arcade.Endless {
		hint = b.st.T(b.st.Suited(words.Mark("Steer to start. The world changes as you grow.")))
	} else if hint == "" || b.game.Tally().Beats > 0 {
		hint = b.st.T(b.st.Suited(words.Mark("Steer to start.")))
	}
	b.DrawCardWith(hint)
}

// DrawCardWith is DrawCard with other words, already translated, for the hint.
func (b *Board) DrawCardWith(hint string) {
	const titleWidth = 420
	st, top := b.st, play.Footer().Y
	b.pointOut()
	if b.announcesTwist() {
		b.drawTwist(hint)
		return
	}
	if !b.enlargesHint() {
		b.drawCardPrompts(top+1, gfx.Width-titleWidth-26)
		play.DrawTitle(st, gfx.R(10, top+3, titleWidth, gfx.Normal), b.caption, b.level.Author)
		st.Text(10, top+22, gfx.Ink(gfx.Small, st.Art.Text).Within(gfx.Width-20), hint)
		return
	}
	b.fillFooter(gfx.Width-16, st.Art.Text, hint)
	if gfx.Length(hint)*gfx.Normal <= titleWidth {
		b.drawCardPrompts(top+7, gfx.Width-titleWidth-26)
	}
}

func (b *Board) drawCardPrompts(y, width int) {
	st := b.st
	if st.Steering() != settings.FourWays { // switches have none of these keys
		return
	}
	prompts := [...]ui.Prompt{ui.Says(input.Reverse, st.T("Reverse")), ui.Says(input.Dash, st.DashHelp()), ui.Says(input.Undo, st.T("Retry"))}
	shown := prompts[:]
	if b.game.Options().Game != rules.ForSpampede {
		shown = prompts[1:] // a snake cannot reverse
	}
	st.PromptsWithin(gfx.Width-10, y, width, shown...)
}

// enlargesHint reports whether Large text gives the hint the whole footer. The bar then names the level in place of the score.
func (b *Board) enlargesHint() bool { return b.st.Settings.LargeText && b.game.Tally().Beats == 0 }

// announcesTwist reports whether a Daily has yet to start. Until it does, the bar names its twist in place of the score.
func (b *Board) announcesTwist() bool {
	return b.game.Options().Mode == arcade.Daily && b.medals != medalScores{} && b.game.Tally().Beats == 0
}

// drawTwist fills the footer with what to know about the day, and the scores for its medals.
func (b *Board) drawTwist(about string) {
	const width, pitch = 736, 70
	st, footer := b.st, play.Footer()
	st.Fill(gfx.R(0, footer.Y, width+12, footer.H), st.Art.Accent)
	b.fillFooter(width, st.Art.Back, about)
	for medal := arcade.BronzeMedal; medal <= arcade.GoldMedal; medal++ {
		middle := gfx.Width - pitch/2 - pitch*int(arcade.GoldMedal-medal)
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(middle-10, footer.Y, 20, 20))
		st.Number(middle, footer.Y+21, gfx.Ink(gfx.Small, st.Art.Text).Centred(), b.medals[medal])
	}
}

// fillFooter draws a text as large as the footer allows: on one line, or on two that are set closer than a paragraph's.
func (b *Board) fillFooter(width int, ink gfx.Color, text string) {
	st, middle, pen := b.st, play.Footer().Centre().Y, gfx.Ink(gfx.Normal, ink).Fitting(width)
	room, cut := max(width/gfx.Normal, gfx.Length(text)*3/5), 0
	for i, char := range text {
		if char == ' ' && gfx.Length(text[:i]) <= room {
			cut = i
		}
	}
	if cut == 0 || gfx.Length(text) <= room {
		st.Text(8, middle-gfx.Normal/2, pen, text)
		return
	}
	pen = pen.Sharing(max(gfx.Length(text[:cut]), gfx.Length(text[cut+1:])), width)
	st.Text(8, middle-gfx.Normal, pen, text[:cut])
	st.Text(8, middle+1, pen, text[cut+1:])
}

// drawStatus fills the footer in play, with the most pressing thing that there is to say.
func (b *Board) drawStatus(c *coach) {
	st := b.st
	if b.pilot != nil && b.pilot.Speaks() {
		b.pilot.DrawOver()
		return
	}
	b.ghost.drawLag(st, gfx.Width-150)
	advice := c.advice(b.game, st.Steering())
	switch {
	case advice == dashAdvice && st.Settings.DashToggle:
		st.PromptsWithin(740, play.Footer().Y+7, 730, ui.Says(input.Dash, st.DashHelp()))
	case advice == dashAdvice:
		st.PromptsWithin(740, play.Footer().Y+7, 730, ui.Says(input.Dash, st.T(advice)))
	case advice != "":
		st.Text(gfx.Width/2, footerTextY, footerPen(st, st.Art.Accent).Centred().Within(650), st.T(advice))
	case b.game.Options().Mode == arcade.Endless:
		b.drawJourney()
	default:
		st.Text(10, footerTextY, footerPen(st, st.Art.Dim).Within(600), b.caption)
	}
}
