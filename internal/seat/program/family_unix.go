//go:build unix

package program

import (
	"bytes"
	"crypto/rand"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func shell(command string) *exec.Cmd { return exec.Command("/bin/sh", "-c", command) }

// markVariable is inherited by all that a program starts, and so finds those that leave its process group.
const markVariable = "SNAKEPIT_BOT"

// watch is the watcher's script, whose $0 is the mark. It waits for its input to close, which happens even
// if the game is killed outright. Then it kills each process that /proc shows with the mark, and its own group.
const watch = `read -r _
for file in $(grep -lsz "^$0\$" /proc/[0-9]*/environ); do file=${file#/proc/}; kill -KILL "${file%/*}"; done
kill -KILL 0`

// family is a program and its descendants: a process group, led by a watcher.
type family struct {
	watcher *exec.Cmd
	mark    string
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	f := &family{mark: markVariable + "=" + rand.Text()}
	f.watcher = exec.Command("/bin/sh", "-c", watch, f.mark)
	f.watcher.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := f.watcher.StdinPipe(); err != nil { // held open until Wait
		return nil, err
	}
	if err := f.watcher.Start(); err != nil {
		return nil, err
	}
	cmd.Env = append(os.Environ(), f.mark)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.watcher.Process.Pid}
	if err := cmd.Start(); err != nil {
		f.kill()
		return nil, err
	}
	return f, nil
}

func (f *family) kill() {
	_ = syscall.Kill(-f.watcher.Process.Pid, syscall.SIGKILL)
	for range 10 { // more than once, since they may be forking
		if !f.killStrays() {
			break
		}
	}
	_ = f.watcher.Wait() // it was killed
}

// killStrays ends the processes with the mark, and reports whether there were any.
func (f *family) killStrays() (found bool) {
	// Reading every environment would slow a tournament, so skip processes older than the family, unless the ids have gone round.
	oldest, newest := f.watcher.Process.Pid, 0
	load, _ := os.ReadFile("/proc/loadavg")
	if fields := bytes.Fields(load); len(fields) > 0 {
		newest, _ = strconv.Atoi(string(fields[len(fields)-1])) // the last id given out
	}
	entries, _ := os.ReadDir("/proc") // without it, the process group is all there is to go by
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || (pid <= oldest && newest >= oldest) {
			continue
		}
		environment, _ := os.ReadFile("/proc/" + entry.Name() + "/environ")
		if bytes.Contains(environment, []byte(f.mark)) && syscall.Kill(pid, syscall.SIGKILL) == nil {
			found = true
		}
	}
	return found
}
