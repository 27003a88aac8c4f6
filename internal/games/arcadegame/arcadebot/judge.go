package arcadebot

import "snakepit/rules/arcade"

// Judge values positions as Hard does, for a planner with other moves. The zero Judge is ready.
type Judge struct{ atlas atlas }

// Route is the length of a web that joins a game's food. It is slow, and changes only when points are scored.
func (j *Judge) Route(g *arcade.Game) int {
	j.atlas.open(g)
	return j.atlas.route(g)
}

// Worth guesses what a game with that route will have scored by the end of its level, give or take a constant.
func (j *Judge) Worth(g *arcade.Game, route int) int { return j.atlas.worth(g, route) }
