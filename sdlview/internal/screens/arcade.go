// Package screens holds the screens that belong to no one game.
package screens

import (
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/sdlview/internal/dotsview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/snakeview"
	"snakepit/sdlview/internal/spampedeview"
	"snakepit/sdlview/internal/ui"
)

// arcade is the stage and the games on it.
type arcade struct {
	st    *ui.Stage
	games [match.GameCount]*play.Game
}

// Open puts the first screens on the stage: the title, and over it whatever the command line asked for.
func Open(st *ui.Stage) error {
	a := &arcade{st: st, games: [match.GameCount]*play.Game{
		match.Snake:    snakeview.Game(st),
		match.Spampede: spampedeview.Game(st),
		match.Dots:     dotsview.Game(st),
	}}
	st.OnDrop = a.openDropped
	st.Push(newTitle(a))
	defer st.Cut()
	switch asked := st.Launch; {
	case asked.Play != nil:
		game := a.games[asked.Play.Game]
		st.Push(a.gameMenu(game))
		game.Start(st, *asked.Play)
	case asked.Replay != nil:
		return a.watch(asked.Replay)
	}
	return nil
}

func (a *arcade) watch(r *replay.Replay) error {
	screen, err := play.NewWatch(a.st, a.games[r.Setup.Game], r)
	if err == nil {
		a.st.Push(screen)
	}
	return err
}
