package partyview

import (
	"time"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

const (
	feedLength  = 4
	stripHeight = play.FooterHeight / 2
	storyTime   = 4 * time.Second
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
	st := b.st
	s, victim := story{death: e, killer: party.Nobody, until: st.Now + storyTime}, b.cast[e.Seat].name
	switch {
	case e.Kind == party.Crushed:
		// Translators: by the closing walls. Names here are players', of any gender: the present tense may suit.
		s.text, s.toYou = says(st.T("%s was crushed"), victim), says(st.T("You were crushed"))
	case e.By == party.Nobody:
		s.text, s.toYou = says(st.T("%s hit the wall"), victim), says(st.T("You hit the wall"))
	case e.By == e.Seat:
		s.text, s.toYou = says(st.T("%s bit their tail"), victim), says(st.T("You bit your tail"))
	default:
		// Translators: the second snake ran into the first one's body. %[2]s and %[1]s change the order.
		text, toYou := st.T("%s cut off %s"), st.T("%s cut you off")
		if e.Kind == party.Outweighed && b.game.Snakes()[e.By].Alive {
			// Translators: two snakes met head on, and the first, being longer, lived.
			text, toYou = st.T("%s outweighed %s"), st.T("%s outweighed you")
		} else if e.Kind == party.Outweighed {
			text, toYou = st.T("%s met %s head on"), st.T("%s met you head on")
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

// colorOf is the killer's colour, or a dim one if there was none.
func (b *Board) colorOf(s *story) gfx.Color {
	if s.killer != party.Nobody {
		return b.cast[s.killer].skin.Color
	}
	return b.st.Art.Dim
}

func (b *Board) feedSize() int {
	if b.inset {
		return gfx.Tiny
	}
	return gfx.Small
}

// drawFeed says who got whom. The newest is first.
func (b *Board) drawFeed() {
	st, size, x := b.st, b.feedSize(), b.strip.X
	for i := range b.feed {
		s := &b.feed[i]
		pen := gfx.Ink(size, b.colorOf(s)).Within(b.strip.W - size)
		plate := gfx.R(x, b.strip.Y, s.text.width(pen)+size, b.strip.H)
		if plate.Right() > b.strip.Right() || !st.ScheduleWake(s.until) {
			return
		}
		back := st.Art.Back
		if b.own(s.death.Seat) != nil || b.own(s.killer) != nil {
			back, pen.Color = pen.Color, back
		}
		st.Fill(plate, back)
		s.text.draw(st, plate.X+size/2, plate.Bottom()-size-size/6, pen)
		st.Fill(gfx.R(plate.Right(), plate.Y, 3, plate.H), st.Art.Text)
		x = plate.Right() + size
	}
}

// killedSomeoneHere reports whether a seat has just killed a person here, who is still dead.
func (b *Board) killedSomeoneHere(seat int) bool {
	for _, own := range b.Own {
		if s := &b.deaths[own.Seat]; s.killer == seat && !b.game.Snakes()[own.Seat].Alive && b.st.ScheduleWake(s.until) {
			return true
		}
	}
	return false
}

// drawNews has the feed, and under it what happened to each person here who is dead. Someone alone gets the whole footer.
func (b *Board) drawNews() {
	if len(b.Own) == 1 && b.hasObituary(b.Own[0].Seat) {
		seat := b.Own[0].Seat
		b.drawObituary(seat, b.deaths[seat].toYou, play.Footer(), gfx.Normal)
		return
	}
	b.drawFeed()
	for i, own := range b.Own {
		if b.hasObituary(own.Seat) {
			width := b.strip.W / len(b.Own)
			b.drawObituary(own.Seat, b.deaths[own.Seat].text, gfx.R(i*width, b.strip.Bottom()+1, width-4, stripHeight-1), gfx.Small)
		}
	}
}

func (b *Board) hasObituary(seat int) bool {
	snake := b.game.Snakes()[seat]
	return !b.inset && !snake.Alive && b.game.Phase() == party.Running && (snake.BackIn > 0 || b.st.ScheduleWake(b.deaths[seat].until))
}

// drawObituary marks the place of a death, and says on a plate what happened and when the snake is back.
func (b *Board) drawObituary(seat int, text sentence, plate gfx.Rect, size int) {
	st, wait := b.st, b.game.Snakes()[seat].BackIn*b.game.Beat()
	if text.length() > 0 { // it is empty if the snake died before this Board was made
		st.Outline(b.grid.Rect(b.deaths[seat].death.Cell).Inset(-b.grid.Size/2), 2, st.Art.Bad)
	}
	fate := st.T("Out for this round")
	if wait > 0 {
		// Translators: the seconds until a dead snake comes back.
		fate = st.T("Back in %d")
	}
	if (text.length()+12)*size > plate.W {
		size = max(size-4, gfx.Tiny)
	}
	pen, y := gfx.Ink(size, gfx.Black).Within(plate.W-size), plate.Centre().Y-size/2
	st.Fill(plate, b.cast[seat].skin.Color)
	text.draw(st, plate.X+size/2, y, pen)
	pen = pen.Righted().Within(plate.W - text.width(pen) - 2*size)
	switch {
	case pen.Width < gfx.Length(fate)*size*2/3: // no room for both, so the fate is left out
	case wait > 0:
		st.Numbers(plate.Right()-size/2, y, pen, fate, seconds(wait))
	default:
		st.Text(plate.Right()-size/2, y, pen, fate)
	}
}
