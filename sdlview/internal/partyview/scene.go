package partyview

import (
	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Scene makes a scene for how-to-play, in which the snakes take routes through an arena, by their heads in reading order.
func Scene(st *ui.Stage, arena *rules.Level, routes ...string) func(gfx.Rect) play.Scene {
	return func(area gfx.Rect) play.Scene {
		setup := match.Setup{Options: partygame.Options{Rounds: party.DefaultRounds, NoPickups: true, Arenas: match.Levels{arena}}, Players: make([]match.Player, len(routes))}
		m := play.SceneMatch(setup)
		game, world := m.Game.(*party.Game), st.Art.DarkWorld(arena.World, rules.Garden)
		scenery := st.Art.Scenery(arena, world, art.GridFilling(area, arena.Rows, arena.Cols))
		bySeat := make([]string, len(routes))
		for seat, snake := range game.Snakes() {
			for i, start := range arena.Starts() {
				if start.Cell == snake.Body.Head().Cell {
					bySeat[seat] = routes[i]
				}
			}
		}
		return play.Scene{Match: m, Script: play.Steer(setup, bySeat...), Draw: func(progress float64) { drawScene(st, game, scenery, progress) }}
	}
}

func drawScene(st *ui.Stage, game *party.Game, scenery *art.Scenery, progress float64) {
	scenery.Draw(st.Canvas)
	for c := range game.Apples().All() {
		st.Sprite(scenery.World.Apple, 0, scenery.Rect(c))
	}
	for seat, snake := range game.Snakes() {
		done := progress / 2
		if game.StepIsDue(seat) || game.Phase() != party.Running {
			done += 0.5
		}
		if snake.Alive {
			scenery.DrawBody(st.Canvas, snake.Body, st.Art.Wear(art.NthOutfit(seat)), art.Pose{Glide: play.Glide(done)})
		}
	}
}
