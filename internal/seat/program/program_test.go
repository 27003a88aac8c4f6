//go:build unix

package program_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/party"
)

// firstMove is a whole bot: it answers with the first of its moves.
const firstMove = `while read -r l; do case $l in *'"moves":["'*) l=${l#*\"moves\":[\"}; echo "${l%%\"*}";; esac; done`

func bot(script string) match.Entrant { return match.Entrant{Player: match.Program, Command: script} }

func board(rows, cols int) match.Options {
	return dotsgame.Options{Rows: rows, Cols: cols}
}

// play runs a match to its end, checks that its replay verifies without the programs, and returns what went to stderr.
func play(t *testing.T, options match.Options, limit time.Duration, entrants ...match.Entrant) (match.Result, string) {
	t.Helper()
	stderr, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer stderr.Close()
	setup := match.Setup{Options: options, Seed: 3, Permit: &match.Permit{MoveTime: limit, Stderr: stderr}}
	setup.Seat(entrants...)
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	if err := runner.Simulate(t.Context(), m, 400); err != nil {
		t.Fatal(err)
	}
	said, _ := os.ReadFile(stderr.Name())
	data, _ := replay.Of(m, "", time.Now()).Encode()
	stored, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if again, err := stored.Verify(); err != nil || !reflect.DeepEqual(again.Result(), m.Result()) || again.Setup.Permit != nil {
		t.Fatalf("the replay of %+v does not verify: %v", m.Result(), err)
	}
	return m.Result(), string(said)
}

func TestAProgramPlaysEveryModeAndIsToldTheWholeState(t *testing.T) {
	medium := []match.Entrant{{Player: match.Medium}}
	for _, c := range []struct {
		options match.Options
		others  []match.Entrant
		has     string
	}{
		{snakegame.Classic{Speed: 5, Growth: 2, Apples: 10, Rivals: 2, Wide: true}, nil, "map food snakes"},
		{spampedegame.Classic{}, nil, "map food snakes"},
		{arcadegame.MainPack(snakegame.ID).From(10), nil, "map food snakes lives chain mice beetles boss"},
		{arcadegame.MainPack(spampedegame.ID).From(1), nil, "map food snakes lives"},
		{arcadegame.Endless{}, nil, "map food snakes"},
		{arcadegame.Daily{Day: 20260101}, nil, "map food snakes ms_left"},
		{partygame.Usual(), medium, "map food snakes round teams closing"},
		{board(2, 3), medium, "rows cols lines boxes"},
	} {
		t.Run(string(c.options.Kind().Game)+" "+c.options.Kind().Mode.String(), func(t *testing.T) {
			heard := filepath.Join(t.TempDir(), "heard")
			result, said := play(t, c.options, 0, append([]match.Entrant{bot("tee " + heard + " | " + firstMove)}, c.others...)...)
			if said != "" || result.Steps == 0 || result.Seats[0].Forfeited {
				t.Fatalf("%+v: %s", result, said)
			}
			text, _ := os.ReadFile(heard)
			lines := strings.Split(strings.TrimSpace(string(text)), "\n")
			if !strings.HasPrefix(lines[0], `{"type":"start"`) || !strings.HasPrefix(lines[len(lines)-1], `{"type":"end"`) {
				t.Errorf("it heard %.20s first and %.20s last", lines[0], lines[len(lines)-1])
			}
			for _, line := range lines[1 : len(lines)-1] {
				checkTurn(t, line, c.has)
			}
		})
	}
}

func checkTurn(t *testing.T, line, has string) {
	t.Helper()
	for key := range strings.FieldsSeq("you scores moves " + has) {
		if !strings.Contains(line, `"`+key+`":`) || strings.Contains(line, "null") {
			t.Fatalf("a turn lacks %s, or has a null: %s", key, line)
		}
	}
	var turn struct {
		Map    []string
		Food   [][2]int
		Snakes []struct{ Body [][2]int }
	}
	if err := json.Unmarshal([]byte(line), &turn); err != nil {
		t.Fatal(err)
	}
	for _, snake := range turn.Snakes {
		turn.Food = append(turn.Food, snake.Body...)
	}
	for _, at := range turn.Food {
		if turn.Map[at[0]][at[1]] == '#' {
			t.Fatalf("something is in the wall at %v: %s", at, line)
		}
	}
}

func TestDashAndReverseReachTheRules(t *testing.T) {
	always := func(answer string) match.Entrant {
		return bot(`while read -r l; do case $l in *'"turn"'*) printf '%s\r\n' '` + answer + `';; esac; done`)
	}
	walking, _ := play(t, arcadegame.Endless{}, 0, always("up"))
	dashing, _ := play(t, arcadegame.Endless{}, 0, always("UP dash"))
	if dashing.Time >= walking.Time || dashing.Seats[0].Forfeited {
		t.Errorf("the wall was %v away, and %v with a dash", walking.Time, dashing.Time)
	}
	if result, said := play(t, spampedegame.Classic{}, 0, always("reverse")); result.Over() {
		t.Errorf("reversing ended the game: %s", said)
	}
}

func TestAFaultForfeitsAndSaysWhy(t *testing.T) {
	const twoLines = "read -r l; read -r l; "
	for script, why := range map[string]string{
		twoLines + "echo h0,0; sleep 60":                                     "too slow: it slept",
		twoLines + "echo h0,0; read -r l; read -r l":                         "not flushed",
		twoLines + "echo h0,0; read -r l; while :; do :; done":               "too slow: it thought",
		twoLines + "echo h0,0; read -r l; sh -c 'while :; do :; done'; exit": "too slow: it thought",
		"echo broken >&2; exit 3":                                            "broken\nsnakepit: echo forfeits: it ended before it answered (exit status 3)",
		"no-such-program-here":                                               "exit status 127",
		"yes h0,0":                                                           "more than one line",
		twoLines + `yes | tr -d '\n'`:                                        "a line of over",
		twoLines + `printf 'hello\033[2J\n'; sleep 60`:                       `"hello\x1b[2J", which is not one of its moves`,
		twoLines + "echo h0,0; read -r l; echo h0,0; read l":                 `"h0,0", which is not`,
		"exec >&-; sleep 60":                                                 "closed its output",
		"sleep 60 & exit 1":                                                  "exit status 1",
	} {
		result, said := play(t, board(3, 3), 100*time.Millisecond, bot(script), match.Entrant{Player: match.Easy})
		if !strings.Contains(said, why) || strings.Count(said, "forfeits") != 1 {
			t.Errorf("%s: stderr has %q, and not %q", script, said, why)
		}
		if result.Outcome != rules.Lose || result.Seats[0].Fault == match.UnknownFault || result.Seats[1].Outcome != rules.Win {
			t.Errorf("%s: %+v", script, result)
		}
	}
}

func TestALineOutOfTurnIsQuoted(t *testing.T) {
	_, said := play(t, board(1, 1), 0, bot("sleep 0.2; "+firstMove), bot("printf 'hel%s\\n' lo; "+firstMove))
	if !strings.Contains(said, `"hello"`) {
		t.Errorf("stderr has %q", said)
	}
}

func TestTheOthersPlayOnAfterAForfeit(t *testing.T) {
	easy := match.Entrant{Player: match.Easy}
	result, _ := play(t, board(3, 3), 0, easy, bot("exit 1"), easy)
	if result.Steps != 24 || result.Seats[1].Outcome != rules.Lose || (result.Seats[0].Outcome == rules.Lose && result.Seats[2].Outcome == rules.Lose) {
		t.Errorf("Dots: %+v", result)
	}
	options := partygame.Usual()
	if result, _ = play(t, options, 0, bot("exit 1"), easy, easy); result.Steps < 20 || result.Seats[0].Outcome != rules.Lose {
		t.Errorf("Party: %+v", result)
	}
	options.Teams = []int{0, 0, 1}
	if result, _ = play(t, options, 0, easy, easy, bot("exit 1")); result.Seats[0].Outcome != rules.Win || result.Seats[1].Outcome != rules.Win {
		t.Errorf("teams: %+v", result)
	}
}

func TestAProgramThatForfeitsAPitFeedsAtMostOneKill(t *testing.T) {
	easy := match.Entrant{Player: match.Easy}
	setup := match.Setup{Options: partygame.Pit(3, 2)}
	setup.Seat(bot("exit 1"), easy, easy)
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	deaths := 0
	m.Listen(func(match.Command) {
		for _, e := range m.Game.(*party.Game).Events() {
			if e.IsDeath() && e.Seat == 0 {
				deaths++
			}
		}
	})
	if err := runner.Simulate(t.Context(), m, runner.MaxSteps); err != nil || deaths != 1 || m.Result().Rounds != 2 {
		t.Errorf("it died %d times in %+v (%v)", deaths, m.Result(), err)
	}
}

func TestChildrenEndWithTheGame(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads /proc")
	}
	ids := filepath.Join(t.TempDir(), "ids")
	play(t, board(1, 1), 0, bot(fmt.Sprintf("sleep 60 & echo $! >%[1]s; setsid sleep 60 & echo $! >>%[1]s; trap '' TERM; %s; sleep 60", ids, firstMove)), match.Entrant{Player: match.Easy})
	text, _ := os.ReadFile(ids)
	if len(strings.Fields(string(text))) != 2 {
		t.Fatalf("the children are %q", text)
	}
	for id := range strings.FieldsSeq(string(text)) {
		for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(time.Millisecond) {
			if command, _ := os.ReadFile("/proc/" + id + "/cmdline"); len(command) == 0 {
				break
			} else if time.Now().After(deadline) {
				t.Fatalf("%q is still running", command)
			}
		}
	}
}

func TestAFileCannotStartAProgram(t *testing.T) {
	trace := filepath.Join(t.TempDir(), "ran")
	stored, err := replay.Decode(fmt.Appendf(nil, `{"format":"snakepit-replay","version":2,"rules":1,"game":"dots","mode":"classic",
		"rows":1,"cols":1,"players":["exec:touch %s","easy"],"commands":""}`, trace))
	if err != nil {
		t.Fatal(err)
	}
	m, _ := stored.Rerun()
	if err := runner.Simulate(t.Context(), m, 10); err != nil || !m.HasForfeited(0) {
		t.Errorf("playing on gave %v, %+v", err, m.Result())
	}
	if _, err := os.Stat(trace); err == nil {
		t.Error("the replay's command ran")
	}
	if new(match.Player).UnmarshalText([]byte("program")) == nil {
		t.Error("a setting can name a program")
	}
}

func TestTheEndTellsTheResult(t *testing.T) {
	for want, options := range map[string]match.Options{"lose": arcadegame.Endless{}, "unfinished": arcadegame.Endless{Wrap: true}} {
		_, said := play(t, options, 0, bot(`while read -r l; do case $l in *'"turn"'*) echo up;; *'"result"'*) echo "$l" >&2;; esac; done`))
		if strings.Count(said, "\n") != 1 || !strings.Contains(said, `"result":"`+want+`"`) {
			t.Errorf("want %s, and it heard %.120q", want, said)
		}
	}
}

func TestAProgramThatNeverScoresIsStoppedAndKeepsItsSeat(t *testing.T) {
	setup := match.Setup{Options: spampedegame.Classic{}, Permit: &match.Permit{Stderr: io.Discard}}
	setup.Seat(bot(`while read -r l; do case $l in *'"turn"'*) echo reverse;; esac; done`))
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	err = runner.Simulate(t.Context(), m, 10_000)
	if result := m.Result(); err != nil || result.Over() || result.Steps < 2000 || result.Steps > 5000 {
		t.Errorf("%+v (%v)", result, err)
	}
}

func TestALaunchLearnsHowItsProgramDid(t *testing.T) {
	var stderr bytes.Buffer
	launch := &match.Launch{Stderr: &stderr, Command: `read -r l; read -r l; echo h0,0; read -r l; echo oh >&2; while :; do :; done`}
	setup := match.Setup{Options: board(3, 3), Permit: &match.Permit{MoveTime: 50 * time.Millisecond, Launches: []*match.Launch{launch}}}
	setup.Seat(bot("ann"), match.Entrant{Player: match.Easy})
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	if err := runner.Simulate(t.Context(), m, 10); err != nil || m.Result().Seats[0].Fault != match.Slow {
		t.Fatalf("%+v (%v)", m.Result(), err)
	}
	if stderr.String() != "oh\n" || launch.Answers != 1 || launch.Longest <= 50*time.Millisecond || !bytes.Contains(launch.Turn, []byte(`"h0,0"`)) {
		t.Errorf("%+v, and %q on stderr", launch, &stderr)
	}
}
