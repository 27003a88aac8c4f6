package firstview

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/pilot"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// spampedeBoard shows a replay of the first edition's Arcade.
type spampedeBoard struct {
	game *spampede.Game
	*arena
	centipede creature
	swallowed bool // the head has yet to glide over a tin
}

func newSpampedeBoard(st *ui.Stage, m *match.Match) *spampedeBoard {
	b := &spampedeBoard{game: m.Game.(*spampede.Game), arena: newArena(st, m, rules.Pantry)}
	b.follow()
	return b
}

func (b *spampedeBoard) follow() {
	b.show(b.game.Level(), b.game.Stage())
	b.centipede.follow(b.game.Body())
}

func (b *spampedeBoard) Applied(c match.Command) {
	event := b.game.Event()
	pilot.Sound(b.st, event)
	if c != match.Tick && event != spampede.Reversed {
		return
	}
	b.follow()
	head := b.Rect(b.game.Body().Head().Cell).Centre()
	b.swallowed = event == spampede.Ate
	switch event {
	case spampede.Ate:
		b.effects.Pop(b.st, head, spampede.Points, "")
		b.effects.Burst(b.st, head, b.st.Art.Spam, 16)
	case spampede.Reversed:
		b.effects.Burst(b.st, head, gfx.White, 22)
	case spampede.Died:
		b.kill(&b.centipede)
	}
	if b.game.Phase() == spampede.Cleared {
		b.st.Sound(sounds.Clear)
	}
}

func (b *spampedeBoard) Banner() (play.Banner, bool) {
	switch b.game.Phase() {
	case spampede.Crashed:
		return play.Banner{After: deathTime}, true
	case spampede.Cleared:
		return b.clearedBanner(b.st.T("Maze clear!"), b.game.Options().Levels[b.game.Stage()+1]), true
	case spampede.Over:
		return b.endingBanner(pilot.Consolation(b.st, b.game.Standing().Steps)), true
	default:
		return play.Banner{}, false
	}
}

func (b *spampedeBoard) Update() { b.crumble(&b.centipede, b.st.Art.Centipede.Color) }

func (b *spampedeBoard) Draw(progress float64) {
	st, glide := b.st, play.Glide(progress)
	b.drawScenery()
	for i := range b.game.Spam().Len() {
		st.Sprite(st.Art.Tin, 0, b.Rect(b.game.Spam().At(i)))
	}
	if b.swallowed && glide < art.Tile*2/3 {
		st.Sprite(st.Art.Tin, 0, b.Rect(b.game.Body().Head().Cell))
	}
	b.drawCreature(&b.centipede, st.Art.Centipede, glide)
	b.pointOut(&b.centipede, st.Art.Accent)
	b.effects.Draw(st)

	b.drawHUD(st.Art.Tin, b.game.Left(), b.game.Lives())
}
