// Package arcadeview shows the second edition's Arcade, Endless and Daily, for Snake Pit and Spampede alike.
package arcadeview

import (
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/play"
)

// Arcade is one game's use of this package.
type Arcade struct {
	play.Host
	Game play.Game
	// Fit, if set, adds the game's own controls to each run.
	Fit func(*Run)
}

// Shows reports whether a match is one for this package.
func Shows(m *match.Match) bool {
	_, shows := m.Game.(*arcade.Game)
	return shows
}

// Race returns what starts a game against a recording's ghost, or nil if there can be none.
func (a Arcade) Race(rival *replay.Replay) func() {
	setup := match.Solo(rival.Setup.Options, match.Human)
	switch o := setup.Options.(type) {
	case match.Campaign:
		setup.Options = o.From(0)
	case match.DailyOptions:
		setup.Practice = o.Day != match.Today()
	default:
		return nil // its board was dealt for it alone
	}
	if rival.Setup.IsContest() {
		setup = a.Challenge(rival)
	}
	return func() { a.start(setup, rival) }
}

func (a Arcade) start(setup match.Setup, rival *replay.Replay) {
	if m := a.NewMatch(setup); m != nil {
		a.Stage.Push(a.run(m, rival))
	}
}

// best is the player's own best on a table. A kiosk has tables, but no one player.
func (a Arcade) best(table match.Table) records.Score {
	if a.Stage.Settings.Kiosk {
		return records.Score{}
	}
	return a.Records.Tables().Best(table)
}

func medalOf(level *rules.Level, best records.Score) arcade.Medal {
	if !best.Ranks() {
		return arcade.NoMedal
	}
	return arcade.MedalFor(level, best.Points)
}
