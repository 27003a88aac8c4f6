package arcadeview

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// The bar has room for a label over a value.
const labelY, valueY = 2, 15

func (b *Board) drawHUD(progress float64) {
	st, g := b.st, b.game
	small, label := gfx.Ink(gfx.Small, st.Art.Text), gfx.Ink(gfx.Small, st.Art.Dim)
	st.Fill(gfx.R(0, 0, gfx.Width, hudHeight), st.Art.Panel)
	st.Fill(gfx.R(0, hudHeight-2, gfx.Width, 2), b.world.Stone)
	st.Number(10, 7, gfx.Ink(gfx.Normal, st.Art.Accent), g.Tally().Total())
	b.drawChain(125, progress)

	food := g.Left()
	if g.Options().Mode != arcade.Campaign {
		food = g.Tally().Eaten
	}
	st.Sprite(b.look.Food(b.world), 0, gfx.R(285, 6, art.Tile, art.Tile))
	st.Number(305, 7, gfx.Ink(gfx.Normal, st.Art.Text), food)
	switch g.Options().Mode {
	case arcade.Daily:
		b.drawTimeLeft(400)
	case arcade.Campaign:
		for i := range g.Lives() {
			st.Sprite(st.Art.Heart, 0, gfx.R(375+16*i, 6, art.Tile, art.Tile))
		}
		st.Text(462, labelY, label, "BONUS")
		st.Number(462, valueY, small, g.TimeBonus())
	}
	if b.InRoom {
		return
	}
	switch {
	case b.match.Setup.Players[0] != match.Human:
		st.Text(540, 9, gfx.Ink(gfx.Small, st.Art.Dim), "COMPUTER")
	case b.match.Setup.Practice:
		st.Text(540, labelY, label, "UNRANKED")
		st.Text(540, valueY, gfx.Ink(gfx.Small, st.Art.Warm), "PRACTICE")
	case b.toBeat > 0:
		st.Text(540, labelY, label, "TO BEAT")
		st.Number(540, valueY, small, b.toBeat)
	}
	b.ghost.drawLag(st, 652)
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

// DrawCard names a board that is waiting, over its top wall, and gives its hint over the bottom one.
func (b *Board) DrawCard() {
	st := b.st
	b.pointOut()
	shade, hint := st.Art.Back.Alpha(220), b.level.Hint
	st.Fill(gfx.R(0, hudHeight, gfx.Width, 25), shade)
	play.DrawTitle(st, gfx.R(10, hudHeight+5, 420, gfx.Normal), b.caption, b.level.Author)
	prompts := [...]ui.Prompt{ui.Says(input.Reverse, "Reverse"), ui.Says(input.Dash, "Hold to dash"), ui.Says(input.Undo, "Retry")}
	if b.game.Options().Game == rules.ForSpampede {
		st.PromptsAt(gfx.Width-10, hudHeight+2, prompts[:]...)
	} else {
		st.PromptsAt(gfx.Width-10, hudHeight+2, prompts[1:]...)
	}
	if hint == "" || b.game.Tally().Beats > 0 {
		hint = "Steer to start."
	}
	st.Fill(gfx.R(0, gfx.Height-25, gfx.Width, 25), shade)
	st.Text(gfx.Width/2, gfx.Height-18, gfx.Ink(gfx.Small, st.Art.Text).Centred().Within(gfx.Width-20), hint)
}

// The coach speaks on this many of a game's first levels, until each has been cleared.
const coachedLevels = 3

// coach teaches the chain and the dash in play, with one line at the moment that it matters.
type coach struct {
	on      bool
	dashed  bool
	brokeAt int // how much had been eaten when a chain last ran out
}

func (c *coach) hear(g *arcade.Game) {
	for _, e := range g.Events() {
		switch e.Kind {
		case arcade.DashBegan:
			c.dashed = true
		case arcade.ChainBroke:
			c.brokeAt = g.Tally().Eaten
		case arcade.LevelBegan:
			c.brokeAt = 0
		}
	}
}

func (c *coach) draw(st *ui.Stage, g *arcade.Game) {
	const chainShown = 5 // bites, by which the multiplier has been seen to rise
	eaten, words := g.Tally().Eaten, ""
	switch {
	case !c.on || eaten == 0 || g.Phase() != arcade.Running:
		return
	case eaten == c.brokeAt:
		words = "Too slow: the chain broke. Start another!"
	case eaten < chainShown:
		words = "Bite again before the bar runs out: that is a chain"
	case c.dashed:
		return
	}
	st.Fill(gfx.R(0, gfx.Height-25, gfx.Width, 25), st.Art.Back.Alpha(220))
	if words == "" {
		st.PromptsAt(740, gfx.Height-23, ui.Says(input.Dash, "Hold to dash, and keep the chain alive"))
	} else {
		st.Text(gfx.Width/2, gfx.Height-18, gfx.Ink(gfx.Small, st.Art.Accent).Centred(), words)
	}
}
