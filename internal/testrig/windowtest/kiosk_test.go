//go:build linux

package windowtest

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"snakepit/internal/testrig/xrig"
)

var kioskStarts = flag.Int("kiosk-starts", 3, "start a kiosk this many `times`, with the window manager 0 to 2 s late")

func newBareGame(t *testing.T) *game {
	t.Helper()
	begin(t)
	desktop, err := xrig.NewBareDesktop(1280, 720)
	must(t, err)
	t.Cleanup(desktop.Close)
	return gameOn(t, desktop)
}

func (g *game) startKiosk() { g.start("snake", "--kiosk", stillBoard) }

// seeKiosk waits until the game has the keyboard and the whole screen.
func (g *game) seeKiosk() {
	g.t.Helper()
	g.awaitWindow()
	g.see(picture.fillsScreen, picture.hasFrame)
}

func (p picture) fillsScreen() error {
	if p.window != p.screen.Bounds {
		return fmt.Errorf("the window is at %v of %v", p.window, p.screen.Bounds)
	}
	return nil
}

func TestAKioskIsRightWheneverTheManagerArrives(t *testing.T) {
	for start := range *kioskStarts {
		// Most come early, while the window is opening.
		share := float64(start) / float64(max(*kioskStarts-1, 1))
		late := time.Duration(share * share * share * float64(2*time.Second))
		t.Run(late.String(), func(t *testing.T) {
			g := newBareGame(t)
			g.env = append(g.env, "SDL_RENDER_DRIVER="+[]string{"software", "opengl", "software"}[start%3])
			g.startKiosk()
			time.Sleep(late)
			for range 2 { // and when it restarts
				must(t, g.desktop.StartManager())
				g.seeKiosk()
			}
			g.quit()
		})
	}
}

// A cabinet's panel is often a keyboard whose buttons are Ctrl and Alt.
func TestAKioskComesBackWhenTheManagerHidesIt(t *testing.T) {
	g := newGame(t)
	g.startKiosk()
	g.seeKiosk()
	for _, shortcut := range []string{"ctrl+alt+Right", "super+d"} {
		g.press(shortcut)
		time.Sleep(time.Second) // for the manager to act
		g.seeKiosk()
	}
}

// Without it the pads are not read.
func TestAKioskKeepsTheKeyboardWhenTheManagerEnds(t *testing.T) {
	g := newGame(t)
	g.startKiosk()
	g.seeKiosk()
	g.desktop.StopManager()
	g.seeKiosk()
}

func TestAWindowOpensThoughTheManagerMissedItsRequest(t *testing.T) {
	g := newBareGame(t)
	release, err := g.desktop.SwallowWindows()
	must(t, err)
	g.startKiosk()
	must(t, g.desktop.AwaitRequest())
	must(t, release())
	g.seeKiosk()
}

func TestSIGTERMEndsAGameWhoseDisplayDoesNotAnswer(t *testing.T) {
	g := newBareGame(t)
	_, err := g.desktop.SwallowWindows()
	must(t, err)
	g.startKiosk()
	must(t, g.desktop.AwaitRequest())
	must(t, g.desktop.Freeze())
	var exit *exec.ExitError
	if err := g.process.Stop(); !errors.As(err, &exit) || exit.ExitCode() != 1 {
		t.Fatalf("it ended with %v", err)
	}
	g.awaitMessage("the display did not answer")
}

func TestARotatedPictureIsTurnedOnEachRenderer(t *testing.T) {
	for _, renderer := range []string{"software", "opengl"} {
		t.Run(renderer, func(t *testing.T) {
			g := newGameOn(t, canvasHeight, canvasWidth)
			g.env = append(g.env, "SDL_RENDER_DRIVER="+renderer)
			g.start("snake", stillBoard, "--rotate=90")
			g.awaitWindow()
			// On a turned screen the game has its own pointer, which follows the mouse's motion.
			// Push it into the top right corner, and from there to the speed's control.
			g.await(func() error {
				g.xdotool("mousemove_relative", "--", "2000", "-2000", "sleep", "0.1", "mousemove_relative", "--", "-20", "124", "click", "1")
				return g.hasSaved("speed =")
			})
			// A quarter turn leaves the square board at the top.
			p := picture{screen: g.desktop.Screen, block: block}
			g.await(func() error { return p.ring("wall", p.board(1), p.board(2), g.wall) })
		})
	}
}

func TestALaunchKeepsXlibsComposeTableForTheNext(t *testing.T) {
	g := newGame(t)
	g.avoidRoot() // Xlib keeps no table for root
	g.env = append(g.env, "LC_ALL=C.UTF-8", "XDG_CACHE_HOME="+g.home.Dir)
	g.launch(stillBoard)
	if kept, err := os.ReadDir(filepath.Join(g.home.Dir, "snakepit", "compose")); len(kept) == 0 {
		t.Errorf("nothing was kept: %v", err)
	}
}
