package partyview

import (
	"slices"

	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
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

// drawTags names every snake. The names of the people here are placed first, and drawn last.
func (b *Board) drawTags(g *party.Game, snakes []shown) {
	var buffer [party.PitSeats]gfx.Rect
	taken := buffer[:0]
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
		taken = append(taken, b.placeTag(plate, &snakes[i], taken))
	}
	for i := range snakes {
		s, plate := &snakes[i], taken[len(snakes)-1-i]
		inView := s.head.Inset(-b.grid.Size).Overlaps(b.area) // the slow motion may have zoomed in
		if inView && !plate.Overlaps(b.covered) {
			b.drawTag(b.tagOf(g, s), plate, b.cast[s.seat].teamColor)
		}
	}
}

func (b *Board) tagOf(g *party.Game, s *shown) tag {
	who, palette := &b.cast[s.seat], &b.st.Art.Palette
	t := tag{text: b.nameFor(s.seat), badge: who.badge, size: gfx.Small, ink: who.skin.Color, back: palette.Back.Alpha(190)}
	if b.inset || (b.isCrowd() && b.grid.Size < 2*art.Tile) {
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
		if !b.inset && hasJustArrived(g, s) && (b.isYou(s.seat) || g.Beats() == 0) {
			t.size = gfx.Large
			if b.isYou(s.seat) && gfx.Length(t.text) > len("YOU") { // a longer word would hide more of the board
				t.size = gfx.Normal
			}
		}
	case g == b.game && b.killedSomeoneHere(s.seat):
		t.size, t.ink, t.back = t.size+4, gfx.Black, palette.Bad
	case g != b.game && (s.seat == b.feed[0].killer || s.seat == b.feed[0].death.Seat):
		t.size, t.back = t.size+4, palette.Back
	}
	return t
}

// tagCorners are the ways from a head to its name. All are diagonal, so that a name never hides its snake's way.
func tagCorners() [4]rules.Cell {
	return [...]rules.Cell{{Row: -1, Col: 1}, {Row: 1, Col: 1}, {Row: -1, Col: -1}, {Row: 1, Col: -1}}
}

// moveTags moves each name to the corner where it hides the fewest segments. On every beat, they would flit about.
func (b *Board) moveTags() {
	const everyBeats = 6
	if b.game.Beats()%everyBeats != 0 {
		return
	}
	corners := tagCorners()
	for seat, s := range b.game.Snakes() {
		head := s.Body.Head().Cell
		for i, corner := range corners {
			if b.hiddenBy(head, corner) < b.hiddenBy(head, corners[b.corners[seat]]) {
				b.corners[seat] = i
			}
		}
	}
}

// hiddenBy counts the segments that a short name would cover.
func (b *Board) hiddenBy(head, corner rules.Cell) (count int) {
	const cells = 3
	for i := 1; i <= cells; i++ {
		c := rules.Cell{Row: head.Row + corner.Row, Col: head.Col + i*corner.Col}
		if c.Row >= 0 && c.Row < b.arena.Rows && c.Col >= 0 && c.Col < b.arena.Cols && b.game.Bodies().Has(c) {
			count++
		}
	}
	return count
}

// placeTag puts a name at its corner of the head, or at another if the edge or a name is in the way.
func (b *Board) placeTag(plate gfx.Rect, s *shown, taken []gfx.Rect) gfx.Rect {
	const gap = 2
	field, corners := b.area, tagCorners()
	plate = s.head.Centred(plate.W, plate.H)
	fallback := keptIn(field, plate)
	for i := range corners {
		corner := corners[(b.corners[s.seat]+i)%len(corners)]
		at := plate.Moved(corner.Col*((plate.W+s.head.W)/2+gap), corner.Row*((plate.H+s.head.H)/2+gap))
		if keptIn(field, at) != at {
			continue
		}
		if !slices.ContainsFunc(taken, at.Overlaps) {
			return at
		}
		fallback = at
	}
	return fallback
}

func (b *Board) drawTag(t tag, plate gfx.Rect, teamColor gfx.Color) {
	st, pad := b.st, t.size/4
	st.Fill(plate, t.back)
	if t.badge != "" {
		badge := gfx.R(plate.X, plate.Y, t.size+2*pad, plate.H)
		st.Fill(badge, teamColor)
		st.Text(badge.X+pad, badge.Y+pad, gfx.Ink(t.size, gfx.Black), t.badge)
		plate.X, plate.W = badge.Right(), plate.W-badge.W
	}
	st.Text(plate.X+pad, plate.Y+pad, gfx.Ink(t.size, t.ink).Within(plate.W-2*pad), t.text)
}
