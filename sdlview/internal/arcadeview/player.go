package arcadeview

import (
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

func (b *Board) drawPlayer(progress float64) {
	st, g, body := b.st, b.game, b.game.Body()
	if b.crumbled >= body.Len() {
		return
	}
	done, head := b.motionOf(g.Motion(), progress), body.At(0)
	stride := 2*g.Standing().Steps + int(1.99*done) // legs move twice in each step
	pose := art.Pose{Glide: play.Glide(done), Dead: b.isDead(), Hidden: b.crumbled, Stride: stride}
	if g.Motion().Beats == 1 && g.Phase() == arcade.Running {
		b.drawWake(done)
	}
	b.Grid.DrawBody(st.Canvas, body, b.look.Skin(b.world), pose)
	at := b.gliding(head, done)
	if b.isLost() {
		st.Outline(at.Inset(-4), 3, st.Art.Bad)
	}
	if g.Phase() != arcade.Running {
		return
	}
	if g.Straining() {
		b.drawStrain(at)
	}
	if g.Options().Game == rules.ForSpampede && body.Len() > 2 {
		// Where a reverse would put the head, and which way it would go.
		tail := body.At(body.Len() - 1)
		b.drawArrow(b.Grid.Rect(tail.Cell).Centre(), tail.Ahead.Opposite(), gfx.Small, gfx.White)
	}
	if chain := g.Chain(); chain.Length > 1 {
		// The player is watching the head, so the chain's timer is repeated there.
		b.drawGauge(gfx.R(at.X, max(at.Y-7, play.BarHeight+1), at.W, 3), chainLeft(chain, progress), chainColor(st, chain))
	}
}

// headRoom is the head, and a little round it: what the player is watching.
func (b *Board) headRoom(progress float64) gfx.Rect {
	return b.gliding(b.game.Body().At(0), b.motionOf(b.game.Motion(), progress)).Inset(-b.Grid.Size / 3)
}

// drawWake draws the streaks of a dash, on both sides of the neck.
func (b *Board) drawWake(done float64) {
	body, size := b.game.Body(), b.Grid.Size
	for i := range min(body.Len(), 4) {
		s := body.At(i)
		along, aside := rules.Cell{}.Toward(s.Behind), rules.Cell{}.Toward(s.Behind.Right())
		length, reach := size*(8-2*i)/10, size*(5+i)/10
		streak := b.gliding(s, done).Centred(2+length*along.Col*along.Col, 2+length*along.Row*along.Row)
		for _, side := range [...]int{-reach, reach} {
			b.st.Fill(streak.Moved(side*aside.Col, side*aside.Row), gfx.White.Alpha(uint8(230-45*i)))
		}
	}
}

// drawStrain marks what the head is pressed against.
func (b *Board) drawStrain(head gfx.Rect) {
	st, size := b.st, b.Grid.Size
	ahead := rules.Cell{}.Toward(b.game.Heading())
	front := head.Moved(ahead.Col*size/2, ahead.Row*size/2)
	st.Fill(front.Centred(6+size*ahead.Row*ahead.Row*5/4, 6+size*ahead.Col*ahead.Col*5/4), st.Art.Bad)
	st.Fill(front.Centred(2+size*ahead.Row*ahead.Row, 2+size*ahead.Col*ahead.Col), gfx.White)
	st.Text(head.Centre().X+4, max(head.Y-gfx.Large, play.BarHeight), gfx.Ink(gfx.Large, st.Art.Bad).Centred().Shadowed(), "!")
}

func (b *Board) drawArrow(at gfx.Point, d rules.Dir, size int, color gfx.Color) {
	b.st.Text(at.X+1, at.Y-size/2, gfx.Ink(size, color).Centred().Outlined(), play.Arrow(d))
}

// pointOut rings a head that has yet to move, so that the player can find it.
func (b *Board) pointOut() {
	head := b.game.Body().At(0)
	at := b.gliding(head, b.motionOf(b.game.Motion(), 1)) // a resumed run may be part of the way through a step
	ahead := rules.Cell{}.Toward(head.Ahead)
	b.st.Outline(at.Inset(-5), 5, gfx.Black)
	b.st.Outline(at.Inset(-4), 3, b.st.Art.Accent)
	b.drawArrow(at.Moved(ahead.Col*at.W, ahead.Row*at.H).Centre(), head.Ahead, gfx.Normal, b.st.Art.Accent)
}

func chainLeft(chain arcade.Chain, progress float64) float64 {
	return (float64(chain.Left) - progress) / float64(max(chain.Full, 1))
}

func chainColor(st *ui.Stage, chain arcade.Chain) gfx.Color {
	switch multiplier := chain.Multiplier(); {
	case multiplier == arcade.MaxMultiplier:
		return st.Art.Accent
	case multiplier >= 4:
		return st.Art.Good
	}
	return st.Art.Text
}
