//go:build linux

package xrig

import (
	"fmt"
	"os/exec"
	"path/filepath"
)

// Weston is a Wayland compositor with a cabinet's kiosk shell. It runs fullscreen on an
// X desktop, so that desktop's Screen and Press work for the programs on it too.
type Weston struct {
	Window *Window

	socket  string
	process *Process
}

// StartWeston starts the compositor. It needs weston.
func (d *Desktop) StartWeston() (*Weston, error) {
	size := d.Screen.Bounds.Size()
	process, err := Start(d.Command(d.home, "weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so",
		"--use-pixman", "--no-config", "--idle-time=0", "--socket=wayland",
		"--fullscreen", fmt.Sprint("--width=", size.X), fmt.Sprint("--height=", size.Y)))
	if err != nil {
		return nil, err
	}
	w := &Weston{socket: filepath.Join(d.home.Dir, "wayland"), process: process}
	if err = awaitFile(w.socket); err == nil {
		w.Window, err = d.awaitWindow("--class", "weston")
	}
	if err != nil {
		w.Close()
		return nil, fmt.Errorf("starting weston: %w\n%s", err, process.Stderr())
	}
	return w, nil
}

// Command prepares a program to run on the compositor, with no X display. Pass it to Start.
func (w *Weston) Command(home Home, program string, args ...string) *exec.Cmd {
	cmd := home.Command(program, args...)
	cmd.Env = append(cmd.Env, "WAYLAND_DISPLAY="+w.socket)
	return cmd
}

// Close ends the compositor. Stop the programs on it first.
func (w *Weston) Close() { _ = w.process.Stop() }
