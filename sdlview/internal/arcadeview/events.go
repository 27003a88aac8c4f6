package arcadeview

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Applied starts the sounds and effects of a command.
func (b *Board) Applied(match.Command) {
	for _, event := range b.game.Events() {
		b.announce(event)
	}
	b.findNooses()
	if b.travel() {
		b.st.Sound(sounds.Medal)
		b.effects.Burst(b.st, b.Grid.Rect(b.game.Body().At(0).Cell).Centre(), b.world.Stone, 6*b.Grid.Size)
	}
	if b.game.Phase() == arcade.Cleared || (b.game.Standing().Outcome == rules.Win && b.game.Options().Mode == arcade.Campaign) {
		b.st.Sound(sounds.Clear)
	}
}

func (b *Board) announce(e arcade.Event) {
	st, cell := b.st, b.Grid.Size
	at := b.Grid.Rect(e.Cell).Centre()
	if e.Kind >= arcade.BossWarned && e.Kind <= arcade.BossHit { // the cell is the corner of a boss two cells wide
		at = gfx.Point{X: at.X + cell/2, Y: at.Y + cell/2}
	}
	beside := b.beside(at)
	shout := func(text string, color gfx.Color) { b.effects.PopWith(st, gfx.Ink(gfx.Normal, color), beside, 0, text) }
	prize := func(text string, sparks gfx.Color, reach int) {
		b.effects.PopWith(st, gfx.Ink(gfx.Normal+4, gfx.White), beside, e.Points, text)
		b.effects.Burst(st, at, sparks, reach)
	}
	switch e.Kind {
	case arcade.LevelBegan:
		b.layOut()
	case arcade.LifeBegan:
		b.crumbled, b.swallowedAt = 0, -1
	case arcade.Ate:
		chain := b.game.Chain()
		if b.ghost != nil {
			b.ghost.compare(b.game.Tally())
		}
		st.Sound(sounds.BiteOf(chain.Length))
		b.swallowedAt, b.bittenAt = b.game.Standing().Steps, st.Now
		b.effects.Burst(st, at, chainColor(st, chain), cell*(6+chain.Multiplier())/12)
		if chain.Length == arcade.MaxMultiplier {
			// Translators: the chain has reached its highest multiplier. Keep it short.
			shout(st.T("MAX!"), st.Art.Accent)
		} else {
			b.effects.Pop(st, beside, e.Points, "")
		}
	case arcade.ChainBroke:
		st.Sound(sounds.ChainBreak)
		b.effects.Burst(st, at, st.Art.Dim, cell)
	case arcade.DashBegan:
		st.Sound(sounds.Dash)
	case arcade.Strained:
		st.Sound(sounds.Strain)
	case arcade.Escaped:
		st.Sound(sounds.Escape)
		// Translators: the snake has only just missed a crash. Keep it short.
		shout(st.T("CLOSE!"), gfx.White)
	case arcade.Teleported:
		if b.level.At(e.Cell.Toward(b.game.Heading().Opposite())).IsPortal() {
			st.Sound(sounds.Portal)
		}
	case arcade.Reversed:
		st.Sound(sounds.Reverse)
		b.swallowedAt = -1
		b.effects.Burst(st, at, gfx.White, 2*cell)
	case arcade.BonusOffered, arcade.TrailLaid:
		st.Sound(sounds.Offer)
		b.effects.Burst(st, at, st.Art.Accent, 2*cell)
	case arcade.TookBonus:
		if e.Bonus == rules.ExtraLife {
			st.Sound(sounds.ExtraLife)
		} else {
			st.Sound(sounds.Bonus)
		}
		prize(bonusWord(st, e.Bonus), st.Art.Accent, 2*cell)
	case arcade.TookKey:
		st.Sound(sounds.Unlock)
		b.openDoors(b.level.At(e.Cell))
	case arcade.BitMouse:
		st.Sound(sounds.Squeak)
		prize("", gfx.White, cell)
	case arcade.Caught:
		st.Sound(sounds.Catch)
		b.lightPen(e.Cell)
		// Translators: the snake has circled a creature. Keep it short.
		prize(st.T("COILED!"), st.Art.Accent, 3*cell)
	case arcade.BossWarned:
		st.Sound(sounds.Warn)
	case arcade.BossStruck:
		st.Sound(sounds.Strike)
	case arcade.BossLanded:
		st.Sound(sounds.Thud)
		b.effects.Burst(st, at, b.world.Stone, 2*cell)
	case arcade.BossShrugged:
		st.Sound(sounds.Thud)
		// Translators: a boss cannot be hurt until the key is taken. Keep it short.
		shout(st.T("KEY FIRST!"), gfx.White)
	case arcade.BossHit:
		st.Sound(sounds.BossHit)
		b.lightPen(e.Cell)
		prize("", st.Art.Accent, 5*cell)
	case arcade.Died:
		st.Sound(sounds.Crash)
		b.diedAt, b.crumbled = st.Now, 0
		b.effects.Burst(st, at, gfx.White, 2*cell)
		if b.game.Options().Mode == arcade.Daily {
			shout(st.T("-5 SECONDS"), st.Art.Bad)
		}
	}
}

func bonusWord(st *ui.Stage, bonus rules.Bonus) string {
	switch bonus {
	case rules.Shrink:
		// Translators: rises from a potion that makes the snake shorter. Keep it short.
		return st.T("SHRINK")
	case rules.DoublePoints:
		// Translators: rises from a coin that doubles the points. Keep it short.
		return st.T("DOUBLE")
	case rules.ExtraLife:
		// Translators: rises from an extra life. Keep it short.
		return st.T("1UP")
	default:
		// Translators: rises from a golden apple. Keep it short.
		return st.T("GOLDEN")
	}
}

// beside is where words about a place go: off the line along which the snake is moving.
func (b *Board) beside(at gfx.Point) gfx.Point {
	cell, heading := b.Grid.Size, b.game.Heading()
	switch {
	case heading == rules.East || heading == rules.West:
		at.Y -= cell / 2
	case at.X < gfx.Width/2:
		at.X += 3 * cell / 2
	default:
		at.X -= 3 * cell / 2
	}
	return at
}

func (b *Board) hidesFood(box gfx.Rect) bool {
	for c := range b.game.Food().All() {
		if box.Overlaps(b.Grid.Rect(c)) {
			return true
		}
	}
	return false
}

func (b *Board) openDoors(key rules.Tile) {
	for _, door := range b.doors {
		if arcade.KeyFor(b.level.At(door)) == arcade.KeyFor(key) {
			b.effects.Burst(b.st, b.Grid.Rect(door).Centre(), art.KeyColor(key), b.Grid.Size)
		}
	}
}
