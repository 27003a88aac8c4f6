package cli_test

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/cli"
)

// asProgram, in the environment, holds a command line for TestAsAProgramOfItsOwn.
const asProgram = "SNAKEPIT_TEST_COMMAND"

// It is how the tests below get a process that they can suspend and hang up on.
func TestAsAProgramOfItsOwn(t *testing.T) {
	line := os.Getenv(asProgram)
	if line == "" {
		t.Skip("other tests start this one")
	}
	os.Exit(cli.Main(strings.Fields(line), cli.World{Stdout: os.Stdout, Stderr: os.Stderr}))
}

// heldBot waits over its second turn until there is a file named go.
const heldBot = `#!/bin/sh
while read -r line; do
	case $line in *'"type":"turn"'*)
		if [ "$warm" ]; then touch thinking; until [ -e go ]; do sleep 0.01; done; fi
		warm=1 move=${line#*'"moves":["'}; echo "${move%%'"'*}" ;;
	esac
done
`

// disturbed runs a tournament under nohup, and calls disturb in the middle of a bot's turn.
func disturbed(t *testing.T, disturb func(*os.Process)) {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	freshHome(t)
	writeExecutable(t, "held", heldBot)
	cmd := exec.CommandContext(t.Context(), "nohup", self, "-test.run=^TestAsAProgramOfItsOwn$")
	cmd.Env = append(os.Environ(), asProgram+"=tournament dots --rows 2 --cols 2 --players exec:./held,easy --games 1 --move-time 1s --json")
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	check(t, cmd.Start())
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if _, err := os.Stat("thinking"); err == nil {
			break
		}
	}
	disturb(cmd.Process)
	write(t, "go", "")
	if err := cmd.Wait(); err != nil || strings.Count(output.String(), `"forfeits":0,`) != 2 {
		t.Errorf("%v: %s", err, &output)
	}
}

func TestASuspendedTournamentCostsNoBotItsGame(t *testing.T) {
	disturbed(t, func(p *os.Process) {
		check(t, p.Signal(syscall.SIGSTOP))
		write(t, "go", "")
		time.Sleep(1500 * time.Millisecond)
		check(t, p.Signal(syscall.SIGCONT))
	})
}

func TestUnderNohupATournamentOutlivesItsTerminal(t *testing.T) {
	disturbed(t, func(p *os.Process) {
		check(t, p.Signal(syscall.SIGHUP))
		time.Sleep(100 * time.Millisecond)
	})
}

func TestATranscriptKeepsBothSidesAndReplacesOnlyItsLike(t *testing.T) {
	freshHome(t)
	writeExecutable(t, "good", firstMoveBot)
	writeExecutable(t, "bad", "#!/bin/sh\nread -r l; read -r l; echo nonsense")
	const line = "simulate dots --rows 1 --cols 1 --players exec:./good,exec:./bad --transcript "
	run(t, 0, line+"said.txt")
	wantIn(t, run(t, 0, line+"said.txt").stdout, `"forfeited":true,"fault":"wrong-answer"`)
	said := read(t, "said.txt")
	wantIn(t, said, "\n1# good has seat 0", `1> {"type":"turn"`, "\n1< h0,0\n", "\n2< nonsense\n", "\n2# bad forfeits: ", `1> {"type":"end"`)
	if strings.Count(said, "nonsense\n") != 1 {
		t.Errorf("the first run is still there:\n%s", said)
	}
	wantIn(t, run(t, 2, line+"good").stderr, "good: it is not a transcript")
	if read(t, "good") != firstMoveBot {
		t.Error("the bot was overwritten")
	}
}
