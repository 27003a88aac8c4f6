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
	postedPerTable = 3
	// More are kept than are posted: once a run's file is removed, a copy of it would count as the original.
	keptPerTable = records.TableSize
	// postPrefix marks the files that the game made, and so may remove.
	// The first release has another, so neither removes the other's.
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
	if !f.hides(os.Geteuid(), logins{}) {
		wanted = f.missing(files, own, posted)
	}
	if len(wanted) > 0 {
		if err := f.checkOwnership(); err != nil {
			return err
		}
	}
	var problem error
	for _, score := range wanted {
		problem = cmp.Or(problem, f.post(ctx, score))
	}
	if len(wanted) > 0 {
		// List the folder again, so that no file is removed to make way for a post that failed.
		if files, err = f.ownFiles(ctx, cache); err != nil {
			return err
		}
	}
	f.remember(posted, files, own)
	return cmp.Or(problem, f.prune(files))
}

// ownFiles judges this account's files, and clears away its stale temporaries.
func (f Folder) ownFiles(ctx context.Context, cache map[stamp]records.Verdict) ([]judged, error) {
	var files []judged
	me := os.Geteuid()
	err := f.walk(ctx, func(e entry) {
		switch {
		case e.owner != me:
		case strings.HasPrefix(e.name(), store.TempPrefix):
			if info, err := os.Lstat(e.path); err == nil && time.Since(info.ModTime()) > store.StaleAfter {
				_ = os.Remove(e.path) // readers skip it anyway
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

// missing lists the player's best runs that the folder lacks and would keep.
func (f Folder) missing(files []judged, own records.Tables, posted ledger) []records.Score {
	scores := map[runID]records.Score{}
	all := f.standing(files, logins{})
	for _, rows := range own {
		rows = slices.DeleteFunc(slices.Clone(rows), func(s records.Score) bool { return !f.Wants(s.Verdict) })
		// When the admin deletes a player's best runs, their next best old ones must not take the place.
		// Runs played since the deletion are posted, even if the deleted ones were better.
		fresh := posted.sinceDeletion(rows)
		for _, s := range slices.Concat(rows[:min(len(rows), postedPerTable)], fresh[:min(len(fresh), postedPerTable)]) {
			// Look among all the account's files, and not only those that show: posting a hidden run again would not make it show.
			isThere := func(file judged) bool {
				order := file.Compare(s.Verdict)
				hasIt := order < 0 || (order == 0 && file.Name == s.Name)
				return runOf(file.Verdict) == runOf(s.Verdict) && hasIt && f.inTime(file.Verdict, file.posted())
			}
			if _, listed := scores[runOf(s.Verdict)]; listed || slices.ContainsFunc(files, isThere) || f.wasDeleted(posted, s.Verdict) {
				continue
			}
			scores[runOf(s.Verdict)] = s
			// A stand-in for the file to come, with no path and the latest time, lets keepers say whether it would be kept.
			unposted := entry{status: status{stamp: stamp{Changed: math.MaxInt64}, owner: os.Geteuid()}}
			all = append(all, judged{entry: unposted, Verdict: s.Verdict})
		}
	}
	var wanted []records.Score
	for _, file := range keepers(all) {
		if file.shown().path == "" {
			wanted = append(wanted, scores[runOf(file.Verdict)])
		}
	}
	return wanted
}

// keepers picks the files that one account should have. Readers look at only so many, so
// it takes the best run of every table, then the second best, and so on. Dailies come last
// in each round, since every day adds a table. The choice depends only on the files, so two
// processes never remove each other's.
func keepers(files []judged) []judged {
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
	return firstOfEach(slices.Concat(byPlace[:]...), func(file judged) string { return extensionFor(file.Table) })
}

// post writes one run. A run whose replay is gone, or that readers would skip, is
// left out with no error, since an error makes the caller try again.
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
	if v, _ := judge(ctx, data); !v.Counts() || ctx.Err() != nil {
		return ctx.Err()
	}
	// The name is random, so that nobody can block the post by making a file of that name first.
	return store.PublishFile(filepath.Join(f.Dir, postPrefix+rand.Text()+extensionFor(score.Table)), data)
}

// prune removes outranked runs and repeats. A file that does not rank is left
// alone, since a newer version of the game may have posted it. So is one that the
// admin's rules leave out, since they may change.
func (f Folder) prune(files []judged) error {
	keep, names := map[string]bool{}, logins{}
	files = slices.DeleteFunc(files, func(file judged) bool {
		return !f.inTime(file.Verdict, file.posted()) || !f.shows(file.Verdict, file.posted()) || !f.allowsPace(file.Verdict, file.owner, names)
	})
	for _, file := range keepers(files) {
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
