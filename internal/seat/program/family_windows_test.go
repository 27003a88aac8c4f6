package program

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestEndingAFamilyEndsItsChildren(t *testing.T) {
	// The inner cmd holds the output open for as long as it waits for input.
	cmd := shell(`cmd /D /C "echo ready& pause"`)
	input, feed, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	defer feed.Close()
	cmd.Stdin = input
	output, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	f, err := startFamily(cmd)
	if err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(output).ReadString('\n'); line != "ready\r\n" {
		t.Fatalf("it said %q (%v)", line, err)
	}
	f.kill()
	closed := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, output)
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(30 * time.Second):
		t.Fatal("a child outlived its family")
	}
}

// Wine's cmd accepts a network folder, so this looks at how a command would be started.
func TestCmdIsKeptOutOfANetworkFolder(t *testing.T) {
	share := os.Getenv("TEST_SHARE")
	if share == "" {
		t.Skip(`TEST_SHARE names no folder such as \\server\share`)
	}
	where, err := exec.LookPath("where")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(share)
	for command, want := range map[string]struct{ program, dir string }{
		`where mybot.py`:            {"where.exe", ""},
		`"` + where + `" "my bot"`:  {"where.exe", ""},
		`where mybot.py 2>log`:      {"cmd.exe", ""},
		`echo up`:                   {"cmd.exe", ""},
		`cd /d "C:\bot" && run.cmd`: {"cmd.exe", os.TempDir()},
	} {
		cmd := shell(command)
		if !strings.EqualFold(filepath.Base(cmd.Path), want.program) || cmd.Dir != want.dir {
			t.Errorf("%s is run by %s in %q, want %v", command, cmd.Path, cmd.Dir, want)
		}
	}
}
