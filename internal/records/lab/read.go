package lab

import (
	"cmp"
	"context"
	"os"
	"slices"
	"time"

	"snakepit/internal/records"
	"snakepit/internal/store/textfile"
)

const (
	progressEvery = 300 * time.Millisecond
	// The cache is saved on the way, since a player may quit long before a first reading ends.
	saveEvery = 5 * time.Second
	// One reading spends at most this much work on an account. Its other files wait for the next reading.
	commandsPerAccount = 4 * commandsPerFile
	bytesPerCommand    = 16 // reading this many bytes is as much work as checking one command
)

// Read gives the lab's tables as screens show them, with one row for an account. progress
// (may be nil) gets private copies of the tables so far, a few times a second at most.
func (f Folder) Read(ctx context.Context, progress func(records.Tables)) (records.Tables, error) {
	names := logins{}
	files, err := f.judgeAll(ctx, names, progress)
	return f.forScreens(files, names), err
}

// ReadAll ranks every run in the folder, however long that makes a table.
func (f Folder) ReadAll(ctx context.Context) (records.Tables, error) {
	names := logins{}
	files, err := f.judgeAll(ctx, names, nil)
	return f.rank(files, names), err
}

// judgeAll gives every file's verdict. With an error, it gives those that it has so far.
func (f Folder) judgeAll(ctx context.Context, names logins, progress func(records.Tables)) ([]judged, error) {
	accounts, err := f.list(ctx)
	if err != nil {
		return nil, err
	}
	cache := f.cache().Load()
	var done []judged
	var waiting backlog
	for _, files := range accounts {
		var unknown []entry
		for _, e := range files {
			if v, ok := cache[e.stamp]; ok {
				done = append(done, judged{entry: e, Verdict: v})
			} else {
				unknown = append(unknown, e)
			}
		}
		waiting.add(unknown)
	}

	unsaved := len(done) != len(cache)
	savedAt := time.Now()
	shown, shownAt := 0, time.Time{} // how many files progress was last told of, and when
	for len(waiting) > 0 && ctx.Err() == nil {
		if progress != nil && len(done) > shown && time.Since(shownAt) >= progressEvery {
			progress(f.forScreens(done, names))
			shownAt, shown = time.Now(), len(done)
		}
		if unsaved && time.Since(savedAt) >= saveEvery {
			f.saveCache(done)
			savedAt, unsaved = time.Now(), false
		}
		e, account := waiting.next()
		if account.work > commandsPerAccount {
			continue
		}
		data, err := e.read()
		if err != nil {
			continue // it may be readable next time, so this is not remembered
		}
		v, commands := judge(ctx, data)
		account.work += commands + len(data)/bytesPerCommand
		if ctx.Err() == nil {
			done = append(done, judged{entry: e, Verdict: v})
			unsaved = true
		}
	}
	// A folder that went away part-way is an error, and not a folder with fewer scores.
	if _, err := os.Stat(f.Dir); err != nil {
		return done, textfile.About(f.Dir, err)
	}
	if unsaved {
		f.saveCache(done)
	}
	return done, ctx.Err()
}

// queue is one account's files that are still to be judged.
type queue struct {
	files []entry
	work  int // spent on the account so far
}

// backlog takes accounts in turn, so that slow files hold up only their owner's.
type backlog []*queue

func (b *backlog) add(files []entry) {
	if len(files) > 0 {
		*b = append(*b, &queue{files: files})
	}
}

// next takes a file from the account that has cost least.
func (b *backlog) next() (entry, *queue) {
	q := slices.MinFunc(*b, func(x, y *queue) int { return cmp.Compare(x.work, y.work) })
	e := q.files[0]
	q.files = q.files[1:]
	if len(q.files) == 0 {
		*b = slices.DeleteFunc(*b, func(other *queue) bool { return other == q })
	}
	return e, q
}
