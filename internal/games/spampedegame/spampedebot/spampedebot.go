// Package spampedebot is the computer player and the seeker of Spampede Classic and the first edition.
package spampedebot

import (
	"snakepit/internal/games/forager"
	"snakepit/internal/games/search"
	"snakepit/rules"
	"snakepit/rules/spampede"
)

// Autopilot plays Spampede. It goes for the nearest spam that leaves either
// end of the centipede a way out, and reverses when the other end is better placed.
type Autopilot struct {
	game    *spampede.Game
	forager forager.Forager
}

// New sits a computer player at a game.
func New(game *spampede.Game) *Autopilot { return &Autopilot{game: game} }

// Plan says whether to reverse before the next step, and then which way to go.
func (a *Autopilot) Plan() (reverse bool, heading rules.Dir) {
	g, f := a.game, &a.forager
	f.Look(g.Maze(), g.Body(), g.Owed(), g.Level().Growth, g.Spam())
	lastSpam := g.Left() == 1
	safe := func() bool { return lastSpam || f.SurvivesPath() || f.BacksOutOfPath() }
	for _, backward := range [...]bool{false, true} {
		f.Backward = backward
		if d, found := f.TowardFood(safe); found {
			return backward, d
		}
	}
	// With nowhere to go at all, reversing is still better than dying.
	reverse, heading = true, g.Body().Tail().Behind
	most := -1
	for _, backward := range [...]bool{false, true} {
		f.Backward = backward
		if d, room := f.Stall(); room > most && most < forager.Safe {
			reverse, heading, most = backward, d, room
		}
	}
	return reverse, heading
}

// Seek searches from the head to the nearest spam, around the body as it lies now.
func Seek(g *spampede.Game) search.Flood {
	maze, body := g.Maze(), g.Body()
	s := search.New(maze.Rows(), maze.Cols(), maze.Next)
	for i := range body.Len() {
		s.Block(body.At(i).Cell, search.Forever)
	}
	s.Start(body.Head().Cell, search.AllBut(body.Head().Behind))
	return s.FloodTo(g.Spam().Has)
}
