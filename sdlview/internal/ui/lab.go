package ui

import (
	"context"
	"maps"
	"slices"
	"time"

	"snakepit/internal/store"
)

// How long after a failure the shared folder is tried again.
const labRetry = time.Minute

// lab is the shared score table. The folder may hang for ever, so it is used
// only off the loop, by at most one reader and one poster, and never from the
// queue that the user's own files wait in.
type lab struct {
	tables  store.Tables
	trouble error
	reading bool

	posting chan struct{} // nil unless a post is under way; closed when it ends
	postAt  time.Duration // when to post next, or Never
}

// HasLab reports whether the admin has set up a shared table.
func (st *Stage) HasLab() bool { return st.Launch.Lab != nil }

// LabScores are the shared tables as far as they have been read, and a few
// words on how that is going, if there is anything to say.
func (st *Stage) LabScores() (store.Tables, string) {
	switch {
	case st.lab.reading:
		return st.lab.tables, "Checking the lab's scores."
	case st.lab.trouble != nil:
		return st.lab.tables, "The lab's folder cannot be read."
	}
	return st.lab.tables, ""
}

// ReloadLab reads the shared folder again. The tables fill in as it goes.
func (st *Stage) ReloadLab() {
	if !st.HasLab() || st.lab.reading {
		return
	}
	st.lab.reading = true
	folder, first := st.Launch.Lab, st.lab.tables == nil
	go func() {
		tables, err := folder.Read(context.Background(), func(partial store.Tables) {
			if first {
				st.Post(func() { st.lab.tables = partial })
			}
		})
		st.Post(func() {
			if st.lab.reading, st.lab.trouble = false, err; err == nil {
				st.lab.tables = tables
			}
		})
	}()
}

// postToLab brings the shared folder up to date with the player's best runs,
// when that is due. It is due at the start, after each score, and after a failure.
func (st *Stage) postToLab() {
	if !st.HasLab() || st.lab.posting != nil || st.Window.Frames == 0 || st.Before(st.lab.postAt) {
		return
	}
	own := maps.Clone(st.Scores())
	if !st.ScoresLoaded() {
		return
	}
	for table, rows := range own {
		own[table] = slices.Clone(rows)
	}
	folder, done := st.Launch.Lab, make(chan struct{})
	st.lab.posting, st.lab.postAt = done, Never
	go func() {
		err := folder.Post(context.Background(), own)
		close(done)
		st.Post(func() {
			if st.lab.posting = nil; err != nil {
				st.lab.postAt = min(st.lab.postAt, st.Now+labRetry)
				st.ReportOnce("your scores will be shared later", err)
			}
		})
	}()
}

// Flush waits, but not for ever, for what is being saved, and reports whether
// the user's own files are safe. A post that is cut short is made again next time.
func (st *Stage) Flush(patience time.Duration) bool {
	st.postToLab()
	deadline := time.After(patience)
	saved := st.stop(deadline)
	if saved && st.lab.posting != nil {
		select {
		case <-st.lab.posting:
		case <-deadline:
		}
	}
	return saved
}
