package records

import (
	"context"
	"maps"
	"math"
	"time"

	"snakepit/internal/jobs"
	"snakepit/internal/words"
)

// How long after a failure the shared folder is tried again.
const labRetry = time.Minute

const never = time.Duration(math.MaxInt64)

// Folder is a lab.Folder, or in tests one that hangs.
type Folder interface {
	Read(context.Context, func(Tables)) (Tables, error)
	Post(context.Context, Tables) error
}

// Lab is the shared tables. The folder may hang for ever, so it is used only
// off the loop, by at most one reader and one poster, and never from the
// queue that the user's own files wait in.
type Lab struct {
	// Tables are as far as they have been read.
	Tables  Tables
	Reading bool
	Trouble error // why the last reading failed, or nil

	folder  Folder
	jobs    *jobs.Queue
	posting chan struct{} // nil unless a post is under way; closed when it ends
	postAt  time.Duration
	failed  bool // the last post failed, and Update has yet to set a time for the next
}

// Share gives the keeper a lab's folder to post to and read.
// If the folder has a Wants method, it is offered only the runs that pass it.
func (k *Keeper) Share(folder Folder) {
	k.Lab = &Lab{folder: folder, jobs: k.jobs}
	if choosy, is := folder.(interface{ Wants(Verdict) bool }); is {
		k.wanted = choosy.Wants
	}
}

// Reload reads the shared folder again. The tables fill in as it goes.
func (l *Lab) Reload() {
	if l.Reading {
		return
	}
	l.Reading = true
	first := l.Tables == nil
	l.jobs.Spawn(func() {
		tables, err := l.folder.Read(context.Background(), func(partial Tables) {
			if first {
				l.jobs.Post(func() { l.Tables = partial })
			}
		})
		l.jobs.Post(func() {
			l.Reading, l.Trouble = false, err
			if err == nil {
				l.Tables = tables
			}
		})
	})
}

// Update brings the shared folder up to date with the player's best runs, if
// that is due: at the start, after each score, and after a failure. It returns when to call again.
func (k *Keeper) Update(now time.Duration) (wakeAt time.Duration) {
	l := k.Lab
	if l == nil || l.posting != nil {
		return never
	}
	if l.failed {
		l.failed = false
		l.postAt = min(l.postAt, now+labRetry)
	}
	if now < l.postAt {
		return l.postAt
	}
	k.Load()
	if !k.loaded {
		return never
	}
	// Rows are never changed in place, so a shallow copy is safe to hand over.
	own, done := maps.Clone(k.offered), make(chan struct{})
	l.posting, l.postAt = done, never
	l.jobs.Spawn(func() {
		defer close(done)
		err := l.folder.Post(context.Background(), own)
		l.jobs.Post(func() {
			l.posting, l.failed = nil, err != nil
			k.reportOnce(words.Mark("your scores will be shared later"), err)
		})
	})
	return never
}
