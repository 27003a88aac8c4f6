package arcadeview

import (
	"cmp"

	"snakepit/internal/replay"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// ghost is a recorded run beside the live one. A nil ghost draws nothing.
type ghost struct {
	*replay.Ghost
	progress float64 // through its own beat
	lag      int     // in milliseconds, at the player's last bite
	hasLag   bool
	bites    int
}

// follow keeps up with a live game, some way through its beat.
func (g *ghost) follow(live *arcade.Game, progress float64) {
	tally := live.Tally()
	now := tally.Time + int(progress*float64(live.Beat()-1))
	g.Follow(now)
	g.progress = min(float64(now-g.Game.Tally().Time)/float64(g.Game.Beat()), 1)
	if tally.Eaten != g.bites {
		g.bites = tally.Eaten
		g.lag, g.hasLag = g.Lag(tally.Eaten, tally.Time)
	}
}

// draw shows a head and a few beads behind it, so that nothing on the board is hidden or mistaken for a wall.
func (g *ghost) draw(b *Board) {
	if g == nil || g.Ended() || g.Game.Phase() != arcade.Running {
		return
	}
	const beads = 7
	body, done, size := g.Game.Body(), through(g.Game.Motion(), max(g.progress, 0)), b.Grid.Size
	for i := range min(body.Len(), beads) {
		at := b.gliding(body.At(i), done).Inset(size * (1 + min(i, 1) + i/3) / 12)
		b.st.Tinted(b.st.Art.Disc, 0, at, b.look.Skin(b.world).Color.Alpha(uint8(150-16*i)))
	}
}

func (g *ghost) drawLag(st *ui.Stage, x int) {
	if g == nil {
		return
	}
	st.Text(x, labelY, gfx.Ink(gfx.Small, st.Art.Dim).Within(11*gfx.Small), cmp.Or(g.Name, "GHOST"))
	if !g.hasLag {
		return
	}
	pen, words, tenths := gfx.Ink(gfx.Small, st.Art.Bad), " behind", (g.lag+50)/100
	if g.lag <= 0 {
		pen.Color, words, tenths = st.Art.Good, " ahead", (50-g.lag)/100
	}
	x = st.Text(st.Number(x, valueY, pen, tenths/10), valueY, pen, ".")
	st.Text(st.Number(x, valueY, pen, tenths%10), valueY, pen, words)
}
