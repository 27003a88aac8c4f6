//go:build linux

package lab

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"snakepit/internal/records"
	"snakepit/internal/store"
)

func TestAScoreIsPostedWhenTheFolderComesBack(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 100)
	must(t, os.Remove(f.Dir))
	postErr := f.Post(t.Context(), tablesOf(score))
	_, readErr := f.Read(t.Context(), nil)
	for _, err := range []error{postErr, readErr, f.Check()} {
		if !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v, want a missing folder", err)
		}
	}
	must(t, os.Mkdir(f.Dir, 0o755))
	// By the next run, only the local file is left.
	score.Path = filepath.Join(t.TempDir(), "local.replay")
	must(t, records.WriteReplay(score.Path, score.Recording))
	score.Recording = nil
	must(t, f.Post(t.Context(), tablesOf(score)))
	wantRows(t, f, score)
}

func TestOnlyTheBestArePostedAndOnlyTheOutrankedPruned(t *testing.T) {
	f := newFolder(t)
	var scores []records.Score
	for i := 0; len(scores) < keptPerTable+2; i++ {
		score := play(t, 1, uint64(i), 20*i)
		if !slices.ContainsFunc(scores, func(s records.Score) bool { return s.Points == score.Points }) {
			scores = append(scores, score)
		}
	}
	slices.SortFunc(scores, func(a, b records.Score) int { return b.Points - a.Points })
	must(t, f.Post(t.Context(), tablesOf(scores[1:]...)))
	wantRows(t, f, scores[1:1+postedPerTable]...)
	// Each comes from a machine whose local table has nothing else.
	for _, score := range slices.Backward(scores) {
		must(t, f.Post(t.Context(), tablesOf(score)))
	}
	before := filesIn(t, f, "*")
	must(t, f.Post(t.Context(), tablesOf(scores[keptPerTable:]...)))
	must(t, f.Post(t.Context(), nil))
	if after := filesIn(t, f, "*"); len(after) != keptPerTable || !slices.Equal(before, after) {
		t.Errorf("%q became %q", before, after)
	}
	if got := rows(t, f); got[0].Points != scores[0].Points || got[keptPerTable-1].Points != scores[keptPerTable-1].Points {
		t.Errorf("got %+v", got)
	}
}

func TestPostingARunManyTimesAtOnceLeavesOneFile(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 100)
	var posters sync.WaitGroup
	for range 8 {
		posters.Go(func() {
			if err := f.Post(t.Context(), tablesOf(score)); err != nil {
				t.Error(err)
			}
		})
	}
	posters.Wait()
	wantRows(t, f, score)
	must(t, f.Post(t.Context(), nil))
	if files := filesIn(t, f, "*"); len(files) != 1 {
		t.Errorf("got %q", files)
	}
}

func TestOnlyStaleTemporariesAreCleared(t *testing.T) {
	f := newFolder(t)
	want := []string{put(t, f, store.TempPrefix+"FRESH", nil), put(t, f, postPrefix+"NEWER"+replayExt, nil)}
	old := time.Now().Add(-2 * store.StaleAfter)
	must(t, os.Chtimes(put(t, f, store.TempPrefix+"STALE", nil), old, old))
	must(t, f.Post(t.Context(), nil))
	if got := filesIn(t, f, "*"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCheckWantsAStickyFolderForAll(t *testing.T) {
	f := newFolder(t)
	if (Folder{Dir: put(t, f, "file", nil)}).Check() == nil {
		t.Error("a file passed")
	}
	for mode, fit := range map[fs.FileMode]bool{0o777: false, 0o755 | fs.ModeSticky: false, 0o777 | fs.ModeSticky: true} {
		must(t, os.Chmod(f.Dir, mode))
		if err := f.Check(); (err == nil) != fit {
			t.Errorf("mode %v: got %v", mode, err)
		}
	}
}
