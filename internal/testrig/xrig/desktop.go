//go:build linux

// Package xrig runs programs on a private X desktop, types and clicks as a
// player would, and reads what is on the screen. It needs Xvfb, openbox,
// xdotool, setxkbmap and wmctrl, and it ends only the processes that it started.
package xrig

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xtest"
)

// The X client would warn on every connection that Xvfb has no password.
func init() { xgb.Logger.SetOutput(io.Discard) }

// Desktop is an X server with a window manager.
type Desktop struct {
	Screen *Screen

	home    Home   // of the server and its tools
	display string // as in DISPLAY
	server  *Process
	manager *Process
	conn    *xgb.Conn
}

// CheckTools reports the programs that the rig needs and cannot find.
func CheckTools() error {
	var missing error
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "setxkbmap", "wmctrl"} {
		_, err := exec.LookPath(tool)
		missing = errors.Join(missing, err)
	}
	return missing
}

// NewDesktop starts a desktop of the given size in pixels.
func NewDesktop(width, height int) (*Desktop, error) {
	return withManager(NewBareDesktop(width, height))
}

// NewBareDesktop is NewDesktop with no window manager.
func NewBareDesktop(width, height int) (*Desktop, error) {
	return newDesktop(func(d *Desktop) error {
		err := d.startServer("Xvfb", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-fbdir", d.home.Dir)
		if err == nil {
			d.Screen, err = mapScreen(filepath.Join(d.home.Dir, "Xvfb_screen0"))
		}
		return err
	})
}

func withManager(d *Desktop, err error) (*Desktop, error) {
	if err == nil {
		if err = d.StartManager(); err != nil {
			d.Close()
		}
	}
	return d, err
}

func newDesktop(startServer func(*Desktop) error) (*Desktop, error) {
	home, err := NewHome()
	if err != nil {
		return nil, err
	}
	d := &Desktop{home: home}
	if err := startServer(d); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func (d *Desktop) startServer(program string, args ...string) error {
	// The server picks a free display, and writes its number here once it is ready.
	announced, announce, err := os.Pipe()
	if err != nil {
		return err
	}
	defer announced.Close()
	cmd := d.home.Command(program, append(args, "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-nocursor")...)
	cmd.ExtraFiles = []*os.File{announce}
	d.server, err = Start(cmd)
	announce.Close()
	if err != nil {
		return err
	}
	if err := announced.SetReadDeadline(time.Now().Add(Patience)); err != nil {
		return err
	}
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		return fmt.Errorf("starting %s: %w\n%s", program, err, d.server.Stderr())
	}
	d.display = ":" + strings.TrimSpace(number)
	d.conn, err = xgb.NewConnDisplay(d.display)
	return err
}

// StopManager ends openbox, if it is running.
func (d *Desktop) StopManager() {
	if d.manager != nil {
		_ = d.manager.Stop()
		_ = os.Remove(filepath.Join(d.home.Dir, "ready"))
		d.manager = nil
	}
}

// StartManager starts openbox, in place of any that it started before, and waits until it is ready.
func (d *Desktop) StartManager() (err error) {
	d.StopManager()
	cmd := d.Command(d.home, "openbox", "--sm-disable", "--startup", "touch ready")
	if d.manager, err = Start(cmd); err != nil {
		return err
	}
	if err := awaitFile(filepath.Join(d.home.Dir, "ready")); err != nil {
		return fmt.Errorf("starting openbox: %w\n%s", err, d.manager.Stderr())
	}
	return nil
}

// Extend turns on the extensions that Draws and Tap need. The X
// client keeps them in globals, so only one desktop at a time may use those.
func (d *Desktop) Extend() error {
	if err := errors.Join(damage.Init(d.conn), xtest.Init(d.conn)); err != nil {
		return err
	}
	// The server refuses a client that has not said which version it speaks.
	_, err := damage.QueryVersion(d.conn, 1, 1).Reply()
	return err
}

// Command prepares a program to run on this desktop. Pass it to Start.
func (d *Desktop) Command(home Home, program string, args ...string) *exec.Cmd {
	cmd := home.Command(program, args...)
	cmd.Env = append(cmd.Env, "DISPLAY="+d.display)
	return cmd
}

// run runs one of the X tools to its end, and returns what it printed.
func (d *Desktop) run(tool string, args ...string) (string, error) {
	out, err := d.Command(d.home, tool, args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w: %s", tool, strings.Join(args, " "), err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

// Close ends the desktop. Stop the programs on it first.
func (d *Desktop) Close() {
	if d.conn != nil {
		d.conn.Close()
	}
	if d.Screen != nil {
		d.Screen.unmap()
	}
	for _, p := range []*Process{d.manager, d.server} {
		if p != nil {
			_ = p.Stop() // how they exit says nothing about the program under test
		}
	}
	d.home.Remove()
}
