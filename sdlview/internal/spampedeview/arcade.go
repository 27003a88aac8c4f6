package spampedeview

import (
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// arcadeBoard is the picture of the mazes.
type arcadeBoard struct {
	*pilot
	*play.Arena
	centipede play.Creature
	swallowed bool // the head has yet to glide over a tin
}

func newArcadeBoard(st *ui.Stage, m *match.Match, p *pilot) *arcadeBoard {
	b := &arcadeBoard{pilot: p, Arena: play.NewArena(st, m, rules.Pantry)}
	b.follow()
	return b
}

func (b *arcadeBoard) follow() {
	b.Show(b.game.Level(), b.game.Stage())
	b.centipede.Follow(b.game.Body())
}

func (b *arcadeBoard) Applied(c match.Command) {
	b.applied()
	event := b.game.Event()
	if c != match.Tick && event != spampede.Reversed {
		return
	}
	b.follow()
	head := b.Rect(b.game.Body().Head().Cell).Centre()
	b.swallowed = event == spampede.Ate
	switch event {
	case spampede.Ate:
		b.Effects.Pop(b.st, head, spampede.Points, "")
		b.Effects.Burst(b.st, head, b.st.Art.Spam, 16)
	case spampede.Reversed:
		b.Effects.Burst(b.st, head, gfx.White, 22)
	case spampede.Died:
		b.Kill(&b.centipede)
	}
	if b.game.Phase() == spampede.Cleared {
		b.st.Sound(sounds.Clear)
	}
}

func (b *arcadeBoard) Banner() (play.Banner, bool) {
	switch b.game.Phase() {
	case spampede.Crashed:
		return play.LostLife(), true
	case spampede.Cleared:
		return b.Cleared("Maze clear!", b.game.Options().Levels[b.game.Stage()+1]), true
	case spampede.Over:
		return b.Ending(consolation(b.game.Standing().Steps)), true
	default:
		return play.Banner{}, false
	}
}

func (b *arcadeBoard) Update() { b.Crumble(&b.centipede, b.st.Art.Centipede.Color) }

func (b *arcadeBoard) Draw(progress float64) {
	st, glide := b.st, play.Glide(progress)
	b.DrawScenery()
	b.seeker.draw(st, b.Grid, b.seeking())
	for i := range b.game.Spam().Len() {
		st.Sprite(st.Art.Tin, 0, b.Rect(b.game.Spam().At(i)))
	}
	if b.seeking() {
		glide = art.Tile
	}
	if b.swallowed && glide < art.Tile*2/3 {
		st.Sprite(st.Art.Tin, 0, b.Rect(b.game.Body().Head().Cell))
	}
	b.DrawCreature(&b.centipede, st.Art.Centipede, glide)
	b.PointOut(&b.centipede, st.Art.Accent)
	b.Effects.Draw(st)

	b.DrawHUD(st.Art.Tin, b.game.Left(), b.game.Lives())
	if b.onAutopilot() {
		st.Text(670, 9, gfx.Ink(gfx.Small, st.Art.Good), "AUTOPILOT")
	}
	// The largest mazes reach the bottom of the screen, so words go there only when they are needed.
	hasRoom := b.Grid.Area(b.Level.Rows, b.Level.Cols).Bottom() <= 515
	if b.drawStatus(gfx.R(230, 508, 500, 30)) && !b.seeking() {
		return
	}
	if b.live != nil && (hasRoom || b.seeking() || b.live.State() == runner.Counting) {
		backing := gfx.R(440, 514, 520, 26)
		if b.seeking() {
			backing.X = 790
		}
		st.Fill(backing, b.World.Backdrop.Alpha(220))
		b.drawPrompts(gfx.Width-10, 517)
	}
}
