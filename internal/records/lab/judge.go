package lab

import (
	"cmp"
	"context"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
)

// commandsPerFile limits the time that one file takes to check. A person's longest game has far fewer.
const commandsPerFile = 500_000

// runID identifies a run. A copy has the same one, even if its name, date or ending was edited.
type runID struct {
	table match.Table
	seed  uint64
}

func runOf(v records.Verdict) runID { return runID{v.Table, v.Seed} }

// judged is a file and its verdict.
type judged struct {
	entry
	records.Verdict
	// renamed, if set, is a later post of the same run and score with another name typed on it.
	renamed *judged
}

// shown is the file whose name is in the table. Its path is the one that an admin is told of.
func (j judged) shown() *judged { return cmp.Or(j.renamed, &j) }

func (f Folder) cache() records.Cache[stamp] {
	return records.Cache[stamp]{Path: f.Cache, Folder: f.Dir}
}

func (f Folder) saveCache(files []judged) {
	verdicts := make(map[stamp]records.Verdict, len(files))
	for _, file := range files {
		verdicts[file.stamp] = file.Verdict
	}
	f.cache().Save(verdicts)
}

// judge plays a replay again, and says how much work that was, in commands. The
// verdict means nothing if ctx has ended.
func judge(ctx context.Context, data []byte) (v records.Verdict, commands int) {
	// A file that trips a bug in the rules must not close every game in the lab.
	defer func() {
		if recover() != nil {
			v = records.Verdict{}
		}
	}()
	r, err := replay.Decode(data)
	if err != nil || r.Commands() > commandsPerFile {
		return records.Verdict{}, 0
	}
	commands = r.Commands()
	cursor, err := r.Cursor()
	var trail string
	if err == nil && r.Setup.Table().SharesOneBoard() && games.TraitsOf(r.Setup.Kind()).Solo {
		trail, err = followTrail(ctx, cursor)
	}
	if err != nil || cursor.Finish(ctx) != nil {
		return records.Verdict{}, commands
	}
	v = records.VerdictOf(cursor.Match, r)
	if v.Ranks() {
		var work int
		v.Computer, work = isComputers(ctx, r, v.Points)
		v.Trail = trail
		commands += work
	}
	v.Began, v.Date = saneTimes(v.Began, v.Date)
	return v, commands
}

// saneTimes tidies the times at which a file says that its run began and ended: whole seconds in UTC,
// and in that order. Both are zero if the end is in an absurd year, which the cache's JSON might not hold.
func saneTimes(began, ended time.Time) (time.Time, time.Time) {
	ended = ended.UTC().Truncate(time.Second)
	switch {
	case ended.Year() < 1970 || ended.Year() > 9999:
		return time.Time{}, time.Time{}
	case began.After(ended):
		return ended, ended
	case began.Before(time.Time{}):
		return time.Time{}, ended
	}
	return began.UTC().Truncate(time.Second), ended
}
