package arcadeview

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// The bar has room for a label over a value.
const labelY, valueY = 2, 15

func (b *Board) drawHUD(progress float64) {
	st, g := b.st, b.game
	st.Fill(gfx.R(0, 0, gfx.Width, play.BarHeight), st.Art.Panel)
	st.Fill(gfx.R(0, play.BarHeight-2, gfx.Width, 2), b.world.Stone)
	st.Fill(play.Footer(), st.Art.Panel)
	switch {
	case b.announcesTwist():
		st.Text(8, 3, st.Heading(gfx.Large).Fitting(360), b.name)
	case b.enlargesHint():
		st.Text(8, 3, st.Heading(gfx.Large).Fitting(360), b.caption)
	default:
		b.drawScore(progress)
	}
	switch g.Options().Mode {
	case arcade.Daily:
		b.drawTimeLeft(380)
	case arcade.Campaign:
		for i := range g.Lives() {
			st.Sprite(st.Art.Heart, 0, gfx.R(375+16*i, 6, art.Tile, art.Tile))
		}
	}
	if b.InRoom {
		return
	}
	const noteLeft = 714
	right, label := noteLeft-6, gfx.Ink(gfx.Small, st.Art.Dim).Within(b.Layout().Counter.X-4-noteLeft)
	switch {
	case b.match.Setup.Players[0] == match.Program:
		st.Text(noteLeft, 9, label, st.T("PROGRAM"))
	case b.match.Setup.Players[0] != match.Human:
		st.Text(noteLeft, 9, label, st.T("COMPUTER"))
	case b.match.Setup.Practice:
		// Translators: in the bar above the board, like the other capitals: 12 letters at most.
		st.Text(noteLeft, labelY, label, st.T("UNRANKED"))
		st.Text(noteLeft, valueY, gfx.Ink(gfx.Small, st.Art.Warm).Within(label.Width), st.T("PRACTICE"))
	default:
		right = b.Layout().Counter.X - 4
	}
	if b.target != nil && g.Phase() != arcade.Cleared && g.Phase() != arcade.Over {
		b.drawTarget(right)
	}
}

// drawScore draws the points, the chain and the count of food.
func (b *Board) drawScore(progress float64) {
	st, g := b.st, b.game
	st.Number(10, 7, gfx.Ink(gfx.Normal, st.Art.Accent), g.Tally().Total())
	b.drawChain(125, progress)

	food := g.Left()
	if g.Options().Mode != arcade.Campaign {
		food = g.Tally().Eaten
	}
	st.Sprite(b.look.Food(b.world), 0, gfx.R(285, 6, art.Tile, art.Tile))
	st.Number(305, 7, gfx.Ink(gfx.Normal, st.Art.Text), food)
}

func (b *Board) drawChain(x int, progress float64) {
	st, chain := b.st, b.game.Chain()
	pen := gfx.Ink(gfx.Normal, chainColor(st, chain))
	if chain.Length == 0 {
		pen.Color = st.Art.Edge
	}
	if st.ScheduleWake(b.bittenAt+80*time.Millisecond) && !st.Settings.ReducedMotion {
		pen.Size += 4
	}
	y := 15 - pen.Size/2
	st.Number(st.Text(x, y, pen, "×"), y, pen, max(chain.Multiplier(), 1))
	b.drawGauge(gfx.R(x+45, 9, 100, 10), chainLeft(chain, progress), pen.Color)
	if doubled := b.game.Doubled(); doubled > 0 {
		st.Fill(gfx.R(x+45, 22, doubled, 3), st.Art.Warm)
		st.Sprite(st.Art.Bonus, uint32(rules.DoublePoints), gfx.R(x-18, 6, art.Tile, art.Tile))
	}
}

func (b *Board) drawTimeLeft(x int) {
	left := time.Duration(b.game.TimeLeft()+999) * time.Millisecond
	pen := gfx.Ink(gfx.Normal, b.st.Art.Text)
	if left < 15*time.Second {
		pen.Color = b.st.Art.Bad
	}
	play.DrawClock(b.st, x, 7, pen, left)
}
