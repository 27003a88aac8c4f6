package partyview

import (
	"slices"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
)

// On a small board a name is cut to this many letters.
const insetLetters = 9

// tag is the name beside a snake's head.
type tag struct {
	text, badge string
	size        int
	ink, back   gfx.Color
}

// drawTags names every snake. The people here choose their places first.
func (b *Board) drawTags(g *party.Game, snakes []shown) {
	var room [party.PitSeats]gfx.Rect
	taken := room[:0]
	for i := range slices.Backward(snakes) {
		t := b.tagOf(g, &snakes[i])
		letters := gfx.Length(t.text)
		if b.inset {
			letters = min(letters, insetLetters)
		}
		pad := t.size / 4
		plate := gfx.R(0, 0, letters*t.size+2*pad, t.size+2*pad-1)
		if t.badge != "" {
			plate.W += t.size + 2*pad
		}
		taken = append(taken, b.placeTag(plate, snakes[i].head, taken))
	}
	for i := range snakes {
		b.drawTag(b.tagOf(g, &snakes[i]), taken[len(snakes)-1-i], b.cast[snakes[i].seat].teamColor)
	}
}

func (b *Board) tagOf(g *party.Game, s *shown) tag {
	who, palette := &b.cast[s.seat], &b.st.Art.Palette
	t := tag{text: b.nameFor(s.seat), badge: who.badge, size: gfx.Small, ink: who.skin.Color, back: palette.Back.Alpha(150)}
	if b.isCrowd() || b.inset {
		t.size = gfx.Tiny
	}
	switch {
	case s.own:
		t.ink, t.back = gfx.Black, who.skin.Color
		if b.isYou(s.seat) {
			t.back = gfx.White
		}
		if !b.inset {
			t.size = gfx.Small
		}
		if !b.inset && hasJustArrived(g, s) {
			t.size = gfx.Large
		}
	case g == b.game && b.isWanted(s.seat):
		t.size, t.ink, t.back = t.size+4, gfx.Black, palette.Bad
	case g != b.game && (s.seat == b.feed[0].killer || s.seat == b.feed[0].death.Seat):
		t.size, t.back = t.size+4, palette.Back
	}
	return t
}

// placeTag finds a corner of a head for its name, where it hides neither the snake's own way nor another name.
func (b *Board) placeTag(plate, head gfx.Rect, taken []gfx.Rect) gfx.Rect {
	right, left, above, below := head.Right()+2, head.X-plate.W-2, head.Y-plate.H-2, head.Bottom()+2
	field := b.area
	field.Y, field.H = field.Y+b.feedHeight(), field.H-b.feedHeight()
	fallback := keptIn(field, plate.Moved(right, above))
	for _, corner := range [...]gfx.Point{{X: right, Y: above}, {X: right, Y: below}, {X: left, Y: above}, {X: left, Y: below}} {
		at := plate.Moved(corner.X, corner.Y)
		if keptIn(field, at) != at {
			continue
		}
		if !slices.ContainsFunc(taken, func(other gfx.Rect) bool { return overlap(at, other) }) {
			return at
		}
		fallback = at
	}
	return fallback
}

func overlap(a, b gfx.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func (b *Board) drawTag(t tag, plate gfx.Rect, teamColor gfx.Color) {
	st, pad := b.st, t.size/4
	if t.badge != "" {
		badge := gfx.R(plate.X, plate.Y, t.size+2*pad, plate.H)
		st.Fill(badge, teamColor)
		st.Text(badge.X+pad, badge.Y+pad, gfx.Ink(t.size, gfx.Black), t.badge)
		plate.X, plate.W = badge.Right(), plate.W-badge.W
	}
	st.Fill(plate, t.back)
	st.Text(plate.X+pad, plate.Y+pad, gfx.Ink(t.size, t.ink).Within(plate.W-2*pad), t.text)
}
