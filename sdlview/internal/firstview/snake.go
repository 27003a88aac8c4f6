package firstview

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/snake"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// snakeBoard shows a replay of the first edition's Arcade.
type snakeBoard struct {
	*arena
	game      *snake.Game
	players   []creature
	rivals    [snake.MaxRivals]creature
	swallowed []rules.Cell // apples that a head has yet to glide over
}

func newSnakeBoard(st *ui.Stage, m *match.Match) *snakeBoard {
	b := &snakeBoard{game: m.Game.(*snake.Game), arena: newArena(st, m, rules.Garden)}
	b.players = make([]creature, len(b.game.Players()))
	b.swallowed = make([]rules.Cell, 0, len(b.players))
	b.follow()
	return b
}

func (b *snakeBoard) follow() {
	b.show(b.game.Options().Levels[b.game.Stage()], b.game.Stage())
	for seat, s := range b.game.Players() {
		b.players[seat].follow(s.Body())
	}
	for i, rival := range b.game.Rivals() {
		b.rivals[i].follow(rival.Body())
	}
}

func (b *snakeBoard) Applied(c match.Command) {
	if c != match.Tick {
		return
	}
	b.follow()
	b.swallowed = b.swallowed[:0]
	for _, event := range b.game.Events() {
		b.announce(event)
	}
	if b.game.Phase() == snake.Cleared {
		b.st.Sound(sounds.Clear)
	}
}

func (b *snakeBoard) announce(event snake.Event) {
	st, at := b.st, b.Rect(event.Cell).Centre()
	switch event.Kind {
	case snake.Ate:
		st.Sound(sounds.Eat)
		b.swallowed = append(b.swallowed, event.Cell)
		b.effects.Pop(st, at, event.Points, "")
		b.effects.Burst(st, at, st.Art.Bad, 16)
	case snake.TookBonus:
		sound, text := sounds.Bonus, st.T("SHRINK")
		switch event.Bonus {
		case rules.ExtraLife:
			sound, text = sounds.ExtraLife, st.T("1UP")
		case rules.DoublePoints:
			text = st.T("DOUBLE")
		}
		st.Sound(sound)
		b.effects.Pop(st, at, 0, text)
		b.effects.Burst(st, at, st.Art.Accent, 30)
	case snake.Teleported:
		st.Sound(sounds.Portal)
	case snake.Died:
		st.Sound(sounds.Crash)
		b.kill(&b.players[event.Seat])
	}
}

func (b *snakeBoard) Banner() (play.Banner, bool) {
	switch b.game.Phase() {
	case snake.Crashed:
		return play.Banner{After: deathTime}, true
	case snake.Cleared:
		return b.clearedBanner(b.st.T("Level clear!"), b.game.Options().Levels[b.game.Stage()+1]), true
	case snake.Over:
		return b.endingBanner(b.st.N(b.game.Apples().Len(), "%d apple got away", "%d apples got away")), true
	default:
		return play.Banner{}, false
	}
}

func (b *snakeBoard) Update() { b.crumble(&b.players[0], b.World.Snake.Color) }

func (b *snakeBoard) Draw(progress float64) {
	st, glide := b.st, play.Glide(progress)
	b.drawField(glide)
	for i := range b.game.Rivals() {
		b.drawCreature(&b.rivals[i], b.World.Rival, glide)
	}
	b.drawCreature(&b.players[0], b.World.Snake, glide)
	b.pointOut(&b.players[0], st.Art.Accent)
	b.effects.Draw(st)

	b.drawHUD(b.World.Apple, b.game.Apples().Len(), b.game.Lives())
	if left := b.game.Players()[0].Doubled(); left > 0 {
		st.Sprite(st.Art.Bonus, uint32(rules.DoublePoints), gfx.R(675, 6, art.Tile, art.Tile))
		st.Fill(gfx.R(695, 11, 80*left/snake.DoubleSteps, 6), st.Art.Accent)
	}
}

// drawField draws everything that lies under the snakes.
func (b *snakeBoard) drawField(glide int) {
	st := b.st
	b.drawScenery()
	for i := range b.game.Apples().Len() {
		st.Sprite(b.World.Apple, 0, b.Rect(b.game.Apples().At(i)))
	}
	for _, c := range b.swallowed {
		if glide < art.Tile*2/3 {
			st.Sprite(b.World.Apple, 0, b.Rect(c))
		}
	}
	if pickup := b.game.Pickup(); pickup.StepsLeft > 0 {
		at := b.Rect(pickup.Cell)
		st.Tinted(st.Art.Disc, 0, at.Inset(-5), gfx.White.Alpha(50))
		st.Sprite(st.Art.Bonus, uint32(pickup.Bonus), at)
		// A bar shows the time left, where blinking would be hard on some eyes.
		st.Fill(gfx.R(at.X-5, at.Bottom()+3, 1+24*pickup.StepsLeft/snake.PickupSteps, 2), st.Art.Text)
	}
}
