package lab

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

const (
	// postedPerTable is how many of the player's best runs in each table are posted.
	postedPerTable = 3
	// keptPerTable is how many stay in the folder as better runs arrive. It is more, because the
	// oldest file proves whose a run is: without it, another account's copy would get the credit.
	keptPerTable = records.TableSize
	// postPrefix begins the name of each file that is posted, and only such files are ever removed.
	// The first release uses a different prefix, so the two releases leave each other's files alone.
	postPrefix = "run-"
)

// Post brings this account's files up to date. It posts those of the player's best runs that
// have not been posted before, and removes the account's outranked runs and stale temporary files.
// It is safe to call repeatedly, and from two processes at once. It never makes the folder.
func (f Folder) Post(ctx context.Context, own records.Tables) error {
	cache := f.cache().Load()
	files, err := f.ownFiles(ctx, cache)
	if err != nil {
		return err
	}
	posted := f.readLedgers()[f.ledgerName()]
	var wanted []records.Score
	if !f.hidesAccount(os.Geteuid(), logins{}) {
		wanted = f.runsToPost(files, own, posted)
	}
	var problem error
	if len(wanted) > 0 {
		if err := f.checkOwnership(); err != nil {
			return err
		}
		for _, score := range wanted {
			problem = cmp.Or(problem, f.post(ctx, score))
		}
		// Prune by what is really there now. If a post failed, the run that it beat must stay.
		if files, err = f.ownFiles(ctx, cache); err != nil {
			return err
		}
	}
	f.remember(posted, files, own)
	return cmp.Or(problem, f.prune(files))
}

// ownFiles gives the verdict on each of this account's files. On the way, it removes
// old temporary files, which a post leaves behind if it is killed.
func (f Folder) ownFiles(ctx context.Context, cache map[stamp]records.Verdict) ([]judged, error) {
	var files []judged
	me := os.Geteuid()
	err := f.walk(ctx, func(e entry) {
		switch {
		case e.owner != me:
		case strings.HasPrefix(e.name(), store.TempPrefix):
			if info, err := os.Lstat(e.path); err == nil && time.Since(info.ModTime()) > store.StaleAfter {
				_ = os.Remove(e.path) // one that stays does no harm, since readers skip it
			}
		case e.mayBeScore():
			v, ok := cache[e.stamp]
			if !ok {
				data, err := e.read()
				if err != nil {
					return
				}
				v, _ = judge(ctx, data)
				cache[e.stamp] = v
			}
			files = append(files, judged{entry: e, Verdict: v})
		}
	})
	return files, cmp.Or(err, ctx.Err())
}

// runsToPost lists the player's best runs that are not in the folder yet.
// It leaves out any that prune would remove again at once.
func (f Folder) runsToPost(files []judged, own records.Tables, posted ledger) []records.Score {
	// Work out what the folder would hold if every absent run were posted...
	absent := map[runID]records.Score{}
	future := f.admitted(files, logins{})
	for _, rows := range own {
		for _, s := range f.bestRuns(rows, posted) {
			_, listed := absent[runOf(s.Verdict)]
			if !listed && !f.hasRun(files, s.Verdict) && !f.wasDeleted(posted, s.Verdict) {
				absent[runOf(s.Verdict)] = s
				future = append(future, imaginedFile(s.Verdict))
			}
		}
	}
	// ...and post those that would be kept.
	var wanted []records.Score
	for _, file := range filesToKeep(future) {
		if file.shown().path == "" {
			wanted = append(wanted, absent[runOf(file.Verdict)])
		}
	}
	return wanted
}

// bestRuns picks the runs of one table that belong in the folder: the best few of all, and the best few since
// the admin last deleted one. Deleted runs still fill their places among the first few, so that
// older, lower scores do not replace them. The second few let the player earn a row again.
func (f Folder) bestRuns(rows []records.Score, posted ledger) []records.Score {
	rows = slices.DeleteFunc(slices.Clone(rows), func(s records.Score) bool { return !f.Wants(s.Verdict) })
	fresh := posted.sinceDeletion(rows)
	return slices.Concat(rows[:min(len(rows), postedPerTable)], fresh[:min(len(fresh), postedPerTable)])
}

// hasRun reports whether a file has the run already: with a better score, or with the same score and name.
// A file that the admin hides counts too, since a second post would be hidden as well.
func (f Folder) hasRun(files []judged, v records.Verdict) bool {
	return slices.ContainsFunc(files, func(file judged) bool {
		order := file.Compare(v)
		upToDate := order < 0 || (order == 0 && file.Name == v.Name)
		return runOf(file.Verdict) == runOf(v) && upToDate && f.postedInTime(file)
	})
}

// imaginedFile stands for a run that has yet to be posted. It has no path, and is newer than any real file.
func imaginedFile(v records.Verdict) judged {
	file := judged{Verdict: v}
	file.owner, file.Changed = os.Geteuid(), math.MaxInt64
	return file
}

// filesToKeep picks the files that one account should have. Readers look at only filesPerAccount of
// them, so it takes the best run of every table, then the second best of every table, and so on.
// Among runs with the same place, Dailies come last: every day adds a table, and they would crowd out the rest.
// The choice depends only on the files, so two copies of the game that prune at once agree on what to remove.
func filesToKeep(files []judged) []judged {
	files = originals(files)
	dailyLast := func(file judged) int { return min(int(file.Table.Day), 1) }
	slices.SortStableFunc(files, func(a, b judged) int {
		return cmp.Or(cmp.Compare(dailyLast(a), dailyLast(b)), games.CompareTables(a.Table, b.Table), comparePlaces(a, b))
	})
	var byPlace [keptPerTable][]judged
	places := map[match.Table]int{}
	for _, file := range files {
		if place := places[file.Table]; place < keptPerTable {
			byPlace[place] = append(byPlace[place], file)
			places[file.Table]++
		}
	}
	return withinLimit(slices.Concat(byPlace[:]...), func(file judged) string { return extensionFor(file.Table) })
}

// post writes one run to the folder. If its replay is gone, or readers would refuse it, post does nothing
// and returns no error: an error makes the caller try again, which could never help.
func (f Folder) post(ctx context.Context, score records.Score) error {
	r, err := score.Replay()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	data, err := r.Encode()
	if int64(len(data)) > maxFileBytes {
		return nil
	} else if err != nil {
		return err
	}
	v, _ := judge(ctx, data)
	if !v.Counts() || ctx.Err() != nil {
		return ctx.Err()
	}
	// The name is random, so that nobody can block the post by making a file of that name first.
	return store.PublishFile(filepath.Join(f.Dir, postPrefix+rand.Text()+extensionFor(score.Table)), data)
}

// prune removes the account's files that filesToKeep does not pick. It spares two kinds. One that gives
// no score here may have been posted by a newer release. One that the admin's rules keep out of
// the tables may be let in when those rules change.
func (f Folder) prune(files []judged) error {
	names := logins{}
	files = slices.DeleteFunc(files, func(file judged) bool { return !f.postedInTime(file) || !f.allows(file, names) })
	keep := map[string]bool{}
	for _, file := range filesToKeep(files) {
		keep[file.path], keep[file.shown().path] = true, true
	}
	var problem error
	for _, file := range files {
		if file.Counts() && !keep[file.path] && strings.HasPrefix(file.name(), postPrefix) {
			if err := os.Remove(file.path); !errors.Is(err, fs.ErrNotExist) {
				problem = cmp.Or(problem, textfile.About(file.path, err))
			}
		}
	}
	return problem
}
