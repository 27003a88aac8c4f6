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
	// A run stays for as long as it could show, or a copy would inherit its row.
	keptPerTable = records.TableSize
	// postPrefix marks the files that the game made, and so may remove.
	// The first release has another, so neither removes the other's.
	postPrefix = "run-"
)

// Post makes this account's files match its best runs: it posts the top few of
// each of the player's own tables that has never been there, and prunes its own
// files that are outranked or stale temporaries. It is safe to call again and
// again, and from two processes at once. It never makes the folder.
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
	var problem error
	for _, score := range wanted {
		problem = cmp.Or(problem, f.post(ctx, score))
	}
	if len(wanted) > 0 {
		// Only what is really in the folder may push a file out.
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
	all := f.standing(files)
	for _, rows := range own {
		rows = slices.DeleteFunc(slices.Clone(rows), func(s records.Score) bool { return !f.Wants(s.Verdict) })
		// Deleted runs hold back the older ones below them, but must not keep a player out of the table.
		fresh := posted.sinceDeletion(rows)
		for _, s := range slices.Concat(rows[:min(len(rows), postedPerTable)], fresh[:min(len(fresh), postedPerTable)]) {
			// A copy that is there and does not stand would not stand the next time either.
			isThere := func(file judged) bool {
				order := file.Compare(s.Verdict)
				hasIt := order < 0 || (order == 0 && file.Name == s.Name)
				return runOf(file.Verdict) == runOf(s.Verdict) && hasIt && f.inTime(file.Verdict, file.posted())
			}
			if _, listed := scores[runOf(s.Verdict)]; listed || slices.ContainsFunc(files, isThere) || f.wasDeleted(posted, s.Verdict) {
				continue
			}
			scores[runOf(s.Verdict)] = s
			// It has no path yet, and will be newer than every file that is there.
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

// keepers picks the files that one account should have. If there are more than
// readers will look at, every table's first place comes before any second, and
// the Daily's tables, of which there is no end, come last.
// All processes choose alike, so two cannot each remove the other's file.
func keepers(files []judged) []judged {
	files = originals(files)
	lateness := func(file judged) int { return min(int(file.Table.Day), 1) }
	slices.SortStableFunc(files, func(a, b judged) int {
		return cmp.Or(cmp.Compare(lateness(a), lateness(b)), games.CompareTables(a.Table, b.Table), a.Compare(b.Verdict))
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

// post writes one run, unless it is lost or readers would skip it: trying again would not help.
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
	if v, _ := judge(ctx, data); !v.Ranks() || ctx.Err() != nil {
		return ctx.Err()
	}
	// A name that could be guessed could be taken first.
	return store.PublishFile(filepath.Join(f.Dir, postPrefix+rand.Text()+extensionFor(score.Table)), data)
}

// prune removes outranked runs and repeats. A file that does not rank is left
// alone, since a newer version of the game may have posted it. So is one that the
// admin's rules leave out, since they may change.
func (f Folder) prune(files []judged) error {
	keep := map[string]bool{}
	files = slices.DeleteFunc(files, func(file judged) bool {
		return !f.inTime(file.Verdict, file.posted()) || !f.shows(file.Verdict, file.posted())
	})
	for _, file := range keepers(files) {
		keep[file.path], keep[file.shown().path] = true, true
	}
	var problem error
	for _, file := range files {
		if file.Ranks() && !keep[file.path] && strings.HasPrefix(file.name(), postPrefix) {
			if err := os.Remove(file.path); !errors.Is(err, fs.ErrNotExist) {
				problem = cmp.Or(problem, textfile.About(file.path, err))
			}
		}
	}
	return problem
}
