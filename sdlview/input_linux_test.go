package sdlview

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/testrig/virtualpad"
	"snakepit/internal/testrig/xrig"
)

// onWeston starts a kiosk compositor, and the arcade on it with a pad.
func onWeston(t *testing.T, command func(xrig.Home, string, ...string) *exec.Cmd, flags ...string) (*rig, gamepad) {
	t.Helper()
	home, err := xrig.NewHome()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(home.Remove)
	weston, err := xrig.Start(command(home, "weston", append(flags, "--shell=kiosk-shell.so", "--use-pixman", "--no-config", "--socket=wayland")...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = weston.Stop() })
	if err := xrig.Await(func() error { _, err := os.Stat(filepath.Join(home.Dir, "wayland")); return err }); err != nil {
		t.Fatal(err, weston.Stderr())
	}
	t.Setenv("XDG_RUNTIME_DIR", home.Dir)
	t.Setenv("WAYLAND_DISPLAY", "wayland")
	t.Setenv("SDL_VIDEODRIVER", "wayland")
	r := start(t, unhurried)
	return r, r.plug(virtualpad.Gamepad)
}

func needWeston(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("weston"); err != nil || testing.Short() || xrig.CheckTools() != nil {
		t.Skip("opens a window on Weston")
	}
}

func TestPadsWorkOnWaylandWithNoKeyboard(t *testing.T) {
	needWeston(t)
	seat := filepath.Join(t.TempDir(), "seat.so")
	if out, err := exec.Command("cc", "-shared", "-fPIC", "-o", seat, "../packaging/weston-seat.c").CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	r, pad := onWeston(t, xrig.Home.Command, "--backend=headless-backend.so", "--modules="+seat)
	if !r.hears(pad) {
		t.Fatal("the pad is dead")
	}
	if r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST); !r.hears(pad) {
		t.Error("the pad is dead once the focus has left with the last keyboard")
	}
}

func TestPadsFollowTheFocusOnWaylandWithAKeyboard(t *testing.T) {
	needWeston(t)
	desktop, err := xrig.NewDesktop(1280, 720)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(desktop.Close)
	r, pad := onWeston(t, desktop.Command, "--backend=x11-backend.so")
	if err := xrig.Await(func() error {
		if !r.hears(pad) {
			return os.ErrDeadlineExceeded
		}
		return nil
	}); err != nil {
		t.Fatal("the pad is dead")
	}
	if r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST); r.hears(pad) {
		t.Error("the pad is heard without the focus")
	}
}
