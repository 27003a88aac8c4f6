//go:build linux

package netrig

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// device is each machine's end of its link.
const device = "eth0"

// Machine is a network namespace, and the thread that keeps it.
type Machine struct {
	Address string

	thread int
	work   chan func()
	taps   []*os.File
}

func newMachine(address string) (*Machine, error) {
	m := &Machine{Address: address, work: make(chan func())}
	go m.serve()
	err := m.Do(func() error {
		m.thread = unix.Gettid()
		return unix.Unshare(unix.CLONE_NEWNET)
	})
	if err != nil {
		m.close()
		return nil, err
	}
	return m, nil
}

// serve does the machine's work on one thread. It never unlocks that thread, so Go ends it, and the namespace, when serve returns.
func (m *Machine) serve() {
	runtime.LockOSThread()
	if unix.Gettid() == os.Getpid() {
		// Go never ends the main thread. Hold it until another goroutine is serving on another thread.
		go m.serve()
		_ = m.Do(func() error { return nil })
		runtime.UnlockOSThread()
		return
	}
	for do := range m.work {
		do()
	}
}

// Do calls a function on the machine. The sockets that it opens and the processes
// that it starts belong to the machine. Those of any other goroutine do not.
func (m *Machine) Do(do func() error) error {
	result := make(chan error)
	m.work <- func() { result <- do() }
	return <-result
}

func (m *Machine) ip(commands ...string) error {
	cmd := exec.Command("sh", "-c", "PATH=$PATH:/usr/sbin exec ip -batch -")
	cmd.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	return m.Do(func() error {
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("ip %q: %w: %s", commands, err, out)
		}
		return nil
	})
}

// Traffic is the bytes that the machine has sent and received, with all their headers.
func (m *Machine) Traffic() (int, error) {
	table, err := os.ReadFile(fmt.Sprintf("/proc/self/task/%d/net/dev", m.thread))
	if err != nil {
		return 0, err
	}
	_, row, _ := strings.Cut(string(table), device+":")
	const receivedColumn, sentColumn = 0, 8
	columns := strings.Fields(row)
	if len(columns) <= sentColumn {
		return 0, fmt.Errorf("%s has no %s", m.Address, device)
	}
	received, err := strconv.Atoi(columns[receivedColumn])
	if err != nil {
		return 0, err
	}
	sent, err := strconv.Atoi(columns[sentColumn])
	return received + sent, err
}

func (m *Machine) close() {
	for _, tap := range m.taps {
		tap.Close()
	}
	close(m.work)
}
