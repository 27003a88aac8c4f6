package arcadeview

import (
	"math"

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
		if tile := b.level.At(door); g.Keys()&arcade.KeyFor(tile) == 0 {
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

// findNooses notes the creatures that a loop has nearly closed round. It is a search, so it is not left to each picture.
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

func (b *Board) lair(corner rules.Cell) gfx.Rect {
	at := b.Grid.Rect(corner)
	return gfx.R(at.X, at.Y, arcade.BossSide*at.W, arcade.BossSide*at.H)
}

// drawDanger shows where the boss will strike, in marks that grow until it does, and where it will land.
func (b *Board) drawDanger(progress float64) {
	st, boss := b.st, b.game.Boss()
	if !boss.Alive() {
		return
	}
	if boss.Act == arcade.Crouching || !boss.IsDown() {
		st.Tinted(st.Art.Disc, 0, b.lair(boss.Next), gfx.Black.Alpha(110))
		st.Outline(b.lair(boss.Next), 2, st.Art.Accent)
	}
	strike := [...]gfx.Color{rules.Toad: 0xffff5f8a, rules.Sphinx: 0xffffc060, rules.Core: 0xffff4fd0}[boss.Kind]
	mark := int(float64(b.Grid.Size) * (0.2 + 0.6*through(boss.Motion, progress)))
	for _, area := range boss.Danger {
		for i := range area.Rows * area.Cols {
			c := rules.Cell{Row: area.Corner.Row + i/area.Cols, Col: area.Corner.Col + i%area.Cols}
			switch at := b.Grid.Rect(c); {
			case b.level.At(c) == rules.Wall:
			case boss.Act == arcade.Warning:
				st.Fill(at, st.Art.Bad.Alpha(70))
				st.Outline(at.Centred(mark, mark), 2, st.Art.Bad)
			default:
				st.Fill(at, strike)
			}
		}
	}
}

func (b *Board) drawBoss(progress float64) {
	st, boss := b.st, b.game.Boss()
	if !boss.Alive() {
		return
	}
	at, to, mood, done := b.lair(boss.Corner), b.lair(boss.Next), art.Calm, b.motionOf(boss.Motion, progress)
	part := func(distance int, share float64) int { return int(float64(distance) * min(max(share, 0), 1)) }
	switch boss.Act {
	case arcade.Warning, arcade.Striking:
		mood = art.Angry
	case arcade.Stunned:
		mood = art.Dazed
		b.drawGauge(gfx.R(at.X, at.Bottom()+3, at.W, 4), 1-done, st.Art.Accent)
	case arcade.Crouching:
		at = gfx.R(at.X, at.Y+at.H/6, at.W, at.H-at.H/6)
	case arcade.Charging:
		at, mood = at.Moved(part(to.X-at.X, 2*done), part(to.Y-at.Y, 2*done-1)), art.Angry
	case arcade.Leaping:
		// It hangs over its lair until the player is out of the way.
		done = min(done, 0.9)
		at = at.Moved(part(to.X-at.X, done/0.9), part(to.Y-at.Y, done/0.9)-part(at.H, math.Sin(math.Pi*done)))
	}
	if boss.Armoured {
		st.Tinted(st.Art.Disc, 0, at.Inset(-b.Grid.Size/3), art.KeyColor(rules.BrassKey).Alpha(110))
	}
	st.Sprite(st.Art.Boss, art.BossVariant(boss.Kind, mood), at)
	for i := range boss.Health {
		st.Sprite(st.Art.Heart, 0, gfx.R(at.Centre().X-boss.Health*art.Tile/2+i*art.Tile, max(at.Y-art.Tile, hudHeight), art.Tile, art.Tile))
	}
}
