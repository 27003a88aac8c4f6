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

// A run that began before a contest closed may be posted after it. It may be late by
// its own length plus pauseAllowance, but never by more than longestRun.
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
// Anyone can edit the dates in a replay, so the time of posting, which the file system sets, is checked too.
func (f Folder) inTime(v records.Verdict, posted time.Time) bool {
	switch {
	case v.Table.IsContest():
		return f.inContest(v, posted)
	case v.Table.Day != 0: // yesterday's board is taken too, since a run may end after midnight
		day := match.DayOf(posted.Local())
		return v.Table.Day == day || v.Table.Day == day.Plus(-1)
	}
	return games.IsBuiltin(v.Table) // a player's own levels have no shared table
}

// inContest reports whether a run is on a contest's board, and began while that contest was open.
func (f Folder) inContest(v records.Verdict, posted time.Time) bool {
	// A replay that does not say when it began must be posted before the contest closes.
	claimedStart, earliestStart := dateOf(v, posted), posted
	if !v.Began.IsZero() {
		claimedStart = v.Began
		earliestStart = posted.Add(-min(v.Time+pauseAllowance, longestRun))
	}
	contest, _ := f.Rules.ContestNamed(v.Table.Contest.Name)
	claimFits := contest.RunsAt(claimedStart.Local())
	postFits := contest.HasOpened(posted.Local()) && !contest.HasClosed(earliestStart.Local())
	return claimFits && postFits && contest.Owns(v.Table)
}

func (f Folder) postedInTime(file judged) bool { return f.inTime(file.Verdict, file.posted()) }

// allows reports whether the admin's rules let a file's run into the tables.
func (f Folder) allows(file judged, names logins) bool {
	return f.shows(file.Verdict, file.posted()) && f.allowsPace(file.Verdict, file.owner, names)
}

// shows is false for a run that the admin has hidden, or that is older than the admin's fresh start.
// A fresh start does not touch contests, and does nothing until its day comes.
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

func (f Folder) hidesAccount(owner int, names logins) bool {
	return names.isAmong(owner, f.Rules.HiddenAccounts)
}

// dateOf is the date in a run's replay. If that is missing, or later than the post, it is the time of posting.
func dateOf(v records.Verdict, posted time.Time) time.Time {
	if v.Date.IsZero() || posted.Before(v.Date) {
		return posted
	}
	return v.Date
}
