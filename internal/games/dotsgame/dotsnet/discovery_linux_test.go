package dotsnet

import (
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/network"
)

const insideNamespace = "SNAKEPIT_TEST_IN_NAMESPACE"

// isolated reports whether the test is in a network namespace of its own.
// If not, it runs the test again in one, so that no packet reaches a real network.
func isolated(t *testing.T) bool {
	t.Helper()
	addresses, err := net.InterfaceAddrs()
	if os.Getenv(insideNamespace) != "" && err == nil && len(addresses) == 0 {
		for _, command := range []string{
			"link set lo up", "link add near type veth peer name far",
			"addr add 192.0.2.1/24 dev near", "link set near up", "link set far up", "route add default dev near",
		} {
			if out, err := exec.Command("ip", strings.Fields(command)...).CombinedOutput(); err != nil {
				t.Skipf("ip %s: %v: %s", command, err, out)
			}
		}
		return true
	}
	if os.Getenv(insideNamespace) != "" {
		t.Fatal("the namespace is not a new one")
	}
	cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), insideNamespace+"=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWNET | syscall.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	out, err := cmd.CombinedOutput()
	var failed *exec.ExitError
	if errors.As(err, &failed) {
		t.Fatalf("%v:\n%s", err, out)
	}
	if err != nil || strings.Contains(string(out), "--- SKIP") {
		t.Skipf("cannot make a network namespace: %v\n%s", err, out)
	}
	return false
}

func TestAGameIsFoundWhileItsSeatIsOpen(t *testing.T) {
	if !isolated(t) {
		return
	}
	host := invite(t, usualTiming, Invitation{Name: "Żaneta & =\\", Board: board, AcceptFirst: true})
	want := Found{Name: "Żaneta & =\\", Address: "192.0.2.1:7437", Board: board}
	if !slices.Equal(host.Addresses(), []string{want.Address}) {
		t.Errorf("the addresses are %v", host.Addresses())
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	joined := false
	Browse(ctx, func(list []Found, err error) {
		must(t, err)
		switch {
		case slices.Equal(list, []Found{want}):
			startGuest(t, calm, list[0].Address).expectMoves()
			joined = true
		case joined && len(list) == 0:
			cancel()
		}
	})
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		t.Fatalf("the game did not come and go; joined: %v", joined)
	}
	// The last query's sockets may take a moment to close.
	for deadline := time.Now().Add(patience); udpSockets(t) > 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("a UDP socket stays open")
		}
	}
}

func TestEachHostIsListedAtTheAddressThatItListensOn(t *testing.T) {
	if !isolated(t) {
		return
	}
	must(t, exec.Command("ip", "addr", "add", "198.51.100.1/24", "dev", "near").Run())
	want := []Found{{"First", "192.0.2.1:7001", board}, {strings.Repeat("語", 16), "198.51.100.1:7002", board}}
	for _, game := range want {
		invite(t, usualTiming, Invitation{Address: game.Address, Name: game.Name, Board: board})
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var listed []Found
	Browse(ctx, func(list []Found, err error) {
		must(t, err)
		if listed = list; slices.Equal(list, want) {
			cancel()
		}
	})
	if !slices.Equal(listed, want) {
		t.Errorf("listed %v, want %v", listed, want)
	}
}

func TestAGameIsFoundWhenTheNetworkComesLate(t *testing.T) {
	if !isolated(t) {
		return
	}
	must(t, exec.Command("ip", "link", "set", "near", "down").Run())
	host := invite(t, usualTiming, Invitation{Name: "Ann", Board: board})
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	defer cancel()
	want := []Found{{"Ann", "192.0.2.1:7437", board}}
	var listed []Found
	Browse(ctx, func(list []Found, err error) {
		if errors.Is(err, network.ErrNoNetwork) {
			must(t, exec.Command("ip", "link", "set", "near", "up").Run())
		} else if listed = list; slices.Equal(list, want) {
			cancel()
		}
	})
	if !slices.Equal(listed, want) {
		t.Fatalf("listed %v, want %v", listed, want)
	}
	if host.expect(Readdressed); host.address() != want[0].Address {
		t.Errorf("the host shows %v", host.Addresses())
	}
}

func TestALoopbackHostOpensNoUDPSocket(t *testing.T) {
	if !isolated(t) {
		return
	}
	host := startHost(t, calm, false)
	startGuest(t, calm, host.address())
	host.expect(Knocked)
	if n := udpSockets(t); n > 0 {
		t.Fatalf("%d UDP sockets are open", n)
	}
}

func udpSockets(t *testing.T) int {
	t.Helper()
	ipv4, err := os.ReadFile("/proc/self/net/udp")
	must(t, err)
	ipv6, _ := os.ReadFile("/proc/self/net/udp6") // absent where IPv6 is off
	return strings.Count(string(ipv4)+string(ipv6), ": ")
}
