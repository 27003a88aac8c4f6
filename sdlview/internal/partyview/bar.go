package partyview

import (
	"cmp"
	"math/bits"
	"slices"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
)

// The bar has the clock, then a slot for each of four snakes, and leaves its right end for a prompt.
const (
	barHeight = 30
	barSlots  = 4
	slotsLeft = 150
	slotWidth = 166
)

// seconds rounds milliseconds up.
func seconds(milliseconds int) int { return (milliseconds + 999) / 1000 }

// score is a seat's points in a Pit, and otherwise its rounds.
func (b *Board) score(seat int) int { return b.game.StandingOf(seat).Score }

// rank is 1 more than the number of teams ahead of a seat.
func (b *Board) rank(seat int) int {
	var ahead uint // a bit for each team
	score := b.score(seat)
	for other, who := range b.cast {
		if b.score(other) > score {
			ahead |= 1 << who.team
		}
	}
	return 1 + bits.OnesCount(ahead)
}

// ranked appends the seats to a list, best first. Whoever draws passes an array of its own, so as not to allocate.
func (b *Board) ranked(seats []int) []int {
	for seat := range b.cast {
		seats = append(seats, seat)
	}
	slices.SortStableFunc(seats, func(one, other int) int { return cmp.Compare(b.score(other), b.score(one)) })
	return seats
}

func (b *Board) drawBar() {
	st := b.st
	st.Fill(gfx.R(0, 0, gfx.Width, barHeight), st.Art.Panel)
	st.Fill(gfx.R(0, barHeight-2, gfx.Width, 2), b.world.Stone)
	b.drawClock()
	if !b.game.Options().Pit {
		for seat := range b.cast {
			b.drawSlot(seat, seat)
		}
		return
	}
	// A Pit has too many snakes for the bar. Slots are kept for the people here, and the rest go to the leaders, one to a team.
	var buffer [party.PitSeats]int
	var hasSlot [party.PitSeats]bool // by team
	slot, kept := 0, min(len(b.Own), barSlots-1)
	for _, seat := range b.ranked(buffer[:0]) {
		isOwn, team := b.own(seat) != nil, b.cast[seat].team
		if slot == barSlots || (!isOwn && (hasSlot[team] || slot+kept >= barSlots)) {
			continue
		}
		if isOwn {
			kept = max(kept-1, 0)
		}
		b.drawSlot(slot, seat)
		hasSlot[team] = true
		slot++
	}
}

func (b *Board) drawClock() {
	const hurry, room = 5, slotsLeft - 12
	st, g := b.st, b.game
	top, pen := gfx.Ink(gfx.Tiny, st.Art.Dim).Within(room), gfx.Ink(gfx.Small, st.Art.Text).Within(room)
	y := 9
	if g.Options().Rounds > 1 || g.Round() > 1 {
		st.Numbers(8, 3, top, st.T("Round %d"), g.Round())
		y = 14
	}
	left := seconds(untilWalls(g))
	if left <= hurry {
		pen.Color = st.Art.Bad
	}
	if left > 0 {
		// Translators: the seconds until the walls close in. There is room for 17 letters.
		st.Numbers(8, y, pen, st.T("Walls in %d"), left)
		return
	}
	alive := 0
	for _, s := range g.Snakes() {
		if s.Alive {
			alive++
		}
	}
	st.Numbers(8, y, pen, st.Plural(alive, "%d alive", "%d alive"), alive)
}

// drawSlot gives a snake's name, its length, which decides a meeting of heads, and its points or rounds.
func (b *Board) drawSlot(slot, seat int) {
	st, who, snake := b.st, &b.cast[seat], b.game.Snakes()[seat]
	box := gfx.R(slotsLeft+slot*slotWidth, 0, slotWidth-4, barHeight-2)
	name, pen := b.nameFor(seat), gfx.Ink(gfx.Small, who.skin.Color)
	if b.standsOut(seat) {
		st.Box(box, st.Art.Raised, gfx.White)
	} else {
		st.Box(box, st.Art.Back, st.Art.Raised)
	}
	x, right := box.X+5, box.Right()-5
	if b.game.Options().Pit && b.score(seat) > 0 && who.badge == "" {
		// Translators: a place in a ranking. Keep it as short.
		st.Numbers(x, 3, gfx.Ink(gfx.Tiny, st.Art.Text).Within(30), st.T("#%d"), b.rank(seat))
	}
	b.drawScore(right, 3, gfx.Small, seat)
	st.Text(x, 3, gfx.Ink(gfx.Tiny, who.teamColor), who.badge)
	st.DrawStraight(who.skin, gfx.R(x-2, 15, art.Tile*2/3, art.Tile*2/3), 3)
	x += 32
	room := right - x - 3*gfx.Small
	if gfx.Length(name)*pen.Size > room {
		pen.Size = gfx.Tiny
	}
	st.Text(x, 3, pen.Within(room), name)
	state := gfx.Ink(gfx.Tiny, st.Art.Dim).Within(right - x)
	switch {
	case snake.Alive:
		state.Color = st.Art.Text
		st.Numbers(x, 16, state, st.T("Length %d"), snake.Length())
	case snake.BackIn > 0:
		// Translators: a dead snake will come back.
		st.Text(x, 16, state, st.T("Back soon"))
	default:
		st.Text(x, 16, state, st.C("a snake is out of the round", "Out"))
	}
}

// drawScore shows a seat's points in a Pit. Otherwise it shows a star for each round that it takes to win, lit if won.
func (b *Board) drawScore(right, y, size, seat int) {
	const mostStars = 3
	st, pen := b.st, gfx.Ink(size, b.st.Art.Accent)
	if b.game.Options().Pit {
		st.Number(right, y, pen.Righted(), b.score(seat))
		return
	}
	won, needed := b.score(seat), b.game.Options().Rounds
	if needed > mostStars {
		st.Numbers(right, y, pen.Righted(), "★%d", won)
		return
	}
	for round := range needed {
		if round == won {
			pen.Color = st.Art.Edge.Mix(st.Art.Panel, 30)
		}
		st.Text(right-size*(needed-round), y, pen, "★")
	}
}

// untilWalls is the milliseconds until the walls start to close.
func untilWalls(g *party.Game) int { return g.ClosesAt() - g.Beats()*g.Beat() }
