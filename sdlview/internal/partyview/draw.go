package partyview

import (
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sounds"
)

// Each head bears its player's name for this many beats of a round.
const namedBeats = 30

// Draw draws the whole screen.
func (b *Board) Draw(progress float64) {
	st, g := b.st, b.game
	if st.Needs.Tune = b.world.Tune; g.Beats()*g.Beat() >= party.CloseAt {
		st.Needs.Energy = sounds.Soaring
	}
	slow := b.rerun != nil && b.rerun.showing
	if slow {
		g, progress = b.rerun.game, b.rerun.progress
	}
	st.Layer(b.scenery)
	b.drawFloor(g)
	for seat, s := range g.Snakes() {
		if s.Alive || (slow && seat == b.lastDeath.Seat) {
			b.drawSnake(g, seat, progress)
		}
	}
	b.drawClosedWalls(g)
	if slow {
		b.drawRerunFrame()
	} else {
		b.effects.Draw(st)
		b.drawStory()
	}
	b.drawHUD()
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

// through is how far a snake is through its last step, from 0 to 1.
func through(g *party.Game, s *party.Snake, progress float64) float64 {
	switch {
	case !s.Stepped || !s.Alive || g.Phase() != party.Running:
		return 1
	case s.Dashing:
		return progress
	}
	return (float64(1-g.Beats()%2) + progress) / 2
}

func (b *Board) drawSnake(g *party.Game, seat int, progress float64) {
	st, s, size, color := b.st, g.Snakes()[seat], b.grid.Size, b.skins[seat].Color
	done, head := through(g, s, progress), s.Body.Head()
	back, pixels := rules.Cell{}.Toward(head.Behind), int((1-done)*float64(size))
	at := b.grid.Rect(head.Cell).Moved(back.Col*pixels, back.Row*pixels)
	if s.Dashing {
		st.Tinted(st.Art.Disc, 0, at.Moved(back.Col*size/2, back.Row*size/2).Inset(-size/4), color.Alpha(90))
	}
	if s.Shield {
		st.Tinted(st.Art.Disc, 0, at.Inset(-size/3), gfx.White.Alpha(110))
	}
	b.grid.DrawBody(st.Canvas, s.Body, b.skins[seat], art.Pose{Glide: play.Glide(done), Dead: !s.Alive, Faint: s.GhostLeft > 0})
	if s.ScissorsLeft > 0 {
		st.Sprite(st.Art.Power, uint32(party.Scissors), at.Moved(-back.Col*size/2, -back.Row*size/2))
	}
	if left := max(s.GhostLeft, s.ScissorsLeft); left > 0 {
		st.Fill(gfx.R(at.X, at.Bottom()+2, size*left/party.PowerBeats, 3), gfx.White)
	}
	if g.Beats() == 0 {
		for lane, i := head.Cell, 0; i < 4; i++ {
			lane = lane.Toward(s.Heading)
			arrow := b.grid.Rect(lane).Centre()
			st.Text(arrow.X+1, arrow.Y-gfx.Normal/2, gfx.Ink(gfx.Normal, color.Alpha(uint8(255-50*i))).Centred(), play.Arrow(s.Heading))
		}
	}
	if g.Beats() < namedBeats || g != b.game {
		label := seatLabel(seat)
		if b.match.Setup.Players[seat].IsComputer() {
			color = color.Mix(st.Art.Back, 35)
		}
		st.Text(at.Centre().X+1, max(at.Y-gfx.Large-2, hudHeight), gfx.Ink(gfx.Large, color).Centred().Shadowed(), label)
	}
}

// drawStory says who got whom, over the bottom wall, where the burst does not hide it.
func (b *Board) drawStory() {
	if st := b.st; b.story != "" && st.ScheduleWake(b.storyUntil) {
		box := gfx.R(gfx.Width/2, gfx.Height-28, 0, 28).Centred((gfx.Length(b.story)+2)*gfx.Normal, 28)
		st.Box(box, st.Art.Back, b.storyColor)
		st.Text(box.Centre().X, box.Y+6, gfx.Ink(gfx.Normal, b.storyColor).Centred(), b.story)
	}
}

func (b *Board) drawRerunFrame() {
	st := b.st
	st.Outline(field(), 4, st.Art.Accent)
	st.Outline(b.grid.Rect(b.lastDeath.Cell).Inset(-2*b.grid.Size), 2, gfx.White)
	st.Fill(gfx.R(0, gfx.Height-28, gfx.Width, 28), st.Art.Accent)
	st.Text(10, gfx.Height-20, gfx.Ink(gfx.Small, st.Art.Back), "SLOW MOTION")
	st.Text(gfx.Width/2, gfx.Height-22, gfx.Ink(gfx.Normal, st.Art.Back).Centred(), b.story)
}

// drawHUD gives each seat its length, which decides a meeting of heads, and its rounds.
func (b *Board) drawHUD() {
	st, g := b.st, b.game
	st.Fill(gfx.R(0, 0, gfx.Width, hudHeight), st.Art.Panel)
	st.Fill(gfx.R(0, hudHeight-2, gfx.Width, 2), b.world.Stone)
	st.Number(st.Text(10, 9, gfx.Ink(gfx.Small, st.Art.Dim), "Round "), 9, gfx.Ink(gfx.Small, st.Art.Text), g.Round())
	for seat, s := range g.Snakes() {
		x, color := [...]int{120, 275, 540, 685}[seat], b.skins[seat].Color
		if !s.Alive {
			color = st.Art.Edge
		}
		st.Text(x, 7, gfx.Ink(gfx.Normal, color), seatLabel(seat))
		st.Text(x+38, 2, gfx.Ink(gfx.Small, st.Art.Dim), "LONG")
		st.Number(x+38, 15, gfx.Ink(gfx.Small, color), s.Length())
		b.drawRounds(x+78, g.StandingOf(seat).Score)
	}
}

func (b *Board) drawRounds(x, won int) {
	const mostStars, y = 4, 15
	st, needed := b.st, b.game.Options().Rounds
	pen := gfx.Ink(gfx.Small, st.Art.Accent)
	if needed > mostStars {
		st.Number(st.Text(st.Number(x, y, pen, won), y, pen, "/"), y, pen, needed)
		return
	}
	for round := range needed {
		if round == won {
			pen.Color = st.Art.Edge
		}
		st.Text(x+14*round, y, pen, "★")
	}
}
