package arcadeview

import (
	"time"

	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
)

const penTime = 600 * time.Millisecond

// pen is the floor on which something was caught, glowing for a moment.
type pen struct {
	cells arcade.Cells
	until time.Duration
}

func (b *Board) lightPen(at rules.Cell) {
	copy(b.pens[1:], b.pens[:])
	b.pens[0] = pen{b.game.Pen(at), b.st.Now + penTime}
}

func (b *Board) drawPens() {
	st := b.st
	for i := range b.pens {
		p := &b.pens[i]
		if st.Now < p.until {
			glow := st.Art.Accent.Alpha(uint8(150 * (p.until - st.Now) / penTime))
			for c := range p.cells.All() {
				st.Fill(b.Grid.Rect(c), glow)
			}
			st.Animate()
		}
	}
}

// findNooses notes the creatures that a loop has nearly closed round. That takes a search, so it is done once a command, not once a frame.
func (b *Board) findNooses() {
	b.nooses = b.nooses[:0]
	for i := range b.game.Creatures() {
		if b.game.NearlyCoiled(i) {
			b.nooses = append(b.nooses, i)
		}
	}
}

func (b *Board) drawNooses(progress float64) {
	for _, i := range b.nooses {
		c := &b.game.Creatures()[i]
		b.drawNoose(b.gliding(c.At(0), through(c.Motion(), progress)), through(b.game.Motion(), progress))
	}
}

// drawNoose puts a target's corners round a creature that is nearly shut in. They close in with each step.
func (b *Board) drawNoose(at gfx.Rect, done float64) {
	if b.st.Settings.ReducedMotion {
		done = 1
	}
	frame, arm := at.Inset(-3-int((1-done)*float64(at.W)/4)), at.W/3
	for _, ink := range [...]struct {
		color gfx.Color
		swell int
	}{{gfx.Black, 1}, {b.st.Art.Accent, 0}} {
		for corner := range 4 {
			right, low := corner%2, corner/2
			across := gfx.R(frame.X+right*(frame.W-arm), frame.Y+low*(frame.H-3), arm, 3)
			down := gfx.R(frame.X+right*(frame.W-3), frame.Y+low*(frame.H-arm), 3, arm)
			b.st.Fill(across.Inset(-ink.swell), ink.color)
			b.st.Fill(down.Inset(-ink.swell), ink.color)
		}
	}
}
