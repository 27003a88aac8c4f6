package partyview

import (
	"time"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
)

const (
	feedLength = 4
	storyTime  = 4 * time.Second
)

// story is a death, in words.
type story struct {
	death  party.Event
	text   sentence
	toYou  sentence // the same, said to the one who died
	killer int      // or Nobody
	until  time.Duration
}

// record puts a death at the head of the feed.
func (b *Board) record(e party.Event) {
	s, victim := story{death: e, killer: party.Nobody, until: b.st.Now + storyTime}, b.cast[e.Seat].name
	switch {
	case e.Kind == party.Crushed:
		s.text, s.toYou = says("%s was crushed", victim), says("You were crushed")
	case e.By == party.Nobody:
		s.text, s.toYou = says("%s hit the wall", victim), says("You hit the wall")
	case e.By == e.Seat:
		s.text, s.toYou = says("%s bit their tail", victim), says("You bit your tail")
	default:
		text, toYou := "%s cut off %s", "%s cut you off"
		if e.Kind == party.Outweighed && b.game.Snakes()[e.By].Alive {
			text, toYou = "%s outweighed %s", "%s outweighed you"
		} else if e.Kind == party.Outweighed {
			text, toYou = "%s met %s head on", "%s met you head on"
		}
		killer := b.cast[e.By].name
		s.text, s.toYou, s.killer = says(text, killer, victim), says(toYou, killer), e.By
	}
	b.deaths[e.Seat] = s
	if last := b.feed[0]; last.until == s.until && last.killer == e.Seat && last.death.Seat == e.By {
		return // two who got each other are one story
	}
	copy(b.feed[1:], b.feed[:])
	b.feed[0] = s
}

// colorOf is that of whoever a story is mostly about.
func (b *Board) colorOf(s *story) gfx.Color {
	if s.killer != party.Nobody {
		return b.cast[s.killer].skin.Color
	}
	return b.st.Art.Dim
}

func (b *Board) feedHeight() int {
	if b.inset {
		return gfx.Tiny + 3
	}
	return gfx.Small + 3
}

// drawFeed says who got whom along the top of the board. The newest is first.
func (b *Board) drawFeed() {
	st, size, x := b.st, b.feedHeight()-3, b.area.X
	for i := range b.feed {
		s := &b.feed[i]
		plate := gfx.R(x, b.area.Y, (s.text.length()+1)*size, b.feedHeight())
		if plate.Right() > b.area.Right() || !st.ScheduleWake(s.until) {
			return
		}
		back, ink := st.Art.Back, b.colorOf(s)
		if b.own(s.death.Seat) != nil || b.own(s.killer) != nil {
			back, ink = ink, back
		}
		st.Fill(plate, back)
		s.text.draw(st, plate.X+size/2, plate.Y+2, gfx.Ink(size, ink))
		st.Fill(gfx.R(plate.Right(), plate.Y, 3, plate.H), st.Art.Text)
		x = plate.Right() + size
	}
}

// isWanted reports whether a seat has just got someone here, who is still dead.
func (b *Board) isWanted(seat int) bool {
	for _, own := range b.Own {
		if s := &b.deaths[own.Seat]; s.killer == seat && !b.game.Snakes()[own.Seat].Alive && b.st.ScheduleWake(s.until) {
			return true
		}
	}
	return false
}

// drawObituaries tells each person here who is dead what happened, beside the place, and when they are back.
func (b *Board) drawObituaries() {
	st, g := b.st, b.game
	for i, own := range b.Own {
		s, snake := &b.deaths[own.Seat], g.Snakes()[own.Seat]
		wait := snake.BackIn * g.Beat()
		if snake.Alive || g.Phase() != party.Running || (wait == 0 && !st.ScheduleWake(s.until)) {
			continue
		}
		if !b.isYou(own.Seat) || b.inset {
			b.drawBriefObituary(i, wait)
			continue
		}
		text, size := s.toYou, gfx.Normal
		place := b.grid.Rect(s.death.Cell)
		if text.length() == 0 { // the board was made since
			place = b.grid.Rect(snake.Body.Head().Cell)
		}
		box := place.Centred((max(text.length(), 20)+2)*size, 4*size)
		gap := b.area.H / 3 // which leaves the killer in sight
		if place.Y > b.area.Centre().Y {
			gap = -gap
		}
		box = keptIn(b.area.Inset(art.Tile), box.Moved(0, gap))
		st.Outline(place.Inset(-b.grid.Size/2), 2, st.Art.Bad)
		st.Box(box, st.Art.Back.Alpha(225), b.cast[own.Seat].skin.Color)
		text.draw(st, box.Centre().X-text.length()*size/2, box.Y+size*2/3, gfx.Ink(size, st.Art.Text))
		pen, y := gfx.Ink(size, st.Art.Accent).Centred(), box.Y+size*7/3
		if wait > 0 {
			drawCount(st, box.Centre().X, y, pen, "Back in %d", seconds(wait))
		} else {
			st.Text(box.Centre().X, y, pen, "Out for this round")
		}
	}
}

// drawBriefObituary keeps to the foot of the board, since the others at this screen are still steering.
func (b *Board) drawBriefObituary(person, wait int) {
	st, seat, width := b.st, b.Own[person].Seat, b.area.W/len(b.Own)
	plate := gfx.R(b.area.X+person*width, b.area.Bottom()-b.feedHeight(), width-4, b.feedHeight())
	pen, text := gfx.Ink(gfx.Tiny, gfx.Black), &b.deaths[seat].text
	if (text.length()+12)*gfx.Small <= plate.W {
		pen.Size = gfx.Small
	}
	st.Fill(plate, b.cast[seat].skin.Color)
	text.draw(st, plate.X+4, plate.Centre().Y-pen.Size/2, pen)
	if wait > 0 && (text.length()+11)*pen.Size <= plate.W {
		drawCount(st, plate.Right()-10*pen.Size, plate.Centre().Y-pen.Size/2, pen, "Back in %d", seconds(wait))
	}
}
