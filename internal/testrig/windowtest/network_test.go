//go:build linux

package windowtest

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
	"snakepit/rules"
)

func TestTheProgramCannotReachTheMachinesNetwork(t *testing.T) {
	begin(t)
	home := newHome(t)
	if !netrig.Isolated() {
		out, _ := home.Command(binary, "play", "dots", "--listen", "127.0.0.1:0").CombinedOutput()
		if !strings.Contains(string(out), "network play is turned off") {
			t.Errorf("with no namespace, hosting was not refused: %s", out)
		}
		return
	}
	addresses, err := home.Command("sh", "-c", "PATH=$PATH:/usr/sbin ip -oneline address").Output()
	must(t, err)
	for line := range strings.Lines(string(addresses)) {
		if strings.Fields(line)[1] != "lo" {
			t.Errorf("the program has the address %s", line)
		}
	}

	// The same test, on a machine that cannot make a namespace.
	tools := t.TempDir()
	must(t, os.WriteFile(filepath.Join(tools, "unshare"), []byte("#!/bin/sh\nexit 1\n"), 0o755))
	again := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$", "-binary", binary)
	again.Env = []string{"PATH=" + tools + ":" + os.Getenv("PATH"), "LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH")}
	out, err := again.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "network play is off") || !strings.Contains(string(out), "--- PASS") {
		t.Errorf("with no namespace: %v\n%s", err, out)
	}
}

func TestTwoProcessesFinishAGameThroughACut(t *testing.T) {
	if !netrig.Isolated() {
		t.Skip("network play is off")
	}
	host := newGame(t)
	guest := *host // on the same desktop, with a home and a recording of its own
	guest.home = newHome(t)
	guest.record = host.record + ".guest"

	spare := listenOnLoopback(t)
	address := spare.Addr().String()
	must(t, spare.Close())
	host.start("dots", "--rows", "3", "--cols", "3", "--listen", address, "--players", "medium")
	host.await(func() error { return expectRefusal(address, "garbage", "not in Snake Pit's protocol") })

	proxy := listenOnLoopback(t)
	guest.start("dots", "--join", proxy.Addr().String(), "--players", "easy")

	// The guest's third move is swallowed, so it is in flight when the line is cut.
	fromGuest, toHost := relay(t, proxy, address)
	lines := bufio.NewReader(fromGuest)
	for moves := 0; ; {
		line, err := lines.ReadString('\n')
		must(t, err)
		if strings.Contains(line, `"type":"draw"`) {
			if moves++; moves == 3 {
				break
			}
		}
		_, err = io.WriteString(toHost, line)
		must(t, err)
	}
	must(t, expectRefusal(address, `{"v":1,"type":"hello","token":"0123456789abcdef"}`, "already has two players"))
	must(t, expectRefusal(address, "\x00\xff{", "not in Snake Pit's protocol"))
	must(t, errors.Join(fromGuest.Close(), toHost.Close()))

	fromGuest, toHost = relay(t, proxy, address)
	must(t, fromGuest.SetDeadline(time.Time{}))
	go func() { _, _ = io.Copy(toHost, fromGuest) }()

	ours, theirs := host.verifiedDots(), guest.verifiedDots()
	var result, other rules.Standing
	must(t, errors.Join(json.Unmarshal([]byte(ours), &result), json.Unmarshal([]byte(theirs), &other)))
	if result != other || result.Steps != 24 {
		t.Errorf("want the same 24 moves; the host has %s and the guest %s", ours, theirs)
	}
	guest.quit()
	host.quit()
}

// verifiedDots waits for the game to end, and returns what verify says of it.
func (g *game) verifiedDots() string {
	g.t.Helper()
	g.await(func() error {
		_, err := os.Stat(g.record)
		return err
	})
	return g.output("verify", g.record)
}

func listenOnLoopback(t *testing.T) *net.TCPListener {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// relay takes the guest's next call, and passes on what the host says.
// The other direction is left to the caller.
func relay(t *testing.T, proxy *net.TCPListener, address string) (guest, host net.Conn) {
	t.Helper()
	must(t, proxy.SetDeadline(time.Now().Add(xrig.Patience)))
	guest, err := proxy.Accept()
	must(t, err)
	t.Cleanup(func() { _ = guest.Close() })
	must(t, guest.SetDeadline(time.Now().Add(xrig.Patience)))
	host, err = net.Dial("tcp", address)
	must(t, err)
	t.Cleanup(func() { _ = host.Close() })
	go func() { _, _ = io.Copy(guest, host) }()
	return guest, host
}

// expectRefusal calls the host, says one line, and looks for a phrase in the answer.
func expectRefusal(address, line, phrase string) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	_ = conn.SetDeadline(time.Now().Add(xrig.Patience))
	if _, err := io.WriteString(conn, line+"\n"); err != nil {
		return err
	}
	if answer, _ := io.ReadAll(conn); !strings.Contains(string(answer), phrase) {
		return errors.New("the host answered: " + string(answer))
	}
	return nil
}
