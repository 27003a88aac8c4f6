// Package screens holds the screens that belong to no one game.
package screens

import (
	"cmp"

	"snakepit/internal/launch"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/dotsview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/snakeview"
	"snakepit/sdlview/internal/spampedeview"
	"snakepit/sdlview/internal/ui"
)

// arcade is the stage and the games on it.
type arcade struct {
	play.Host
	st    *ui.Stage
	home  store.Home
	views [match.GameCount]play.Game
	games []play.Game // those on offer

	pastime   records.Pastime // that the player chose last
	settingUp bool            // a stick
}

// Open puts the first screens on the stage: the title, and over it whatever the command line asked for.
func Open(host play.Host, asked launch.Options) error {
	st := host.Stage
	a := &arcade{Host: host, st: st, home: asked.Home, views: [match.GameCount]play.Game{
		match.Snake:    snakeview.Game{Host: host},
		match.Spampede: spampedeview.Game{Host: host},
		match.Dots:     dotsview.Game{Host: host, Asked: asked.Network, Browse: asked.Browse},
	}}
	for id := range match.GameCount {
		if st.Settings.Allows(id) == nil {
			a.games = append(a.games, a.views[id])
		}
	}
	if asked.Board != nil {
		a.openBoard(*asked.Board)
		return nil
	}
	st.Hooks.Dropped, st.Hooks.Unmapped, st.Hooks.Leave, st.Hooks.Update = a.openDropped, a.meetStick, a.leave, a.watchIdleness
	st.Push(newTitle(a))
	if !st.Settings.Kiosk {
		host.Records.FindLast(func(last records.Pastime) { a.pastime = cmp.Or(a.pastime, last) })
	}
	defer st.Cut()
	switch {
	case asked.Play != nil:
		game := a.views[asked.Play.Kind().Game]
		st.Push(a.gameMenu(game))
		host.Start(game, *asked.Play)
	case asked.Replay != nil:
		return a.watch(asked.Replay)
	}
	return nil
}

func (a *arcade) watch(r *replay.Replay) error {
	if err := a.st.Settings.Allows(r.Setup.Kind().Game); err != nil {
		return err
	}
	screen, err := play.NewWatch(a.st, a.views[r.Setup.Kind().Game], r)
	if err == nil {
		a.st.Push(screen)
	}
	return err
}

// labTables are the shared tables as far as they have been read, or nil.
func (a *arcade) labTables() records.Tables {
	if a.Records.Lab == nil {
		return nil
	}
	return a.Records.Lab.Tables
}

// reloadTables reads again what others may have added to.
func (a *arcade) reloadTables() {
	if a.Records.Reload(); a.Records.Lab != nil {
		a.Records.Lab.Reload()
	}
}
