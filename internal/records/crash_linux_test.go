package records

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	mathrand "math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/levels"
)

// A test that runs itself again gives the child its folder in this variable.
const childVariable = "STORE_TEST_CHILD"

func childOf(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], "-test.run=^"+strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
	cmd.Env = append(os.Environ(), childVariable+"="+dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// writers has every kind of write. Each can write version 0 or 1 of its data.
func writers() map[string]func(h store.Home, version int) error {
	recording := func(version int) *replay.Replay {
		return &replay.Replay{Setup: match.Solo(spampedegame.Classic{}, match.Human), Log: slices.Repeat([]match.Run{{Command: match.Command(version), Count: 1}}, 20_000)}
	}
	return map[string]func(store.Home, int) error{
		"settings": func(h store.Home, v int) error {
			_, err := settings.Save(h, settings.Defaults(), atSpeed(1+v))
			return err
		},
		"score": func(h store.Home, v int) error { return WriteReplay(NewScorePath(h, recording(v)), recording(v)) },
		"save": func(h store.Home, v int) error {
			return WriteReplay(filepath.Join(savesDir(h), "dots-1.replay"), recording(v))
		},
		"recording": func(h store.Home, v int) error {
			return WriteReplay(filepath.Join(h.Data, "game.replay"), recording(v))
		},
		"shared": func(h store.Home, v int) error {
			return store.PublishFile(filepath.Join(h.Data, "score.replay"), bytes.Repeat([]byte{byte(v)}, 40_000))
		},
		"new-level": func(h store.Home, v int) error {
			_, err := h.SaveNewLevel(firstedition.Campaign(snakegame.ID)[v])
			return err
		},
		"edited-level": func(h store.Home, v int) error {
			return store.WriteFile(filepath.Join(h.LevelsDir(), "own.txt"), []byte(levels.Format(firstedition.Campaign(snakegame.ID)[v])))
		},
	}
}

// contents reads every file but the locks, and lists the temporaries apart.
func contents(t *testing.T, dir string) (files map[string]string, temporaries []string) {
	t.Helper()
	files = map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir() || strings.HasSuffix(path, ".lock"):
		case strings.HasPrefix(entry.Name(), store.TempPrefix):
			temporaries = append(temporaries, path)
		default:
			var data []byte
			data, err = os.ReadFile(path)
			files[path] = string(data)
		}
		return err
	}))
	return files, temporaries
}

func TestAKilledWriterLeavesTheOldDataOrTheNew(t *testing.T) {
	for kind, write := range writers() {
		t.Run(kind, func(t *testing.T) {
			if dir := os.Getenv(childVariable); dir != "" {
				for i := 0; ; i++ {
					must(t, write(store.Home{Config: dir, Data: dir}, i%2))
					if i == 0 {
						fmt.Print(".")
					}
				}
			}
			t.Parallel()
			dir := t.TempDir()
			whole, files := map[string]bool{}, map[string]string{}
			for version := range 2 {
				must(t, write(store.Home{Config: dir, Data: dir}, version))
				files, _ = contents(t, dir)
				for _, data := range files {
					whole[data] = true
				}
			}
			schedule := mathrand.New(mathrand.NewPCG(1, 2))
			for range 12 {
				killAfter(t, childOf(t, dir), time.Duration(schedule.IntN(8000))*time.Microsecond)
				now, _ := contents(t, dir)
				for path := range files {
					if _, there := now[path]; !there {
						t.Fatalf("%s is gone", path)
					}
				}
				for path, data := range now {
					if !whole[data] {
						t.Fatalf("%s is torn, at %d bytes", path, len(data))
					}
				}
				files = now
			}
		})
	}
}

// killAfter kills a child some time after it first prints.
func killAfter(t *testing.T, child *exec.Cmd, delay time.Duration) {
	t.Helper()
	out, err := child.StdoutPipe()
	must(t, err)
	must(t, child.Start())
	first := make([]byte, 1)
	_, err = out.Read(first)
	time.Sleep(delay)
	must(t, errors.Join(err, child.Process.Kill()))
	if err := child.Wait(); first[0] != '.' || child.ProcessState.Exited() {
		t.Fatalf("the writer failed by itself: %v", err)
	}
}

func TestAWriteClearsAwayOnlyStaleTemporaries(t *testing.T) {
	dir, old := t.TempDir(), time.Now().Add(-2*store.StaleAfter)
	stale, fresh, foreign := store.TempPrefix+rand.Text(), store.TempPrefix+rand.Text(), store.TempPrefix+"notes"
	for name, changed := range map[string]time.Time{stale: old, fresh: time.Now(), foreign: old} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		must(t, os.Chtimes(filepath.Join(dir, name), changed, changed))
	}
	must(t, store.WriteFile(filepath.Join(dir, "file"), nil))
	if _, left := contents(t, dir); len(left) != 2 || store.Exists(filepath.Join(dir, stale)) {
		t.Errorf("left %q, want %s and %s", left, fresh, foreign)
	}
}

func TestAFullDiskLeavesTheOldData(t *testing.T) {
	dir := os.Getenv(childVariable)
	if dir == "" {
		child := childOf(t, t.TempDir())
		child.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER
		child.SysProcAttr.Unshareflags = syscall.CLONE_NEWNS
		child.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		child.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
		child.Args = append(child.Args, "-test.v", "mount")
		out, err := child.CombinedOutput()
		if child.Process == nil {
			out, err = childOf(t, t.TempDir()).CombinedOutput()
		}
		t.Logf("%s", out)
		must(t, err)
		return
	}
	mounted := slices.Contains(os.Args, "mount") && syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=1m") == nil
	t.Log("on a tmpfs:", mounted)
	h := store.Home{Config: dir, Data: dir}
	for _, write := range writers() {
		must(t, write(h, 0))
	}
	full, makeRoom := fillDisk(t, dir, mounted)
	before, _ := contents(t, dir)
	for kind, write := range writers() {
		if err := write(h, 1); !errors.Is(err, full) || strings.Contains(err.Error(), store.TempPrefix) {
			t.Errorf("%s: got %v, want %v and the file's own name", kind, err, full)
		}
	}
	if after, temporaries := contents(t, dir); !maps.Equal(after, before) || len(temporaries) > 0 {
		t.Errorf("the files changed, or these were left: %q", temporaries)
	}
	must(t, makeRoom())
	for _, write := range writers() {
		must(t, write(h, 1))
	}
}

// fillDisk makes every write fail with full: by filling a tmpfs, or else by limiting the size of files.
func fillDisk(t *testing.T, dir string, mounted bool) (full syscall.Errno, makeRoom func() error) {
	t.Helper()
	if mounted {
		ballast := filepath.Join(dir, "ballast")
		_ = os.WriteFile(ballast, make([]byte, 1<<20), 0o600) // it cannot all fit
		return syscall.ENOSPC, func() error { return os.Remove(ballast) }
	}
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 8, Max: usual.Max}))
	return syscall.EFBIG, func() error { return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) }
}
