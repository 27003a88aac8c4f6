// Package session owns a player's run from its start to the disk: whether it ranks,
// what is kept and when, and what a retry starts. A screen shows a session and passes on what the player chose.
package session

import (
	"time"

	"snakepit/internal/games"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
)

// User is whoever is at this machine, and starts their sessions.
type User struct {
	Records  *records.Keeper
	Jobs     *jobs.Queue
	Settings *settings.Settings // read as they are at each moment
	Lab      *settings.Lab
	// Seed, if set, is the seed of every match. Otherwise each gets a random one.
	Seed *uint64
	Now  func() time.Time
	// Random, if set, stands in for match.RandomSeed, so that a test of runs that rank can be repeated.
	Random func() uint64
	// WarnOfSlow, if set, is called before a run that would rank but for Slow assist.
	WarnOfSlow func()
}

// Today is the date at this machine.
func (u User) Today() match.Day { return match.DayOf(u.Now()) }

// Deal makes a match with a random seed. With User.Seed instead, the match is practice. A contest keeps its own seed.
func (u User) Deal(setup match.Setup) (*match.Match, error) {
	random := match.RandomSeed
	if u.Random != nil {
		random = u.Random
	}
	setup.Began, setup.Slowed = time.Time{}, false
	switch {
	case setup.IsContest():
		setup.Attempt = random()
	case u.Seed != nil:
		setup.Seed, setup.Practice = *u.Seed, true
	default:
		setup.Seed = random()
	}
	return match.New(setup)
}

// Start deals a match and plays it.
func (u User) Start(setup match.Setup) (*Session, error) {
	m, err := u.Deal(setup)
	if err != nil {
		return nil, err
	}
	return u.Play(m), nil
}

// Resume goes on with a saved run. Help that it had does not pass to the runs after it.
func (u User) Resume(save *records.Save) *Session {
	m := save.Match
	if m.Clocked != nil && m.Clocked.Rest() > 0 { // it was left between levels or lives, so open the next board
		_ = m.Apply(match.Tick, m.Elapsed()) // a game that is not over takes a tick
	}
	s := u.Play(m)
	s.save = save
	s.asked.Practice = false
	s.saveRun() // which claims the file
	return s
}

// CanRace reports whether a new run can have a recording's board, and so race its ghost.
func CanRace(rival *replay.Replay) bool {
	return rival.Setup.IsContest() || games.TraitsOf(rival.Setup.Kind()).Raceable
}

// Race starts a run against a recording's ghost.
func (u User) Race(rival *replay.Replay) (*Session, error) {
	setup := match.Solo(rival.Setup.Options, match.Human)
	setup.Seed, setup.Contest = rival.Setup.Seed, rival.Setup.Contest
	if cursor, err := rival.Cursor(); err == nil && !setup.IsContest() {
		if run, staged := cursor.Match.Rules.(match.Staged); staged {
			setup.Options = run.Onward() // with all the lives, however few the rival had
		}
	}
	s, err := u.Start(setup)
	if err == nil {
		s.Rival = rival
	}
	return s, err
}

// isOpen reports whether a table takes a run that begins now.
func (u User) isOpen(table match.Table) bool {
	if table.IsContest() {
		contest, _ := u.Lab.ContestNamed(table.Contest.Name)
		return contest.RunsAt(u.Now()) && contest.Owns(table)
	}
	return table.Day == 0 || table.Day == u.Today()
}

// Best is the player's own best in a table. A kiosk has tables, but no one player.
func (u User) Best(table match.Table) records.Score {
	if u.Settings.Kiosk {
		return records.Score{}
	}
	return u.Records.Tables().Best(table)
}

// Cleared is the player's best clear of a level, which is named by its table.
func (u User) Cleared(level match.Table) records.Clear {
	if u.Settings.Kiosk {
		return records.Clear{}
	}
	return u.Records.Progress()[level]
}

// Diary is the days on which the player played a mode that has a board for each.
func (u User) Diary(kind match.Kind) records.Diary {
	if u.Settings.Kiosk {
		return nil
	}
	return u.Records.Progress().Diary(kind)
}

// NotePlayed remembers what the title is to offer next time.
func (u User) NotePlayed(last records.LastPlayed) {
	if !u.Settings.Kiosk {
		u.Records.NoteLast(last)
	}
}
