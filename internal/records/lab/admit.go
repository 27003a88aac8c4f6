package lab

import (
	"os"
	"slices"
	"strconv"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
)

// A contest's run that began in time may be posted after the end, by as long as it took and some pauses.
const (
	pauseAllowance = 5 * time.Minute
	longestRun     = time.Hour
)

// Wants reports whether one of the player's own runs would show if it were posted now.
func (f Folder) Wants(v records.Verdict) bool {
	now := time.Now()
	return f.inTime(v, now) && f.shows(v, now) && f.allowsPace(v, os.Geteuid(), logins{})
}

// inTime reports whether a run's table is one of the lab's, and was open when the run was posted.
// Anyone can edit a replay's own dates, so they must fit the time of posting too.
func (f Folder) inTime(v records.Verdict, posted time.Time) bool {
	day := match.DayOf(posted.Local())
	switch table := v.Table; {
	case table.IsContest():
		contest, _ := f.Rules.ContestNamed(table.Contest.Name)
		began, earliest := dateOf(v, posted), posted
		if !v.Began.IsZero() { // a replay with no such time must be posted within the contest
			began, earliest = v.Began, posted.Add(-min(v.Time+pauseAllowance, longestRun))
		}
		return contest.RunsAt(began.Local()) && contest.HasOpened(posted.Local()) && !contest.HasClosed(earliest.Local()) && contest.Owns(table)
	case table.Day != 0: // a run may end after midnight
		return table.Day == day || table.Day == match.DayOf(posted.Local().AddDate(0, 0, -1))
	}
	return games.IsBuiltin(v.Table) // nobody else has the player's own levels
}

// shows is false for a run that is hidden, or from before the fresh start. A contest has days of its own.
func (f Folder) shows(v records.Verdict, posted time.Time) bool {
	since := f.Rules.Since
	if !v.Table.IsContest() && since <= match.Today() && match.DayOf(dateOf(v, posted).Local()) < since {
		return false
	}
	return len(f.Rules.HiddenRuns) == 0 || !slices.Contains(f.Rules.HiddenRuns, v.ID())
}

// allowsPace is false for a slowed run, unless its contest grants Slow assist to the account that posted it.
func (f Folder) allowsPace(v records.Verdict, owner int, names logins) bool {
	if !v.Slowed {
		return true
	}
	contest, _ := f.Rules.ContestNamed(v.Table.Contest.Name)
	return contest.GrantsSlow(names.of(owner), strconv.Itoa(owner))
}

func (f Folder) hides(owner int, names logins) bool {
	return names.isAmong(owner, f.Rules.HiddenAccounts)
}

// dateOf is when a run says that it was played, unless it was posted before that.
func dateOf(v records.Verdict, posted time.Time) time.Time {
	if v.Date.IsZero() || posted.Before(v.Date) {
		return posted
	}
	return v.Date
}
