package bot

import (
	"snakepit/rules"
	"snakepit/rules/snake"
)

// Snake plays one seat of Snake Pit.
type Snake struct {
	game    *snake.Game
	seat    int
	forager *forager
}

// NewSnake sits a computer player at a game.
func NewSnake(game *snake.Game, seat int) *Snake { return &Snake{game: game, seat: seat} }

// Heading is the way to go on the next step.
func (b *Snake) Heading() rules.Dir {
	g, me := b.game, b.game.Players()[b.seat]
	if b.forager == nil || b.forager.route.maze != g.Maze() {
		b.forager = newForager(g.Maze())
	}
	f := b.forager
	f.look(me.Body(), me.Owed(), g.Growth(), g.Apples())
	for _, rival := range g.Rivals() {
		for i := range rival.Body().Len() {
			f.avoid(rival.Body().At(i).Cell, 2+rival.Body().Len()-i)
		}
	}
	lastApple := g.Apples().Len() == 1
	if d, found := f.towardFood(func(f *forager) bool { return lastApple || f.survivesPath() }); found {
		return d
	}
	if d, room := f.stall(); room >= 0 {
		return d
	}
	return me.Heading()
}
