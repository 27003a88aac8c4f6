//go:build linux

// Package netrig keeps tests and benchmarks off the machine's network, and
// gives them one of their own. It needs unshare and ip.
package netrig

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
)

// outsideVariable names the network namespace that Isolate left.
const outsideVariable = "SNAKEPIT_RIG_OUTSIDE"

// setUp runs in the new namespaces, before the program. It hides the machine's X sockets: an X server
// here would think that their displays were free, and replace the files of a desktop that is in use.
const setUp = `PATH=$PATH:/usr/sbin ip link set lo up
mkdir -p -m 1777 /tmp/.X11-unix
mount -t tmpfs displays /tmp/.X11-unix
exec "$@"`

// Isolate starts this program again, with the same process id, in a network
// namespace that has only loopback. Call it first in main or TestMain. It
// returns nil once the program is there, or else why it cannot go.
func Isolate() error {
	if Isolated() {
		return nil
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	outside, err := namespace()
	if err != nil {
		return err
	}
	args := []string{"--net", "--mount", "sh", "-ec", setUp, "sh"}
	if os.Geteuid() != 0 {
		args = append([]string{"--map-current-user", "--keep-caps"}, args...)
	}
	// There is no way back from Exec, so try it first.
	trial := exec.Command("unshare", append(args, "true")...)
	if out, err := trial.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot make a network namespace: %w: %s", err, strings.TrimSpace(string(out)))
	}
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, outsideVariable+"=") })
	return syscall.Exec(trial.Path, slices.Concat([]string{"unshare"}, args, []string{self}, os.Args[1:]), append(env, outsideVariable+"="+outside))
}

// Isolated reports whether Isolate has taken this program off the machine's network.
func Isolated() bool {
	outside := os.Getenv(outsideVariable)
	here, err := namespace()
	return err == nil && outside != "" && here != outside
}

func namespace() (string, error) { return os.Readlink("/proc/thread-self/ns/net") }
