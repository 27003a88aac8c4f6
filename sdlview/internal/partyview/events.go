package partyview

import (
	"time"

	"snakepit/internal/words"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/audio"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sounds"
)

// In a crowd, the deaths of strangers are heard no closer together than this.
const strangersGap = 700 * time.Millisecond

func (b *Board) sound(effect audio.Sound) {
	if !b.inset {
		b.st.Sound(effect)
	}
}

// matters reports whether an event is worth a sound and a word: in a crowd, only if it is about someone here.
func (b *Board) matters(e party.Event) bool {
	return !b.inset && (!b.isCrowd() || b.own(e.Seat) != nil || b.own(e.By) != nil)
}

func (b *Board) announce(e party.Event) {
	switch {
	case e.Kind == party.RoundBegan:
		b.layOut()
	case e.Kind == party.WallsWarned:
		b.sound(sounds.Warn)
	case e.Kind == party.WallsClosed:
		b.sound(sounds.Thud)
	case e.IsDeath():
		b.record(e)
		b.showDeath(e)
	case b.matters(e):
		b.showDeed(e)
	}
}

func (b *Board) showDeed(e party.Event) {
	switch e.Kind {
	case party.Ate:
		b.sound(sounds.BiteOf(1 + 2*(e.Seat%party.MaxSeats)))
		b.effects.Burst(b.st, b.grid.Rect(e.Cell).Centre(), b.cast[e.Seat].skin.Color, b.grid.Size/2)
	case party.DashBegan:
		b.sound(sounds.Dash)
	case party.PickupOffered:
		b.sound(sounds.Offer)
	case party.TookPickup:
		b.sound(sounds.Bonus)
		powers := [...]string{party.Shield: words.Mark("SHIELD"), party.Ghost: words.Mark("GHOST"), party.Scissors: words.Mark("SCISSORS")}
		b.shout(e, e.Seat, b.st.T(powers[e.Power]))
	case party.ShieldBroke:
		b.sound(sounds.Thud)
		b.shout(e, e.Seat, b.st.C("a shield has stopped a crash", "SAVED!"))
	case party.WasCut:
		b.sound(sounds.Strike)
		// Translators: the sound of scissors cutting a snake.
		b.shout(e, e.By, b.st.T("SNIP!"))
	case party.CameBack:
		b.sound(sounds.Join)
	}
}

func (b *Board) shout(e party.Event, seat int, text string) {
	at := b.grid.Rect(e.Cell).Moved(0, -b.grid.Size).Centre()
	b.effects.PopWith(b.st, gfx.Ink(gfx.Normal, b.cast[seat].skin.Color), at, 0, text)
}

// showDeath bursts a snake from end to end, or only its head if it is a stranger in a crowd.
func (b *Board) showDeath(e party.Event) {
	st, body, color := b.st, b.game.Snakes()[e.Seat].Body, b.cast[e.Seat].skin.Color
	if !b.matters(e) {
		b.effects.Burst(st, b.grid.Rect(e.Cell).Centre(), color, 2*b.grid.Size)
		if len(b.Own) == 0 && st.Now >= b.quietUntil {
			b.quietUntil = st.Now + strangersGap
			b.sound(sounds.Crash)
		}
		return
	}
	for i := 0; i < body.Len(); i += 1 + body.Len()/6 {
		b.effects.Burst(st, b.grid.Rect(body.At(i).Cell).Centre(), color, 2*b.grid.Size)
	}
	if b.own(e.Seat) != nil || b.own(e.By) == nil {
		b.sound(sounds.Crash)
		return
	}
	b.sound(sounds.Catch)
	if b.isYou(e.By) && b.game.Snakes()[e.By].Alive {
		b.shout(e, e.By, b.cast[e.Seat].got)
	}
}
