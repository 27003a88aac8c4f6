package cli_test

import (
	"encoding/csv"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/internal/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playFor has the computer steer a person's game for some steps.
func playFor(t *testing.T, setup match.Setup, steps int) *match.Match {
	t.Helper()
	setup.Players = []match.Player{match.Computer}
	m, err := match.New(setup)
	check(t, err)
	check(t, runner.Simulate(t.Context(), m, steps))
	m.Setup.Players = []match.Player{match.Human}
	return m
}

func classic(seed uint64) match.Setup {
	setup := settings.Defaults().ClassicSnake(nil)
	setup.Seed, setup.Options = seed, snakegame.Classic{Speed: 5, Growth: 2, Apples: 500}
	return setup
}

// openMenu does with a user's records what the window does, and enters some games.
func openMenu(t *testing.T, name string, games ...*match.Match) {
	t.Helper()
	o := run(t, 0, "").window
	queue := jobs.New(func() {})
	keeper := records.NewKeeper(o.Home, queue, func(doing string, err error) { t.Error(doing, err) })
	keeper.Share(o.Lab)
	keeper.Load()
	queue.Settle()
	for _, m := range games {
		keeper.Enter(m, replay.Of(m, name, time.Now()))
	}
	if !keeper.Flush(t.Context()) {
		t.Fatal("the scores were not saved")
	}
}

// as does something as one of the class, with that student's account and home.
func as(t *testing.T, uid int, do func()) {
	t.Helper()
	home, err := filepath.Abs(fmt.Sprint("home", uid))
	check(t, err)
	check(t, os.MkdirAll(home, 0o700))
	check(t, os.Chown(home, uid, -1))
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"} {
		defer t.Setenv(name, os.Getenv(name))
		t.Setenv(name, home)
	}
	check(t, syscall.Seteuid(uid))
	defer func() { check(t, syscall.Seteuid(0)) }()
	do()
}

// column reads one column of the lab's tables, as CSV.
func column(t *testing.T, name, flags string) (cells []string) {
	t.Helper()
	lines, err := csv.NewReader(strings.NewReader(run(t, 0, "scores --shared --csv "+flags).stdout)).ReadAll()
	check(t, err)
	for _, line := range lines[1:] {
		cells = append(cells, line[slices.Index(lines[0], name)])
	}
	return cells
}

func wantColumn(t *testing.T, name, flags string, want ...string) {
	t.Helper()
	if got := column(t, name, flags); !slices.Equal(got, want) {
		t.Fatalf("with %q, the %s column is %q, want %q", flags, name, got, want)
	}
}

func filesIn(t *testing.T, dir string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	check(t, err)
	return paths
}

func TestAClass(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("it takes root to be five accounts")
	}
	freshHome(t)
	shared, err := filepath.Abs("lab")
	check(t, err)
	check(t, os.Mkdir(shared, 0o700))
	check(t, os.Chmod(shared, 0o777|fs.ModeSticky))
	check(t, os.Chmod(".", 0o755))
	check(t, os.Chmod("..", 0o755))
	day := func(offset int) match.Day { return match.DayOf(time.Now().AddDate(0, 0, offset)) }
	admin := func(keys string) {
		write(t, "machine.toml", fmt.Sprintf("shared_scores = '%s'\n%s\n[[contest]]\nname = '=Cup'\ngame = 'snake'\napples = 400\nseed = 7\nfirst = %s\nlast = %s\n", shared, keys, day(-2), day(2)))
		check(t, os.Chmod("machine.toml", 0o644))
	}
	admin("")
	contest := run(t, 0, "").window.Machine.ContestsAt(time.Now())[0]
	const cup, rude = "--contest =cup", "<b>Rude</b>"

	// Last week, Ann filled her own table. This week, everyone enters the contest twice.
	const ann, bob, eve = 61001, 61002, 61005
	as(t, ann, func() {
		for seed := range uint64(records.TableSize) {
			r := replay.Of(playFor(t, classic(seed), 900), "Ann", time.Now().AddDate(0, 0, -7))
			check(t, records.WriteReplay(records.NewScorePath(store.UserHome(), r), r))
		}
	})
	var marks []string
	for i, name := range []string{"Ann", "=1+1", "Cy", "Di", rude} {
		best := playFor(t, contest.Setup(), 200+150*i)
		marks = slices.Insert(marks, 0, fmt.Sprint(best.Standing().Score))
		as(t, ann+i, func() { openMenu(t, name, playFor(t, contest.Setup(), 60), best) })
	}
	wantColumn(t, "name", cup, rude, "Di", "Cy", "'=1+1", "Ann")
	wantColumn(t, "score", cup, marks...)
	wantColumn(t, "options", cup, slices.Repeat([]string{"'=Cup"}, 5)...)
	wantColumn(t, "account", "--game snake", "61005", "61004", "61003", "61002", "61001", "61001")
	wantColumn(t, "name", "--game spampede")
	if runs := column(t, "id", "--all"); len(runs) != 5*2+3 {
		t.Errorf("--all lists %q", runs)
	}
	page := run(t, 0, "scores --shared --html").stdout
	if wantIn(t, page, "&lt;b&gt;Rude&lt;/b&gt;", "Snake Pit contest: =Cup", day(2).String()); strings.Contains(page, rude) {
		t.Error("a name became markup")
	}

	// Bob hands in Eve's run as an attempt of his own.
	copied, err := replay.Load(column(t, "replay", cup)[0])
	check(t, err)
	copied.Name, copied.Setup.Attempt = "Bob", 1
	as(t, bob, func() {
		check(t, records.WriteReplay(records.NewScorePath(store.UserHome(), copied), copied))
		openMenu(t, "Bob")
	})
	wantColumn(t, "score", cup, marks...)

	// There are three ways to be rid of a name.
	id := column(t, "id", cup)[0]
	wantIn(t, run(t, 0, "scores --shared").stdout, id)
	admin("hidden_runs = ['" + id + "']")
	wantColumn(t, "account", cup, "61004", "61003", "61002", "61001", "61005")
	admin("hidden_accounts = ['61005']")
	wantColumn(t, "name", cup, "Di", "Cy", "'=1+1", "Ann")
	before := filesIn(t, shared)
	as(t, eve, func() { openMenu(t, rude, playFor(t, classic(50), 100)) })
	if after := filesIn(t, shared); !slices.Equal(before, after) {
		t.Errorf("a hidden account changed %q to %q", before, after)
	}
	admin("show_accounts = true")
	wantColumn(t, "name", cup, "61005", "61004", "61003", "61002", "61001")

	// A deleted score stays deleted.
	for _, path := range column(t, "replay", "--all")[10:12] {
		check(t, os.Remove(path))
	}
	before = filesIn(t, shared)
	as(t, ann, func() { openMenu(t, "Ann") })
	if after := filesIn(t, shared); !slices.Equal(before, after) {
		t.Errorf("opening the menu changed %q to %q", before, after)
	}

	// In a fresh week, a run counts that is too poor for Ann's own table. The contest keeps its marks.
	admin(fmt.Sprint("scores_since = ", day(-1)))
	wantColumn(t, "score", "", marks...)
	modest := playFor(t, classic(99), 100)
	as(t, ann, func() { openMenu(t, "Ann", modest) })
	wantColumn(t, "score", "", append(marks, fmt.Sprint(modest.Standing().Score))...)
	if after := filesIn(t, shared); len(after) != len(before)+1 {
		t.Errorf("one run changed %q to %q", before, after)
	}
}

func TestTheMarksShowSlowAssist(t *testing.T) {
	freshHome(t)
	shared := t.TempDir()
	check(t, os.Chmod(shared, 0o777|fs.ModeSticky))
	grant := func(account int) {
		write(t, "machine.toml", fmt.Sprintf("shared_scores = '%s'\n[[contest]]\nname = 'Cup'\ngame = 'snake'\napples = 400\nseed = 7\nfirst = 2000-01-01\nlast = 2999-01-01\nslow_assist = [%d]\n", shared, account))
	}
	grant(os.Geteuid())
	usual := run(t, 0, "").window.Machine.Contests[0].Setup()
	slowed := usual
	slowed.Attempt, slowed.Slowed = 1, true
	openMenu(t, "Ann", playFor(t, usual, 60), playFor(t, slowed, 300))

	wantColumn(t, "slow_assist", "--all", "true", "false")
	for flags, mark := range map[string]string{"": "(Slow assist)", "--json": `"slow_assist":true`, "--html": ">Slow assist<"} {
		if out := run(t, 0, "scores --shared --all "+flags).stdout; strings.Count(out, mark) != 1 {
			t.Errorf("%s should be once in %s", mark, out)
		}
	}
	grant(os.Geteuid() + 1)
	wantColumn(t, "slow_assist", "--all", "false")
	wantIn(t, run(t, 0, "scores --shared --refused").stdout, "It had Slow assist")
}

func TestScoresRefusesWhatItCannotShow(t *testing.T) {
	freshHome(t)
	write(t, "machine.toml", "shared_scores = '"+t.TempDir()+"'\nhidden_runs = ['oops']")
	wantIn(t, run(t, 1, "scores --shared --contest Cup").stderr, `there is no contest "Cup"`, "machine.toml:2: hidden_runs")
	wantIn(t, run(t, 0, "scores --shared --html").stdout, "No scores yet.")
	for _, flags := range []string{"--all", "--dots --html", "--html --csv", "--game chess", "--dots --contest Cup"} {
		run(t, 2, "scores "+flags)
	}
}
