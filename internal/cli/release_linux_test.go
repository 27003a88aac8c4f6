package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
)

// The first release reads files that end in .replay, and prunes those that also begin with score-.
// If SNAKEPIT_RELEASE is the path of its program, that is run too.
func TestTheFirstReleaseSharesTheFolder(t *testing.T) {
	freshHome(t)
	shared, oldHome, program := t.TempDir(), t.TempDir(), os.Getenv("SNAKEPIT_RELEASE")
	write(t, "machine.toml", fmt.Sprintf("version = 2\nnetwork = false\nshared_scores = '%s'\n[[contest]]\nname = 'Cup'\ngame = 'snake'\nspeed = 5\ngrowth = 2\napples = 500\nseed = 7\nfirst = 2000-01-01\nlast = 2999-01-01", shared))
	finished := func(seed uint64, steps int) *match.Match { // the release ranks no other
		m := playFor(t, classic(seed), steps)
		for !m.Standing().Over() {
			check(t, m.Apply(match.Tick, 0))
		}
		return m
	}
	keep := func(path string, m *match.Match) {
		check(t, records.WriteReplay(path, replay.Of(m, "Old", time.Now())))
	}
	// Both versions have files that the other's would outrank.
	for seed := range uint64(records.TableSize) - 1 {
		keep(filepath.Join(shared, fmt.Sprintf("score-%d.replay", seed)), finished(seed, 100))
	}
	theirs := filesIn(t, shared)
	daily := match.Setup{Options: arcadegame.Daily{Day: match.Today()}}
	openMenu(t, "New", finished(20, 400), finished(21, 400), finished(22, 400),
		playFor(t, daily, 100), playFor(t, run(t, 0, "").window.Machine.Contests[0].Setup(), 900))
	all := filesIn(t, shared)
	ours := slices.DeleteFunc(slices.Clone(all), func(path string) bool { return slices.Contains(theirs, path) })
	if len(ours) != 5 || len(all) != len(ours)+len(theirs) {
		t.Fatalf("posting changed %q to %q", theirs, all)
	}
	for _, path := range ours {
		if strings.HasPrefix(filepath.Base(path), "score-") || strings.HasSuffix(path, ".replay") != strings.Contains(read(t, path), `"version":1`) {
			t.Errorf("the release would prune %s, or it would take it for what it is not", path)
		}
	}
	if program == "" {
		return
	}

	release := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Env = append(os.Environ(), "SNAKEPIT_SYSTEM_CONFIG=machine.toml", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
			"XDG_CONFIG_HOME="+oldHome, "XDG_DATA_HOME="+oldHome, "XDG_CACHE_HOME="+oldHome)
		cmd.Stderr = t.Output()
		return cmd
	}
	for seed := range uint64(3) {
		keep(filepath.Join(oldHome, "snakepit", "scores", fmt.Sprint(seed, ".replay")), finished(30+seed, 900))
	}
	menu := release()
	check(t, menu.Start())
	// It has done once it has posted three and pruned five of its own.
	for deadline := time.Now().Add(30 * time.Second); len(filesIn(t, shared)) != len(all)-2; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the release changed %q to %q", all, filesIn(t, shared))
		}
	}
	check(t, menu.Process.Signal(syscall.SIGTERM))
	_ = menu.Wait() // a signal may give it any status
	all = filesIn(t, shared)
	if openMenu(t, "New"); !slices.Equal(all, filesIn(t, shared)) || slices.ContainsFunc(ours, func(path string) bool { return !slices.Contains(all, path) }) {
		t.Errorf("we posted %q, the release left %q, and we left %q", ours, all, filesIn(t, shared))
	}
	printed, err := release("scores", "--shared", "--csv").Output()
	check(t, err)
	var seen []string
	for _, line := range strings.Split(strings.TrimSpace(string(printed)), "\n")[1:] {
		seen = append(seen, strings.Split(line, ",")[5])
	}
	wantColumn(t, "score", "--all", slices.Concat(column(t, "score", "--contest Cup"), seen, column(t, "score", "")[2:])...)
}
