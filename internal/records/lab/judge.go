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

// A person's longest game has a small fraction of this many commands, and each takes time to check.
const commandsPerFile = 500_000

// runID is what a copy of a run shares with it, whatever else was edited.
type runID struct {
	table match.Table
	seed  uint64
}

func runOf(v records.Verdict) runID { return runID{v.Table, v.Seed} }

// judged is a file and its verdict.
type judged struct {
	entry
	records.Verdict
	// renaming is a later file of the same run and score, whose name the row shows.
	renaming *judged
}

// shown is the file that bears the row's name, and so the one that an admin would delete.
func (j judged) shown() *judged { return cmp.Or(j.renaming, &j) }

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
		v.Trail, commands = trail, commands+work
	}
	v.Date = time.Unix(v.Date.Unix(), 0).UTC()
	v.Began = time.Unix(max(min(v.Began.Unix(), v.Date.Unix()), time.Time{}.Unix()), 0).UTC()
	if v.Date.Year() < 1970 || v.Date.Year() > 9999 {
		v.Date, v.Began = time.Time{}, time.Time{}
	}
	return v, commands
}
