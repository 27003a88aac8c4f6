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
	views [match.GameCount]*play.Game
	games []*play.Game // those on offer

	settingUp bool // a stick
}

// Open puts the first screens on the stage: the title, and over it whatever the command line asked for.
func Open(st *ui.Stage) error {
	a := &arcade{st: st, views: [match.GameCount]*play.Game{
		match.Snake:    snakeview.Game(st),
		match.Spampede: spampedeview.Game(st),
		match.Dots:     dotsview.Game(st),
	}}
	for _, game := range a.views {
		if st.Settings.Allows(game.ID) == nil {
			a.games = append(a.games, game)
		}
	}
	st.Hooks = ui.Hooks{Dropped: a.openDropped, Unmapped: a.meetStick, Leave: a.leave, Update: a.watchIdleness}
	st.Push(newTitle(a))
	defer st.Cut()
	switch asked := st.Launch; {
	case asked.Play != nil:
		game := a.views[asked.Play.Game]
		st.Push(a.gameMenu(game))
		game.Start(st, *asked.Play)
	case asked.Replay != nil:
		return a.watch(asked.Replay)
	}
	return nil
}

func (a *arcade) watch(r *replay.Replay) error {
	if err := a.st.Settings.Allows(r.Setup.Game); err != nil {
		return err
	}
	screen, err := play.NewWatch(a.st, a.views[r.Setup.Game], r)
	if err == nil {
		a.st.Push(screen)
	}
	return err
}
