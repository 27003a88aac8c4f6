//go:build linux

package windowtest

import (
	"errors"
	"fmt"
	"image"
	"testing"

	"snakepit/internal/testrig/xrig"
)

func TestThePictureSpansSmallAndOddScreens(t *testing.T) {
	for _, size := range []image.Point{{720, 480}, {640, 480}, {1024, 600}} {
		t.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(t *testing.T) {
			g := newGameOn(t, size.X, size.Y)
			g.open("play", "snake", stillBoard)
			g.await(func() error { return g.picture().spansTheScreen() })
			g.see(picture.hasFrame, picture.hasBlackBars, picture.hasCrispText)
		})
	}
}

// spansTheScreen measures what is lit, and assumes nothing about where the canvas is.
func (p picture) spansTheScreen() error {
	var lit image.Rectangle
	size := p.screen.Bounds.Size()
	for y := range size.Y {
		for x := range size.X {
			if p.screen.At(image.Pt(x, y)) != black {
				lit = lit.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if p.window != p.screen.Bounds || (10*lit.Dx() < 9*size.X && 10*lit.Dy() < 9*size.Y) {
		return fmt.Errorf("the picture is %v in window %v, want 90%% of the width or height of %v", lit, p.window, size)
	}
	return nil
}

func TestAScreenTooSmallToReadIsReported(t *testing.T) {
	g := newGameOn(t, 480, 272)
	g.open()
	g.awaitMessage("too small to read")
}

func TestTheWindowsSizeIsRemembered(t *testing.T) {
	g := newGame(t)
	g.open("--windowed")
	g.await(func() error { return g.picture().hasHeading() })
	g.xdotool("windowsize", g.windowID(), "800", "500")
	g.await(func() error { return g.hasSaved("window_width = 800") })
	g.quit()

	g.open("--windowed")
	g.see(hasSize(800, 500), picture.hasHeading)
}

func TestTheDisplayIsChosenAndRemembered(t *testing.T) {
	begin(t)
	if err := xrig.CheckTwoDisplays(); err != nil {
		t.Skipf("needs Xorg's dummy card, which `make test` installs on Debian and Ubuntu: %v", err)
	}
	desktop, err := xrig.NewTwoDisplays()
	must(t, err)
	t.Cleanup(desktop.Close)
	g := gameOn(t, desktop)
	first := image.Rect(0, 0, xrig.DisplayWidth, xrig.DisplayHeight)
	second := first.Add(image.Pt(xrig.DisplayWidth, 0))
	fills := func(display image.Rectangle, args ...string) {
		t.Helper()
		g.open(args...)
		g.await(func() error {
			if window := g.picture().window; window != display {
				return fmt.Errorf("with %q the window is at %v, want %v", args, window, display)
			}
			return nil
		})
		g.quit()
	}

	g.open("--windowed")
	g.press("m") // once that is saved, SDL has finished placing the window
	g.await(func() error { return g.hasSaved("mute = true") })
	g.xdotool("windowmove", g.windowID(), fmt.Sprint(second.Min.X+20), "60")
	g.await(func() error { return g.hasSaved("display = 1") })
	g.quit()
	fills(second, "--fullscreen")
	fills(first, "--fullscreen", "--display=0")
	fills(second, "--fullscreen", "--display=1")
	fills(first, "--fullscreen", "--display=2")
	g.awaitMessage("no display 2")
}

func TestF11UndoesWhatTheWindowManagerDid(t *testing.T) {
	isFullscreen := hasSize(1280, 720)
	isWindowed := func(p picture) error {
		if p.window == p.screen.Bounds {
			return errors.New("the window fills the screen")
		}
		return nil
	}
	for name, c := range map[string]struct {
		flag, change  string
		before, after func(picture) error
	}{
		"entering": {"--windowed", "add", isWindowed, isFullscreen},
		"leaving":  {"--fullscreen", "remove", isFullscreen, isWindowed},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t)
			g.launch(stillBoard, c.flag)
			g.see(c.before)
			must(t, g.desktop.Command(g.home, "wmctrl", "-r", ":ACTIVE:", "-b", c.change+",fullscreen").Run())
			g.see(c.after, picture.hasFrame)
			g.press("F11")
			g.see(c.before, picture.hasFrame)
		})
	}
}
