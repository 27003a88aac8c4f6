package arcadeview

import (
	"math"

	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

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
			at := b.Grid.Rect(c)
			switch {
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
	at, to := b.lair(boss.Corner), b.lair(boss.Next)
	mood, done := art.Calm, b.motionOf(boss.Motion, progress)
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
		mood = art.Angry
		at = at.Moved(part(to.X-at.X, 2*done), part(to.Y-at.Y, 2*done-1)) // across, and then up or down
	case arcade.Leaping:
		// It hangs over its lair until the player is out of the way.
		done = min(done, 0.9)
		at = at.Moved(part(to.X-at.X, done/0.9), part(to.Y-at.Y, done/0.9)-part(at.H, math.Sin(math.Pi*done)))
	}
	if boss.Armoured {
		st.Tinted(st.Art.Disc, 0, at.Inset(-b.Grid.Size/3), art.KeyColor(rules.BrassKey).Alpha(110))
	}
	st.Sprite(st.Art.Boss, art.BossVariant(boss.Kind, mood), at)
	left, top := at.Centre().X-boss.Health*art.Tile/2, max(at.Y-art.Tile, play.BarHeight)
	for i := range boss.Health {
		st.Sprite(st.Art.Heart, 0, gfx.R(left+i*art.Tile, top, art.Tile, art.Tile))
	}
}
