package arcadeview

import (
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// drawThings draws what lies on the floor.
func (b *Board) drawThings(progress float64) {
	st, g, food := b.st, b.game, b.look.Food(b.world)
	for _, door := range b.doors {
		tile := b.level.At(door)
		if g.Keys()&arcade.KeyFor(tile) == 0 {
			st.Sprite(st.Art.Fitting, uint32(tile), b.Grid.Rect(door))
		}
	}
	for c := range g.Guarded().All() {
		b.look.DrawTile(st, b.level, rules.GuardedFood, b.Grid.Rect(c))
	}
	for c := range g.Food().All() {
		st.Sprite(food, 0, b.Grid.Rect(c))
	}
	if b.swallowedAt == g.Standing().Steps && b.motionOf(g.Motion(), progress) < 0.6 {
		st.Sprite(food, 0, b.Grid.Rect(g.Body().At(0).Cell))
	}
	for c := range g.LooseKeys().All() {
		b.drawHalo(c, art.KeyColor(b.level.At(c)))
		st.Sprite(st.Art.Fitting, uint32(b.level.At(c)), b.Grid.Rect(c))
	}
	if pickup := g.Pickup(); pickup.Left > 0 {
		at := b.Grid.Rect(pickup.Cell)
		b.drawHalo(pickup.Cell, gfx.White)
		if pickup.Bonus == arcade.Golden {
			st.Sprite(st.Art.Golden, 0, at)
		} else {
			st.Sprite(st.Art.Bonus, uint32(pickup.Bonus), at)
		}
		// A bar shows the time left, where blinking would be hard on some eyes.
		b.drawGauge(gfx.R(at.X-3, at.Bottom()+2, at.W+6, 4), float64(pickup.Left)/float64(pickup.Full), st.Art.Accent)
	}
}

// drawCoveredFood shows food again, on top of whatever body lies on it.
func (b *Board) drawCoveredFood() {
	if b.crumbled < b.game.Body().Len() {
		b.drawFoodOn(b.game.Body())
	}
	creatures := b.game.Creatures()
	for i := range creatures {
		if c := &creatures[i]; !c.Gone && c.Len() > 1 {
			b.drawFoodOn(c)
		}
	}
}

func (b *Board) drawFoodOn(body art.Figure) {
	for i := range body.Len() {
		if cell := body.At(i).Cell; b.game.Food().Has(cell) {
			at := b.Grid.Rect(cell)
			b.st.Tinted(b.st.Art.Disc, 0, at.Inset(at.W/12), gfx.White)
			b.st.Sprite(b.look.Food(b.world), 0, at.Inset(at.W/6))
		}
	}
}

func (b *Board) drawHalo(c rules.Cell, color gfx.Color) {
	b.st.Tinted(b.st.Art.Disc, 0, b.Grid.Rect(c).Inset(-b.Grid.Size/4), color.Alpha(90))
}

func (b *Board) drawGauge(r gfx.Rect, full float64, color gfx.Color) {
	b.st.Fill(r.Inset(-1), gfx.Black)
	b.st.Fill(gfx.R(r.X, r.Y, int(float64(r.W)*max(full, 0)), r.H), color)
}

// gliding is where a segment is, some way through the step that brought it to its cell.
func (b *Board) gliding(s rules.Segment, done float64) gfx.Rect {
	back, pixels := rules.Cell{}.Toward(s.Behind), int((1-done)*float64(b.Grid.Size))
	return b.Grid.Rect(s.Cell).Moved(back.Col*pixels, back.Row*pixels)
}

func (b *Board) drawCreatures(progress float64) {
	st, creatures := b.st, b.game.Creatures()
	for i := range creatures {
		c := &creatures[i]
		done, head := b.motionOf(c.Motion(), progress), c.At(0)
		switch {
		case c.Gone:
		case c.Kind == arcade.Mouse:
			st.Sprite(st.Art.Mouse, art.Walking(head.Ahead, done < 0.5), b.gliding(head, done))
		case c.Kind == arcade.Beetle:
			st.Sprite(st.Art.Beetle, art.Walking(head.Ahead, done < 0.5), b.gliding(head, done))
		default:
			b.Grid.DrawBody(st.Canvas, c, b.world.Rival, art.Pose{Glide: play.Glide(done)})
		}
	}
}
