package partyview

import (
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sounds"
)

// Draw draws the whole screen, or the board's area of it.
func (b *Board) Draw(progress float64) {
	st, g := b.st, b.game
	if !b.inset {
		st.Needs.Tune = b.world.Tune
		if untilWalls(g) <= 0 {
			st.Needs.Energy = sounds.Soaring
		}
	}
	slow := b.rerun.isShowing()
	if slow {
		g, progress = b.rerun.game, b.rerun.progress
	}
	var room [party.PitSeats]shown
	snakes := b.show(room[:0], g, progress)
	st.Layer(b.scenery)
	b.drawFloor(g)
	for i := range snakes {
		b.drawBeacon(g, &snakes[i])
	}
	for i := range snakes {
		b.drawSnake(g, &snakes[i])
	}
	b.drawClosedWalls(g)
	if slow {
		b.drawSpotlight()
	} else {
		b.effects.Draw(st)
	}
	b.drawTags(g, snakes)
	if slow {
		b.drawRerunFrame()
	} else {
		b.drawFeed()
		b.drawObituaries()
	}
	if !b.inset {
		b.drawBar()
	}
}

func (b *Board) drawFloor(g *party.Game) {
	st := b.st
	for c := range g.Closing().All() {
		st.Fill(b.grid.Rect(c), st.Art.Bad.Alpha(80))
		st.Outline(b.grid.Rect(c).Inset(b.grid.Size/4), 2, st.Art.Bad)
	}
	for c := range g.Apples().All() {
		st.Sprite(b.world.Apple, 0, b.grid.Rect(c))
	}
	if pickup := g.Pickup(); pickup.Left > 0 {
		at := b.grid.Rect(pickup.Cell)
		st.Tinted(st.Art.Disc, 0, at.Inset(-at.W/4), gfx.White.Alpha(70))
		st.Sprite(st.Art.Power, uint32(pickup.Power), at)
		st.Fill(gfx.R(at.X, at.Bottom()+2, at.W*pickup.Left/party.PickupBeats, 3), st.Art.Text)
	}
}

// drawClosedWalls covers whatever the closing walls have reached, tails and all.
func (b *Board) drawClosedWalls(g *party.Game) {
	for c := range g.Walls().All() {
		if tile := b.arena.At(c); tile != rules.Wall && (!tile.IsPortal() || b.isBuried(g, c)) {
			b.st.Sprite(b.world.Wall, art.SolidWall, b.grid.Rect(c))
		}
	}
}

// isBuried reports whether a portal has no floor left beside it.
func (b *Board) isBuried(g *party.Game, portal rules.Cell) bool {
	for d := range rules.DirCount {
		if beside := portal.Toward(d); b.arena.At(beside) != rules.Wall && !g.Walls().Has(beside) {
			return false
		}
	}
	return true
}

// drawSpotlight dims all but the place of the last death.
func (b *Board) drawSpotlight() {
	st, area, dim := b.st, b.area, b.st.Art.Back.Alpha(130)
	side := min(9*b.grid.Size, area.H/2)
	lit := keptIn(area, b.grid.Rect(b.feed[0].death.Cell).Centred(side, side))
	st.Fill(gfx.R(area.X, area.Y, area.W, lit.Y-area.Y), dim)
	st.Fill(gfx.R(area.X, lit.Bottom(), area.W, area.Bottom()-lit.Bottom()), dim)
	st.Fill(gfx.R(area.X, lit.Y, lit.X-area.X, lit.H), dim)
	st.Fill(gfx.R(lit.Right(), lit.Y, area.Right()-lit.Right(), lit.H), dim)
	st.Outline(lit, 2, gfx.White)
}

// drawRerunFrame has its caption on the side that is away from the death.
func (b *Board) drawRerunFrame() {
	st, last, size := b.st, &b.feed[0], gfx.Normal
	if b.inset {
		size = gfx.Tiny
	}
	strip := gfx.R(b.area.X, b.area.Y, b.area.W, size*7/4)
	if last.death.Cell.Row < b.arena.Rows/4 {
		strip.Y = b.area.Bottom() - strip.H
	}
	st.Outline(b.area, size/4, st.Art.Accent)
	st.Fill(strip, st.Art.Accent)
	pen, y := gfx.Ink(size, st.Art.Back), strip.Centre().Y-size/2
	left := st.Text(strip.X+10, y, pen, "SLOW MOTION") + 2*size
	st.Text(strip.Right()-10, y, pen.Righted().Within(strip.Right()-10-left), last.text)
}

// keptIn moves a rectangle as little as will put it inside an area.
func keptIn(area, r gfx.Rect) gfx.Rect {
	r.X = max(min(r.X, area.Right()-r.W), area.X)
	r.Y = max(min(r.Y, area.Bottom()-r.H), area.Y)
	return r
}
