// Package arcadeview shows the second edition's Arcade, Endless and Daily, for Snake Pit and Spampede alike.
package arcadeview

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/play"
)

// Arcade is one game's use of this package.
type Arcade struct {
	play.Host
	Game play.Game
}

// medal is the player's best on a level, and whether it took help to win it.
func (a Arcade) medal(level *rules.Level, table match.Table) (medal arcade.Medal, assisted bool) {
	medalFor := func(points int) arcade.Medal {
		if points == 0 {
			return arcade.NoMedal
		}
		return arcade.MedalFor(level, points)
	}
	best := a.Cleared(table)
	return medalFor(best.Any), medalFor(best.Any) > medalFor(best.Unaided)
}
