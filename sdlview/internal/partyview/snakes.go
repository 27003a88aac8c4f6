package partyview

import (
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// A snake counts as just arrived for this many beats of a round.
const arrivalBeats = 16

// A shield is blue like its pick-up, since white marks a person's snake.
const shieldColor gfx.Color = 0xb04fa8ff

// shown is a snake as it is in one picture.
type shown struct {
	*party.Snake
	seat   int
	own    bool
	figure art.Figure
	next   rules.Dir
	done   float64  // how far through its last step, from 0 to 1
	head   gfx.Rect // where that puts its head
}

// snakesToDraw appends the snakes of the live game or of the slow motion. Those of the people here come last, to be on top.
func (b *Board) snakesToDraw(snakes []shown, g *party.Game, progress float64) []shown {
	for _, own := range [...]bool{false, true} {
		for seat, snake := range g.Snakes() {
			isRerunsVictim := g != b.game && seat == b.feed[0].death.Seat
			if (b.own(seat) != nil) == own && (snake.Alive || isRerunsVictim) {
				snakes = append(snakes, b.show(g, seat, progress))
			}
		}
	}
	return snakes
}

func (b *Board) show(g *party.Game, seat int, progress float64) shown {
	snake, own := g.Snakes()[seat], b.own(seat)
	s := shown{Snake: snake, seat: seat, own: own != nil, figure: snake.Body, next: snake.Heading, done: stepProgress(g, snake, progress)}
	if own != nil && g == b.game && g.Phase() == party.Running {
		s.next = own.Next
		if own.Figure != nil && own.Figure.Len() > 0 {
			s.figure, s.done = own.Figure, min(max(own.Glide, 0), 1)
		}
	}
	head := s.figure.At(0)
	if s.next == head.Behind {
		s.next = head.Ahead
	}
	back, pixels := rules.Cell{}.Toward(head.Behind), int((1-s.done)*float64(b.grid.Size))
	s.head = b.grid.Rect(head.Cell).Moved(back.Col*pixels, back.Row*pixels)
	return s
}

// stepProgress is how far a snake is through its last step, from 0 to 1. A step takes two beats, or one in a dash.
func stepProgress(g *party.Game, s *party.Snake, progress float64) float64 {
	switch {
	case !s.Stepped || !s.Alive || g.Phase() != party.Running:
		return 1
	case s.Dashing:
		return progress
	}
	return (float64(1-g.Beats()%2) + progress) / 2
}

// turned is a figure whose head already bends the way that it will go.
type turned struct {
	art.Figure
	next rules.Dir
}

func (t *turned) At(i int) rules.Segment {
	segment := t.Figure.At(i)
	if i == 0 {
		segment.Ahead = t.next
	}
	return segment
}

// hasJustArrived reports whether a snake is new on the board, so that its player is still looking for it.
func hasJustArrived(g *party.Game, s *shown) bool {
	return s.Alive && (g.Beats() < arrivalBeats || s.SafeLeft > 0)
}

// drawBeacon lights the floor round a person's head. When they arrive in a crowd, lines from the edges cross there.
func (b *Board) drawBeacon(g *party.Game, s *shown) {
	if !b.standsOut(s.seat) {
		return
	}
	st, floor, at := b.st, b.grid.Area(b.arena.Rows, b.arena.Cols), s.head.Centre()
	if !b.inset { // or it would spill over a neighbour
		st.Tinted(st.Art.Disc, 0, s.head.Inset(-min(b.grid.Size*3/2, barHeight)), gfx.White.Alpha(45))
	}
	if b.isCrowd() && g == b.game && hasJustArrived(g, s) {
		st.Fill(gfx.R(floor.X, at.Y-2, floor.W, 4), gfx.White.Alpha(120))
		st.Fill(gfx.R(at.X-2, floor.Y, 4, floor.H), gfx.White.Alpha(120))
	}
}

func (b *Board) drawSnake(g *party.Game, s *shown) {
	st, size, who, at := b.st, b.grid.Size, &b.cast[s.seat], s.head
	back := rules.Cell{}.Toward(s.figure.At(0).Behind)
	if s.Dashing {
		st.Tinted(st.Art.Disc, 0, at.Moved(back.Col*size/2, back.Row*size/2).Inset(-size/4), who.skin.Color.Alpha(90))
	}
	if s.Shield {
		st.Tinted(st.Art.Disc, 0, at.Inset(-size/2), shieldColor)
	}
	figure, pose := s.figure, art.Pose{Glide: play.Glide(s.done), Dead: !s.Alive, Faint: s.GhostLeft > 0 || (s.SafeLeft > 0 && !s.own)}
	if s.own {
		b.turned = turned{s.figure, s.next}
		figure = &b.turned
	} else if b.isCrowd() {
		pose.Glide |= 1 // odd poses only: a step lasts about eight pictures, so half the sprites will do
	}
	rim := who.teamColor
	if b.standsOut(s.seat) && (rim == 0 || b.isCrowd()) {
		rim = gfx.White
	}
	if rim != 0 {
		b.grid.DrawRim(st.Canvas, figure, st.Art.Silhouette, pose, rim)
	}
	b.grid.DrawBody(st.Canvas, figure, who.skin, pose)
	if s.ScissorsLeft > 0 {
		st.Sprite(st.Art.Power, uint32(party.Scissors), at.Moved(-back.Col*size/2, -back.Row*size/2))
	}
	if left := max(s.GhostLeft, s.ScissorsLeft); left > 0 {
		st.Fill(gfx.R(at.X, at.Bottom()+2, size*left/party.PowerBeats, 3), gfx.White)
	}
	switch {
	case g != b.game || g.Phase() != party.Running:
	case g.Beats() == 0 && !b.inset && (s.own || !b.isCrowd()):
		b.drawChevrons(s, 4, who.skin.Color)
	case s.own:
		b.drawChevrons(s, 1, gfx.White)
	}
}

// drawChevrons marks the cells that a snake is about to enter.
func (b *Board) drawChevrons(s *shown, count int, color gfx.Color) {
	lane, size := s.figure.At(0).Cell, min(max(b.grid.Size/4*4, gfx.Tiny), gfx.Normal)
	for i := range count {
		lane = lane.Toward(s.next)
		at := keptIn(b.area, b.grid.Rect(lane).Centred(size, size))
		b.st.Text(at.X+1, at.Y, gfx.Ink(size, color.Alpha(uint8(255-50*i))), play.Arrow(s.next))
	}
}
