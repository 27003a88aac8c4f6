package cli_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"snakepit/internal/cli"
	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

type result struct {
	status         int
	stdout, stderr string
	window         *launch.Options // nil if none opened
}

// freshHome moves the test to an empty folder, which is also the user's home.
func freshHome(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("XDG_CONFIG_HOME", dir)
	t.Setenv("XDG_DATA_HOME", dir)
	t.Setenv("XDG_CACHE_HOME", dir)
}

func run(t *testing.T, status int, line string) (r result) {
	t.Helper()
	var stdout, stderr strings.Builder
	r.status = cli.Main(strings.Fields(line), cli.World{Stdout: &stdout, Stderr: &stderr, MachineFile: "machine.toml", OpenWindow: func(o launch.Options) error {
		r.window = &o
		return nil
	}})
	r.stdout, r.stderr = stdout.String(), stderr.String()
	if r.status != status {
		t.Fatalf("snakepit %s: exit %d, want %d\n%s", line, r.status, status, r.stderr)
	}
	return r
}

func wantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in %q", part, got)
		}
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestMistakesAreOneLineOnStderr(t *testing.T) {
	freshHome(t)
	write(t, "other.txt", "game: spampede\n#>@#")
	for status, cases := range map[int]map[string]string{
		2: {
			"--bogus":                                  "--bogus",
			"--scale 0":                                "--scale must be",
			"--fullscreen --windowed":                  "--windowed",
			"--theme pink":                             "arcade, blue",
			"play":                                     "snake",
			"play snake --speed 11":                    "speed must be 1 to 10",
			"play snake --growth 3":                    "2, 4, 6, 8 or 10",
			"play snake --level 31":                    "level must be 1 to 30",
			"play snake --level 1 --speed 3":           "for Classic",
			"play snake --mode classic --level 1":      "for Arcade",
			"play snake --players human,human":         "one player",
			"simulate snake --players human":           "human",
			"simulate snake --games 0":                 "--games",
			"simulate snake --games 2 --record a.json": "--record",
			"scores --json --csv":                      "--csv",
		},
		1: {
			"verify missing":                      "missing: ",
			"verify .":                            "regular file",
			"replay other.txt":                    "not a whole replay",
			"play snake --level missing":          "missing: ",
			"play snake --level other.txt":        "not a level for Snake Pit",
			"simulate snake --record other.txt/a": "other.txt/a: ",
		},
	} {
		for line, want := range cases {
			r := run(t, status, line)
			wantIn(t, r.stderr, "snakepit: ", want)
			if r.window != nil || r.stdout != "" || strings.Count(r.stderr, "\n") != 1 {
				t.Errorf("snakepit %s: %+v", line, r)
			}
		}
	}
}

func TestHelpAndVersionOpenNoWindow(t *testing.T) {
	for line, want := range map[string]string{
		"--help": "simulate", "play snake --help": "--apples", "verify --help": "<file>",
		"version": cli.Version, "--version": cli.Version,
	} {
		r := run(t, 0, line)
		wantIn(t, r.stdout, want)
		if r.window != nil || r.stderr != "" {
			t.Errorf("snakepit %s: %+v", line, r)
		}
	}
}

func TestAWindowThatCannotOpenIsAFailure(t *testing.T) {
	freshHome(t)
	var stderr strings.Builder
	status := cli.Main(nil, cli.World{Stderr: &stderr, OpenWindow: func(launch.Options) error { return errors.New("no display") }})
	if status != 1 || stderr.String() != "snakepit: no display\n" {
		t.Errorf("exit %d, %q", status, &stderr)
	}
}

func TestFlagsGoOverSettings(t *testing.T) {
	freshHome(t)
	write(t, store.UserHome().SettingsFile(), "speed = 2\ngrowth = 8\nwide = true\n")
	if o := run(t, 0, "").window; o.Play != nil || !o.Settings.Fullscreen {
		t.Errorf("with no arguments: %+v", o)
	}
	o := run(t, 0, "play snake --speed 9 --no-wide --scale 1 --seed 0").window
	if p := o.Play.Options.(snakegame.Classic); p.Speed != 9 || p.Growth != 8 || p.Wide || o.Settings.Fullscreen || o.Scale != 1 || o.Seed == nil {
		t.Errorf("got %+v, playing %+v", o, p)
	}
	if p := run(t, 0, "play snake --level 29").window.Play.Options.(arcadegame.Campaign); len(p.Levels) != 2 {
		t.Errorf("--level 29 plays %+v", p)
	}
}

func TestABadAppleCountBecomesTenAndSaysSo(t *testing.T) {
	freshHome(t)
	write(t, store.UserHome().SettingsFile(), "apples = 50\n")
	for text, want := range map[string]int{"0": 0, "870": 870, "871": 10, "-1": 10, "lots": 10, "2.5": 10} {
		o := run(t, 0, "play snake --apples "+text).window
		if told := len(o.Problems) == 1; o.Play.Options.(snakegame.Classic).Apples != want || told != (want == 10) {
			t.Errorf("--apples %s: %d apples, %v", text, o.Play.Options.(snakegame.Classic).Apples, o.Problems)
		}
	}
	r := run(t, 0, "simulate snake --seed 1 --apples -1")
	wantIn(t, r.stderr, "using 10")
	wantIn(t, r.stdout, `"outcome":"win","score":1000,`)
}

func TestSimulateRecordAndVerify(t *testing.T) {
	freshHome(t)
	recorded := run(t, 0, "simulate snake --seed 8 --record game").stdout
	wantIn(t, recorded, `{"game":"snake","mode":"classic","outcome":"win","score":1000,"steps":`)
	if got := run(t, 0, "verify game").stdout; got != recorded {
		t.Errorf("verify printed %s, want %s", got, recorded)
	}
	if got := strings.SplitAfter(run(t, 0, "simulate snake --seed 7 --games 2").stdout, "\n"); len(got) != 3 || got[1] != recorded {
		t.Errorf("the second game from seed 7 is not that of seed 8: %q", got)
	}
	if run(t, 0, "replay game").window.Replay == nil {
		t.Error("the window got no replay")
	}
	write(t, "game", strings.Replace(read(t, "game"), `"score":1000`, `"score":2000`, 1))
	wantIn(t, run(t, 1, "verify game").stderr, "game: it claims")
}

func TestLevelsCheckGoesOnAfterAFault(t *testing.T) {
	freshHome(t)
	write(t, "bad.txt", "#>?#")
	write(t, "good.txt", "#>@#")
	r := run(t, 1, "levels check bad.txt good.txt")
	wantIn(t, r.stderr, "bad.txt:1:3: unknown character")
	wantIn(t, r.stdout, "good.txt: ok")
	wantIn(t, run(t, 0, "levels check --json good.txt").stdout, `{"file":"good.txt","name":"good","rows":1,"cols":4,"hash":"`)
}

func TestScores(t *testing.T) {
	freshHome(t)
	wantIn(t, run(t, 0, "scores").stdout, "No scores yet")
	run(t, 0, "simulate snake --seed 1 --record game")
	dir := store.UserHome().ScoresDir()
	write(t, dir+"/a.replay", strings.NewReplacer(`"computer"`, `"human"`, `"Computer"`, `"=Ann"`).Replace(read(t, "game")))
	write(t, dir+"/b.replay", "damaged")
	for flag, want := range map[string]string{
		"":       "Snake Pit classic: 10 apples\n  1  =Ann ",
		"--json": `{"game":"snake","mode":"classic","options":"10 apples","rank":1,"name":"=Ann","score":1000,`,
		"--csv":  "\nsnake,classic,10 apples,1,'=Ann,1000,",
	} {
		r := run(t, 0, "scores "+flag)
		wantIn(t, r.stdout, want)
		wantIn(t, r.stderr, "b.replay: ", "left out")
	}
}

func TestScoresTellTheTwoDailiesOfADateApart(t *testing.T) {
	freshHome(t)
	for i, options := range []match.Options{arcadegame.Daily{Day: 20261225}, arcadegame.PlainDaily{Day: 20261225}} {
		m, err := match.New(match.Solo(options, match.Human))
		if err != nil {
			t.Fatal(err)
		}
		game := m.Game.(*arcade.Game)
		random := rules.NewRand(1, rules.LevelHash{})
		for now := time.Duration(0); m.Standing().Score == 0; now += time.Second {
			if game.Phase() == arcade.Running {
				_ = m.Apply(match.Command(arcade.Turn(rules.Dir(random.Intn(int(rules.DirCount))))), now) // some turns are refused
			}
			if err := m.Apply(match.Tick, now); err != nil {
				t.Fatal(err)
			}
		}
		data, err := replay.Of(m, "Ann", time.Now()).Encode()
		if err != nil {
			t.Fatal(err)
		}
		write(t, fmt.Sprintf("%s/%d.replay", store.UserHome().ScoresDir(), i), string(data))
	}
	rows := strings.Split(strings.TrimSpace(run(t, 0, "scores --json").stdout), "\n")
	if len(rows) != 2 {
		t.Fatalf("the rows are %q", rows)
	}
	wantIn(t, rows[0], `"options":"2026-12-25","rank":1,`, `"rules":3`)
	wantIn(t, rows[1], `"options":"2026-12-25","rank":1,`, `"rules":2`)
}
