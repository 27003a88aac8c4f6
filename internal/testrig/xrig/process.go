//go:build linux

package xrig

import (
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"
)

// Process is a program that the rig started.
type Process struct {
	cmd    *exec.Cmd
	stderr transcript
	exited chan struct{}
	result error // set before exited closes
}

// Start starts a command, and keeps what it writes to stderr.
func Start(cmd *exec.Cmd) (*Process, error) {
	p := &Process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stderr = &p.stderr
	cmd.WaitDelay = time.Second // a child of the program may hold stderr open
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.result = cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Stderr is what the process has written there so far.
func (p *Process) Stderr() string { return p.stderr.String() }

// Wait returns nil once the process exits with status 0. If it has not exited
// within Patience, it is killed.
func (p *Process) Wait() error {
	select {
	case <-p.exited:
		return p.result
	case <-time.After(Patience):
		_ = p.cmd.Process.Kill() // fails only if it has just exited
		<-p.exited
		return fmt.Errorf("%s did not exit in %v", p.cmd.Path, Patience)
	}
}

// Stop sends SIGTERM and waits. It may be called again.
func (p *Process) Stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // fails only if it has exited
	return p.Wait()
}

// transcript is text that can be read while it is being written.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}
