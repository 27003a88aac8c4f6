//go:build linux

package netrig

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	if err := Isolate(); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	m.Run()
}

func newLab(t *testing.T, guests int, link Link) *Lab {
	t.Helper()
	if !Isolated() {
		t.Skip("cannot make a network namespace")
	}
	if link != (Link{}) && syscall.Access("/dev/net/tun", syscall.O_RDWR) != nil {
		t.Skip("cannot make a tap device")
	}
	t.Parallel()
	lab, err := NewLab(guests, link)
	if err != nil {
		t.Fatal(err)
	}
	return lab
}

func TestACleanLabLosesNothingAndCountsItsBytes(t *testing.T) {
	lab := newLab(t, 3, Link{})
	defer lab.Close()
	trips, err := lab.Echo(50, time.Millisecond)
	if err != nil || len(trips) != 150 {
		t.Errorf("%d of 150 came back (%v)", len(trips), err)
	}
	const least = 2 * 50 * 50 // each is 50 bytes with its headers
	if bytes, err := lab.Guests[2].Traffic(); err != nil || bytes < least || bytes > 3*least {
		t.Errorf("a guest counts %d bytes, want a little over %d (%v)", bytes, least, err)
	}
}

func TestABadLinkDelaysAndLosesBothWays(t *testing.T) {
	link := BadWiFi()
	lab := newLab(t, 10, link)
	defer lab.Close()
	trips, err := lab.Echo(300, 5*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	// About 119 are lost, give or take 11. A guest whose ARP is lost may lose more.
	if lost := 3000 - len(trips); lost < 65 || lost > 1000 {
		t.Fatalf("%d of 3000 were lost", lost)
	}
	if quickest := slices.Min(trips); quickest < 2*(link.Delay-link.Jitter) {
		t.Errorf("one came back in %v", quickest)
	}
}

func TestClosingALabEndsItsProcesses(t *testing.T) {
	lab := newLab(t, 1, Link{})
	cmd := exec.Command("sleep", "30")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	if err := lab.Guests[0].Do(cmd.Start); err != nil {
		t.Fatal(err)
	}
	lab.Close()
	if cmd.Wait() == nil {
		t.Error("the process slept on")
	}
}
