//go:build linux

package lab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

func TestAnEditedReplayRanksOnlyWithWhatItEarns(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 300)
	put(t, f, "a.replay", encode(t, score, func(r *replay.Replay) {
		r.Result.Score, r.Date = 999999, time.Now().AddDate(50, 0, 0)
	}))
	if row := wantRows(t, f, score)[0]; row.Date.After(time.Now()) || row.Account == "" {
		t.Errorf("got %+v", row)
	}
	for _, edit := range []func(*replay.Replay){
		func(r *replay.Replay) { r.Setup.Practice = true },
		func(r *replay.Replay) { r.Setup.Players = []match.Player{match.Computer} },
		func(r *replay.Replay) { r.Setup.Players = nil },
		func(r *replay.Replay) { r.Log = slices.Concat(r.Log, r.Log) },
	} {
		put(t, f, "a.replay", encode(t, score, edit))
		wantRows(t, f)
	}
	put(t, f, "a.replay", encode(t, score, func(r *replay.Replay) { r.Log = r.Log[:len(r.Log)/2] }))
	if got := rows(t, f); len(got) != 1 || got[0].Points >= score.Points {
		t.Errorf("half of the run ranks as %+v", got)
	}
}

func TestACostlyFileIsRefusedWithoutBeingPlayed(t *testing.T) {
	costly := encode(t, play(t, 1, 1, 100), func(r *replay.Replay) { r.Log = []match.Run{{Count: commandsPerFile + 1}} })
	if v, commands := judge(t.Context(), costly); v.Ranks() || commands != 0 {
		t.Errorf("%d commands were played, for %+v", commands, v)
	}
}

func TestUntrustworthyFilesAreSkipped(t *testing.T) {
	good, bad := play(t, 1, 1, 100), play(t, 1, 2, 100)
	padded := func(size int) []byte {
		data := encode(t, bad)
		return append(data, bytes.Repeat([]byte(" "), size-len(data))...)
	}
	for name, spoil := range map[string]func(path, outside string) error{
		"symlink":        func(p, out string) error { return errors.Join(os.Rename(p, out), os.Symlink(out, p)) },
		"hard link":      os.Link,
		"FIFO":           func(p, _ string) error { return errors.Join(os.Remove(p), syscall.Mkfifo(p, 0o644)) },
		"folder":         func(p, _ string) error { return errors.Join(os.Remove(p), os.Mkdir(p, 0o755)) },
		"group-writable": func(p, _ string) error { return os.Chmod(p, 0o664) },
		"world-writable": func(p, _ string) error { return os.Chmod(p, 0o646) },
		"too large":      func(p, _ string) error { return os.WriteFile(p, padded(maxFileBytes+1), 0o644) },
		"cut short":      func(p, _ string) error { return os.Truncate(p, 50) },
		"escape in name": func(p, _ string) error { return os.Rename(p, p+"\x1b[2J.replay") },
		"temporary":      func(p, _ string) error { return os.Rename(p, filepath.Join(filepath.Dir(p), store.TempPrefix+"X")) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			put(t, f, "good.replay", encode(t, good))
			path := put(t, f, "bad.replay", padded(maxFileBytes))
			if got := rows(t, f); len(got) != 2 {
				t.Fatalf("before it is spoilt, got %+v", got)
			}
			listed, err := lstat(path)
			must(t, err)
			must(t, spoil(path, filepath.Join(t.TempDir(), "outside")))
			wantRows(t, f, good)
			if _, err := (entry{listed, path}).read(); err == nil {
				t.Error("it was read, though it was swapped after the listing")
			}
		})
	}
}

func TestOnlyAnAccountsNewestFilesAreRead(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 100)
	put(t, f, "old.replay", encode(t, score))
	for i := range filesPerAccount - 1 {
		must(t, os.WriteFile(filepath.Join(f.Dir, fmt.Sprint(i, replayExt)), nil, 0o644))
	}
	wantRows(t, f, score)
	put(t, f, "last.replay", nil)
	wantRows(t, f)
}

func TestACopyRanksOnceForTheEarliestFile(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 120)
	put(t, f, "unfinished.replay", encode(t, score, func(r *replay.Replay) { r.Log = r.Log[:3] }))
	first := put(t, f, "z.replay", encode(t, score))
	backdated := put(t, f, "a.replay", encode(t, score, func(r *replay.Replay) { r.Name, r.Date = "Eve", time.Unix(1, 0) }))
	must(t, os.Chtimes(backdated, time.Unix(1, 0), time.Unix(1, 0)))
	trimmed, extended := play(t, 1, 1, 50), play(t, 1, 1, 900)
	if trimmed.Points >= score.Points || extended.Points <= score.Points {
		t.Fatalf("the runs score %d, %d and %d", trimmed.Points, score.Points, extended.Points)
	}
	put(t, f, "trimmed.replay", encode(t, trimmed))
	// A file that was made first and filled in later is a later file.
	put(t, f, "unfinished.replay", encode(t, score))
	if row := wantRows(t, f, score)[0]; row.Path != first {
		t.Errorf("%s ranks, want %s", row.Path, first)
	}
	// Only the account that began a run may carry it further.
	for owner, want := range map[int]int{1: extended.Points, 2: score.Points} {
		kept := originals([]judged{{entry: entry{status{owner: 1}, "a"}, Verdict: score.Verdict}, {entry: entry{status{owner: owner}, "b"}, Verdict: extended.Verdict}})
		if len(kept) != 1 || kept[0].Points != want {
			t.Errorf("extended by account %d, the run is %+v", owner, kept)
		}
	}
}

func TestTheCacheIsUsedUntilTheFileChanges(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 100)
	path := put(t, f, "a.replay", encode(t, score))
	put(t, f, "junk.replay", []byte("junk"))
	wantRows(t, f, score)
	cache := f.cache().Load()
	if len(cache) != 2 {
		t.Fatalf("the cache holds %v, want a score and a failure", cache)
	}
	st, err := lstat(path)
	must(t, err)
	marked, v := score, cache[st.stamp]
	marked.Name, v.Name = "Cached", "Cached"
	mark := func() {
		f.saveCache([]judged{{entry: entry{st, path}, Verdict: v}})
		wantRows(t, f, marked)
	}
	for _, damage := range [][2]string{{"Cached", "Cachet"}, {"verdicts", "scores"}, {"]", ""}} {
		mark()
		data, err := os.ReadFile(f.Cache)
		must(t, err)
		must(t, os.WriteFile(f.Cache, []byte(strings.Replace(string(data), damage[0], damage[1], 1)), 0o644))
		wantRows(t, f, score)
	}
	mark()
	put(t, f, "a.replay", encode(t, score)) // the same inode and size
	wantRows(t, f, score)
	f.Cache = filepath.Join(path, "unwritable")
	wantRows(t, f, score)
}

func TestAReadingThatIsStoppedRemembersNoFalseFailure(t *testing.T) {
	f := newFolder(t)
	for seed := range uint64(3) {
		put(t, f, fmt.Sprint(seed, replayExt), encode(t, play(t, 1, seed, 2000)))
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := f.Read(ctx, func(tables records.Tables) { clear(tables); stop() })
	if !errors.Is(err, context.Canceled) || len(f.cache().Load()) != 1 || len(rows(t, f)) != 3 {
		t.Errorf("got %v, then %+v", err, rows(t, f))
	}
}

func TestSlowFilesHoldUpOnlyTheirOwner(t *testing.T) {
	var waiting backlog
	waiting.add(slices.Repeat([]entry{{path: "S"}}, 3))
	waiting.add(slices.Repeat([]entry{{path: "f"}}, 4))
	order := ""
	for len(waiting) > 0 {
		e, account := waiting.next()
		account.work += map[string]int{"S": 1e6, "f": 1e3}[e.path]
		order += e.path
	}
	if order != "SffffSS" {
		t.Errorf("got %s", order)
	}
}

// As root the files belong to 50 accounts, and all are read. Otherwise only 200 are.
func BenchmarkRead10000(b *testing.B) {
	f := newFolder(b)
	// A copy costs a reader as much as a new run, and is far quicker to make.
	var runs [250][]byte
	for i := range runs {
		runs[i] = encode(b, play(b, i%5, uint64(i), 300))
	}
	for i := range 10_000 {
		path := filepath.Join(f.Dir, fmt.Sprint(i, replayExt))
		must(b, os.WriteFile(path, runs[i%len(runs)], 0o644))
		if os.Geteuid() == 0 {
			must(b, os.Chown(path, firstUID+i%50, firstUID))
		}
	}
	b.Run("cold", func(b *testing.B) {
		for b.Loop() {
			must(b, os.RemoveAll(f.Cache))
			rows(b, f)
		}
	})
	b.Run("cached", func(b *testing.B) {
		rows(b, f)
		for b.Loop() {
			rows(b, f)
		}
	})
}
