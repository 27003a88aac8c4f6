//go:build linux

package windowtest

import (
	"encoding/json"
	"errors"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/testrig/xrig"
	"snakepit/rules"
)

func TestWithNoDisplayItFailsInOneSentence(t *testing.T) {
	begin(t)
	process, err := xrig.Start(newHome(t).Command(binary, "play", "snake"))
	must(t, err)
	err = process.Wait()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		t.Errorf("it ended with %v, want exit status 1", err)
	}
	if said := process.Stderr(); !strings.Contains(said, "no display") || strings.Count(said, "\n") != 1 {
		t.Errorf("it said %q, want one line about the display", said)
	}
}

func TestSIGTERMWritesTheRecording(t *testing.T) {
	g := newGame(t)
	g.launch("--scale=1")
	g.see(func(p picture) error {
		if p.readCell(startRow, 2) != "." {
			return errors.New("the snake has not moved")
		}
		return nil
	})
	g.quit()

	var result rules.Standing
	must(t, json.Unmarshal([]byte(g.output("verify", g.record)), &result))
	if result.Outcome != rules.Unfinished || result.Steps == 0 {
		t.Errorf("the recording holds %+v, want an unfinished game of some steps", result)
	}
}

func TestUnderNohupABoardOutlivesItsTerminal(t *testing.T) {
	g := newGame(t)
	nohup, err := exec.LookPath("nohup")
	must(t, err)
	cmd := g.command("board")
	cmd.Path, cmd.Args = nohup, append([]string{nohup}, cmd.Args...)
	g.process, err = xrig.Start(cmd)
	must(t, err)
	t.Cleanup(func() { _ = g.process.Stop() })
	g.awaitWindow()
	must(t, syscall.Kill(g.process.PID(), syscall.SIGHUP))
	time.Sleep(time.Second)
	if _, err := g.window.Bounds(); err != nil {
		t.Fatalf("its window has gone: %v", err)
	}
	g.quit()
}
