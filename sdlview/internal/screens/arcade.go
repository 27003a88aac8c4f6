// Package screens holds the screens that belong to no one game.
package screens

import (
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/dotsview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/roomview"
	"snakepit/sdlview/internal/snakeview"
	"snakepit/sdlview/internal/spampedeview"
	"snakepit/sdlview/internal/ui"
)

// arcade is the stage and the games on it.
type arcade struct {
	play.Host
	st    *ui.Stage
	home  store.Home
	views map[match.GameID]play.Game
	title *title
	rooms roomview.Rooms
	games []play.Game // those on offer

	settingUpStick  bool
	readingContests bool
	contestsAt      time.Duration // when to read the teacher's folder again
}

// Open puts the first screens on the stage: the title, and over it whatever the command line asked for.
func Open(host play.Host, asked launch.Options) error {
	st := host.Stage
	host.WarnOfSlow = func() { st.Notify(slowWarning(st)) }
	a := &arcade{Host: host, st: st, home: asked.Home, views: map[match.GameID]play.Game{}}
	for _, game := range []play.Game{
		snakeview.Game{Host: host, Home: asked.Home},
		spampedeview.Game{Host: host},
		dotsview.Game{Host: host, Asked: asked.Network, Browse: asked.Browse},
	} {
		id := game.About().ID
		a.views[id] = game
		if st.Settings.Allows(id) == nil {
			a.games = append(a.games, game)
		}
	}
	a.rooms = roomview.Rooms{Host: host, Home: asked.Home, Views: a.views, Find: asked.FindRooms, Reroute: asked.RerouteRooms}
	if asked.Board != nil {
		a.openBoard(*asked.Board)
		return nil
	}
	st.Hooks.Dropped = a.openDropped
	st.Hooks.Unmapped = a.meetStick
	st.Hooks.Leave = a.leave
	st.Hooks.Held = a.offerSwitches
	st.Hooks.Update = a.beforePicture
	a.title = newTitle(a)
	st.Push(a.title)
	if !st.Settings.Kiosk {
		host.Records.LoadLast()
	}
	defer st.Cut()
	switch {
	case asked.Play != nil && indexOfTable(a.contests(), asked.Play.Table()) >= 0:
		c := a.newContest(st.T("Contest"), a.contests)
		c.table = asked.Play.Table()
		c.keepToRunning()
		st.Push(c)
		c.play()
	case asked.Play != nil:
		game := a.views[asked.Play.Kind().Game]
		st.Push(a.gameMenu(game))
		host.ShowOrResume(game, *asked.Play)
	case asked.JoinRoom != nil:
		st.Push(a.rooms.Join(*asked.JoinRoom))
	case asked.HostRoom != nil:
		screen, err := a.rooms.HostRoom(asked.HostRoom.Invitation, asked.HostRoom.Plays)
		if err != nil {
			return err
		}
		st.Push(screen)
	case asked.Replay != nil:
		return a.watch(asked.Replay)
	}
	return nil
}

func (a *arcade) beforePicture() {
	a.watchIdleness()
	if a.st.Top() != ui.Screen(a.title) {
		a.title.search.Stop()
	}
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
	a.Records.Reload()
	if a.Records.Lab != nil {
		a.Records.Lab.Reload()
	}
}
