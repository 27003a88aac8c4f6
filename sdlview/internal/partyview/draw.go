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
	var buffer [party.PitSeats]shown
	snakes := b.snakesToDraw(buffer[:0], g, progress)
	st.Layer(b.scenery)
	b.drawFloor(g)
	for i := range snakes {
		b.drawBeacon(g, &snakes[i])
	}
	for i := range snakes {
		b.drawSnake(g, &snakes[i])
	}
	if untilWalls(g) <= 0 {
		b.drawClosedWalls(g)
	}
	if slow {
		b.drawSpotlight()
	} else {
		b.effects.Draw(st)
	}
	b.drawTags(g, snakes)
	if !b.inset {
		b.drawBar()
		st.Fill(gfx.R(0, b.strip.Y, gfx.Width, gfx.Height-b.strip.Y), st.Art.Panel)
	}
	if slow {
		b.drawRerunFrame()
	} else {
		b.drawNews()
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
// Only their inner edge is drawn as wall, so that the arena is seen to shrink.
func (b *Board) drawClosedWalls(g *party.Game) {
	whole := b.grid.Area(b.arena.Rows, b.arena.Cols)
	left := b.openFloor(g).Inset(-b.grid.Size)
	for c := range g.Walls().All() {
		at, tile := b.grid.Rect(c), b.arena.At(c)
		if left.Overlaps(at) && tile != rules.Wall && (!tile.IsPortal() || b.isBuried(g, c)) {
			b.st.Sprite(b.world.Wall, art.SolidWall, at)
		}
	}
	b.fillAround(left, whole, b.world.Backdrop)
}

// openFloor is the least rectangle that holds all that is not wall.
func (b *Board) openFloor(g *party.Game) gfx.Rect {
	first, last := rules.Cell{Row: b.arena.Rows, Col: b.arena.Cols}, rules.Cell{}
	for row := range b.arena.Rows {
		for col := range b.arena.Cols {
			if !g.Walls().Has(rules.Cell{Row: row, Col: col}) {
				first = rules.Cell{Row: min(first.Row, row), Col: min(first.Col, col)}
				last = rules.Cell{Row: row, Col: max(last.Col, col)}
			}
		}
	}
	if first.Row > last.Row {
		return b.grid.Area(b.arena.Rows, b.arena.Cols).Centred(0, 0)
	}
	from, to := b.grid.Rect(first), b.grid.Rect(last)
	return gfx.R(from.X, from.Y, to.Right()-from.X, to.Bottom()-from.Y)
}

// fillAround paints an area but for a hole.
func (b *Board) fillAround(hole, area gfx.Rect, color gfx.Color) {
	top, bottom := max(hole.Y, area.Y), min(hole.Bottom(), area.Bottom())
	for _, side := range [...]gfx.Rect{
		gfx.R(area.X, area.Y, area.W, top-area.Y),
		gfx.R(area.X, bottom, area.W, area.Bottom()-bottom),
		gfx.R(area.X, top, hole.X-area.X, bottom-top),
		gfx.R(hole.Right(), top, area.Right()-hole.Right(), bottom-top),
	} {
		if side.W > 0 && side.H > 0 {
			b.st.Fill(side, color)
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
	st, side := b.st, min(9*b.grid.Size, b.area.H/2)
	lit := keptIn(b.area, b.grid.Rect(b.feed[0].death.Cell).Centred(side, side))
	b.fillAround(lit, b.area, st.Art.Back.Alpha(110))
	st.Outline(lit, 2, gfx.White)
}

// drawRerunFrame frames the slow motion, and tells of the last death where the feed would be.
func (b *Board) drawRerunFrame() {
	st, last, strip, size := b.st, &b.feed[0], b.strip, b.feedSize()
	st.Outline(b.area, size/4, st.Art.Accent)
	st.Fill(strip, st.Art.Accent)
	pen, y := gfx.Ink(size, st.Art.Back).Within(strip.W-20), strip.Centre().Y-size/2
	x := strip.Right() - 10 - last.text.width(pen)
	label := st.T("SLOW MOTION")
	if x > strip.X+(gfx.Length(label)+2)*size { // long names leave no room for the label
		st.Text(strip.X+10, y, pen, label)
	}
	last.text.draw(st, x, y, pen)
}

// keptIn moves a rectangle as little as will put it inside an area.
func keptIn(area, r gfx.Rect) gfx.Rect {
	r.X = max(min(r.X, area.Right()-r.W), area.X)
	r.Y = max(min(r.Y, area.Bottom()-r.H), area.Y)
	return r
}
