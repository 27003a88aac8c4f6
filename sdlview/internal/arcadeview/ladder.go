package arcadeview

import (
	"snakepit/internal/ladder"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const (
	ladderHeight = 56
	prizeWidth   = 100
)

// drawLadder draws the count of medals, the way to the next prize, and the prize.
func drawLadder(st *ui.Stage, area gfx.Rect, medals ladder.Medals) {
	st.Panel(area)
	inside := area.Inset(10)
	end := st.Text(inside.X, inside.Y, gfx.Ink(gfx.Small, st.Art.Accent).Within(inside.W/4), st.F("Medals: %d", medals))
	prize, shut := medals.Next()
	// Translators: %d counts medals.
	goal, text := ladder.All(), st.N(int(ladder.All()), "There is %d to win.", "There are %d to win.")
	if shut {
		inside.W -= prizeWidth + 10
		drawPrize(st, gfx.Point{X: inside.Right() + 10, Y: area.Centre().Y}, prize)
		goal, text = prize.At, describePrize(st, prize)
	}
	st.Text(inside.Right(), inside.Y, gfx.Ink(gfx.Small, st.Art.Text).Righted().Within(inside.Right()-end-gfx.Small), text)
	drawBar(st, gfx.R(inside.X, inside.Bottom()-14, inside.W, 14), int(medals), int(goal), st.Art.Accent)
}

func describePrize(st *ui.Stage, prize ladder.Prize) string {
	at := int(prize.At)
	if prize.Coil > 0 {
		return st.N(at, "Coil %d at %d medal", "Coil %d at %d medals", prize.Coil, at)
	}
	// Translators: %s is the name of a snake's pattern, which opens at that many medals.
	return st.N(at, "%s pattern at %d medal", "%s pattern at %d medals", st.T(prize.Pattern.Title()), at)
}

func drawBar(st *ui.Stage, bar gfx.Rect, value, full int, color gfx.Color) {
	st.Fill(bar, st.Art.Raised)
	st.Fill(gfx.R(bar.X, bar.Y, bar.W*min(value, full)/max(full, 1), bar.H), color)
}

// drawPrize draws a snake in the pattern, or one that has shut a mouse in, from the middle of its left side.
func drawPrize(st *ui.Stage, at gfx.Point, prize ladder.Prize) {
	if prize.Coil == 0 {
		const side = prizeWidth / 4
		st.DrawStraight(st.Art.Patterned(prize.Pattern, &st.Art.Night), gfx.R(at.X, at.Y-side/2, side, side), 4)
		return
	}
	grid := art.Grid{X: at.X + art.Tile, Y: at.Y - 3*art.Tile/2, Size: art.Tile}
	grid.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: 2}, ">>>>^^<<v"), st.Art.Night.Snake, art.Pose{Glide: art.Tile})
	st.Sprite(st.Art.Mouse, art.Walking(rules.East, false), grid.Rect(rules.Cell{Row: 1, Col: 3}))
}
