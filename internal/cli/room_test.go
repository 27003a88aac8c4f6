package cli_test

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"snakepit/internal/cli"
	"snakepit/internal/match"
)

func TestRoomFlagsReachTheWindow(t *testing.T) {
	freshHome(t)
	host := run(t, 0, "room host --listen 127.0.0.1:0 --code 0042 --cup hard --rounds 5 --round-time 30s --knockout --start-at 4 --replays runs --name Kim --play").window.HostRoom
	if host.Address != "127.0.0.1:0" || host.Code != "0042" || host.StartAt != 4 || host.Replays != "runs" || host.Name != "Kim" || !host.Plays {
		t.Errorf("got %+v", host)
	}
	if plan := host.Plan; plan.Check() != nil || plan.Rounds != 5 || plan.RoundTime != 30*time.Second || !plan.Knockout {
		t.Errorf("got %+v", plan)
	}
	if len(run(t, 0, "room host --pack originals").window.HostRoom.Code) != 4 || run(t, 0, "room host --no-code").window.HostRoom.Code != "" {
		t.Error("a room has a code unless it is turned off")
	}
	write(t, "machine.toml", "room = '127.0.0.1:9'")
	call := run(t, 0, "room join --code 0042 --name Ada --players exec:bot").window.JoinRoom
	if call.Address != "127.0.0.1:9" || call.Code != "0042" || call.Name != "Ada" || call.Player.Player != match.Program || call.Permit == nil {
		t.Errorf("got %+v", call)
	}
}

func TestRoomMistakes(t *testing.T) {
	freshHome(t)
	for line, want := range map[string]string{
		"host --code 12":                                "four digits",
		"host --code 1234 --no-code":                    "--no-code",
		"host --event race":                             "cup",
		"host --cup soft":                               "middling",
		"host --cup hard --pack originals":              "--pack",
		"host --event pit --slow-assist Ada":            "is for a Cup",
		"host --slow-assist " + strings.Repeat("x", 99): "at most",
		"host --rounds 0":                               "1 to 20 rounds",
		"host --round-time 1h":                          "a round lasts",
		"host --start-at 41":                            "--start-at",
		"host --json":                                   "--no-window",
		"host --listen 127.0.0.1:0 --play --no-window":  "needs a window",
		"join":                                             "address",
		"join 127.0.0.1 --code abcd":                       "four digits",
		"join 127.0.0.1 --players expert":                  "not expert",
		"join 127.0.0.1 --players easy,hard":               "one seat",
		"join 127.0.0.1 --players easy --watch":            "--watch",
		"join 127.0.0.1 --players human --no-window":       "needs a window",
		"join 127.0.0.1 --name " + strings.Repeat("x", 99): "at most",
	} {
		wantIn(t, run(t, 2, "room "+line).stderr, want)
	}
	wantIn(t, run(t, 1, "room host --resume").stderr, "no evening")
}

func TestRoomsObeyTheMachinesFile(t *testing.T) {
	freshHome(t)
	write(t, "machine.toml", "network = false\nlocked = ['network']")
	for _, window := range []string{"", " --no-window"} {
		wantIn(t, run(t, 1, "room host --listen 127.0.0.1:0"+window).stderr, "network play is turned off")
		wantIn(t, run(t, 1, "room join 127.0.0.1:0"+window).stderr, "network play is turned off")
	}
	write(t, "machine.toml", "games = ['dots']\nlocked = ['games']")
	wantIn(t, run(t, 1, "room host --listen 127.0.0.1:0 --no-window").stderr, "turned off")
	write(t, "machine.toml", "games = ['spampede']\nlocked = ['games']")
	for _, boards := range []string{"--cup easy", "--pack originals"} {
		for _, board := range run(t, 0, "room host "+boards).window.HostRoom.Plan.Playlist {
			if board.Kind().Game != "spampede" {
				t.Errorf("%s has a board of %s", boards, board.Kind().Game)
			}
		}
	}
	if games := run(t, 0, "room join 127.0.0.1").window.JoinRoom.Games; len(games) != 1 {
		t.Errorf("the guest may play %v", games)
	}
}

// runningHost is a host with no window, on loopback.
type runningHost struct {
	address string
	said    *bufio.Scanner
	enter   io.Writer
	stdout  strings.Builder
	status  chan int
}

func startHost(t *testing.T, flags string) *runningHost {
	stderr, toStderr := io.Pipe()
	stdin, toStdin := io.Pipe()
	t.Cleanup(func() { _ = toStdin.Close() })
	h := &runningHost{said: bufio.NewScanner(stderr), enter: toStdin, status: make(chan int, 1)}
	go func() {
		args := strings.Fields("room host --no-window --listen 127.0.0.1:0 " + flags)
		h.status <- cli.Main(args, cli.World{Stdin: stdin, Stdout: &h.stdout, Stderr: toStderr, MachineFile: "machine.toml"})
		_ = toStderr.Close()
	}()
	h.address = h.waitFor(t, "open at ")
	return h
}

// waitFor reads stderr up to a line with some words, and returns the rest of that line.
func (h *runningHost) waitFor(t *testing.T, words string) string {
	t.Helper()
	for h.said.Scan() {
		if _, rest, found := strings.Cut(h.said.Text(), words); found {
			return rest
		}
	}
	t.Fatalf("the host never said %q", words)
	return ""
}

func (h *runningHost) finish() (status int) {
	for h.said.Scan() {
	}
	return <-h.status
}

func TestACupWithNoWindows(t *testing.T) {
	freshHome(t)
	// The first step scores, however busy the machine is.
	write(t, "quick/1.txt", "name: Quick\ngame: snake\ninterval: 200\nfood: 0\n\n########\n#......#\n#.>@@..#\n#......#\n########\n")
	host := startHost(t, "--code 1234 --rounds 1 --round-time 2s --pack quick --replays runs --json --slow-assist Bo,=1+1")
	wantIn(t, run(t, 1, "room join --no-window --code 4321 "+host.address).stderr, "not the room's code")
	var guests sync.WaitGroup
	var printed [3]strings.Builder
	for i, flags := range []string{"--name =1+1 --players easy --csv", "--watch --json", "--watch"} {
		guests.Go(func() {
			args := strings.Fields("room join --no-window --code 1234 " + host.address + " " + flags)
			if status := cli.Main(args, cli.World{Stdout: &printed[i], Stderr: io.Discard, MachineFile: "machine.toml"}); status != 0 {
				t.Errorf("%s: exit %d", flags, status)
			}
		})
	}
	host.waitFor(t, "=1+1 (Slow assist) is here")
	_, _ = io.WriteString(host.enter, "\n")
	status := host.finish()
	guests.Wait()
	want := `{"rank":1,"name":"=1+1","points":6,"evening":6,"slow_assist":true}` + "\n"
	if status != 0 || host.stdout.String() != want || printed[1].String() != want {
		t.Errorf("exit %d; the host printed %q, and a guest %q", status, host.stdout.String(), printed[1].String())
	}
	wantIn(t, printed[0].String(), "rank,name,points,evening,slow_assist\n1,'=1+1,6,6,true\n")
	wantIn(t, printed[2].String(), "Rank", "  =1+1 (Slow assist)\n")
	runs, _ := filepath.Glob("runs/*.replay")
	if len(runs) != 1 {
		t.Fatalf("the runs are %q", runs)
	}
	run(t, 0, "verify "+runs[0])

	resumed := run(t, 0, "room host --resume").window.HostRoom
	if resumed.Code != "1234" || resumed.Evening.State.Players[0].Evening != 6 || run(t, 0, "room host --resume --code 9999").window.HostRoom.Code != "9999" {
		t.Errorf("got %+v", resumed)
	}
}

func TestAnInterruptedHostPrintsTheStandingsSoFar(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot interrupt itself")
	}
	freshHome(t)
	host := startHost(t, "--no-code --csv")
	guestEnded := make(chan int)
	go func() {
		guestEnded <- cli.Main([]string{"room", "join", "--no-window", "--name", "Ada", host.address}, cli.World{Stdout: io.Discard, Stderr: io.Discard})
	}()
	host.waitFor(t, "Ada is here")
	self, _ := os.FindProcess(os.Getpid())
	if err := self.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if status, guest := host.finish(), <-guestEnded; status != 1 || guest != 1 {
		t.Errorf("the host exits %d, and its guest %d", status, guest)
	}
	wantIn(t, host.stdout.String(), "1,Ada,0,0,false\n")
}
