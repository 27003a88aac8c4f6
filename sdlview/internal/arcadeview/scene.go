package arcadeview

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// Scene makes a scene for how-to-play, in which the player takes a route through a level. See play.Steer.
func (a Arcade) Scene(level *rules.Level, route string) func(gfx.Rect) play.Scene {
	return func(area gfx.Rect) play.Scene {
		st, setup := a.Stage, play.OwnLevel(a.Game, level)
		b := a.Board(play.SceneMatch(setup))
		b.Grid, b.effects.Within = art.GridFilling(area, level.Rows, level.Cols), area
		scenery := st.Art.Scenery(level, b.world, b.Grid)
		return play.Scene{Match: b.match, Script: play.Steer(setup, route), Applied: b.Applied, Draw: func(progress float64) {
			scenery.Draw(st.Canvas)
			b.drawPlay(progress)
			b.drawSceneScore(gfx.R(area.X, area.Bottom()+12, area.W, gfx.Normal))
		}}
	}
}

func (b *Board) drawSceneScore(line gfx.Rect) {
	st, chain := b.st, b.game.Chain()
	st.Numbers(line.X, line.Y, gfx.Ink(gfx.Normal, st.Art.Text).Within(line.W/2), st.T("Score %d"), b.game.Tally().Points)
	if chain.Length > 0 {
		st.Numbers(line.Right(), line.Y, gfx.Ink(gfx.Normal, chainColor(st, chain)).Righted().Within(line.W/2-8), st.T("Chain ×%d"), chain.Multiplier())
	}
}
