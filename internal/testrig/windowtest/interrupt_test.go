//go:build linux

package windowtest

import (
	"errors"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// At speed 4 the snake reaches the wall in five seconds, so it would not survive this.
const absence = 5500 * time.Millisecond

func TestASuspendCostsNoLife(t *testing.T) {
	g := newGame(t)
	g.launch("--scale=1", "--speed=4", "--seed=1")
	must(t, syscall.Kill(g.process.PID(), syscall.SIGSTOP))
	time.Sleep(absence)
	must(t, syscall.Kill(g.process.PID(), syscall.SIGCONT))
	g.expectPausedAndUnharmed()
}

func TestMinimisingCostsNoLife(t *testing.T) {
	g := newGame(t)
	g.launch("--scale=1", "--speed=4", "--seed=1")
	id := g.windowID()
	g.xdotool("windowminimize", "--sync", id)
	time.Sleep(absence)
	if p := g.picture(); p.isPaused() || p.hasFrame() == nil {
		t.Fatal("the window is still on show")
	}
	g.xdotool("windowactivate", "--sync", id)
	g.expectPausedAndUnharmed()
}

func (g *game) xdotool(args ...string) string {
	g.t.Helper()
	out, err := g.desktop.Command(g.home, "xdotool", args...).Output()
	must(g.t, err)
	return strings.TrimSpace(string(out))
}

// windowID does not ask for the active window, which a busy window manager may not have named yet.
func (g *game) windowID() string {
	g.t.Helper()
	return g.xdotool("search", "--onlyvisible", "--limit", "1", "--pid", strconv.Itoa(g.process.PID()))
}

func (g *game) expectPausedAndUnharmed() {
	g.t.Helper()
	g.await(func() error {
		if !g.picture().isPaused() {
			return errors.New("the game is not paused")
		}
		return nil
	})
	g.see(picture.hasFrame, hasApples(10))
	g.quit()
	if standing := g.recorded().Standing(); standing.Over() {
		g.t.Errorf("the game ended: %+v", standing)
	}
}
