//go:build linux

package windowtest

import (
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/testrig/xrig"
)

// tapGap is the usual time between keys. SDL takes a key that goes down again
// within 2 ms of coming up for auto-repeat, which does not steer.
const tapGap = 10 * time.Millisecond

// A game may pause again before any picture shows that it resumed.
const resumeRetry = 3 * time.Second

// game is the program, with a desktop and a home of its own.
type game struct {
	t       *testing.T
	desktop *xrig.Desktop
	home    xrig.Home
	files   store.Home // the program's folders in that home
	record  string     // the --record file, outside the home

	// These may be changed before launch.
	env    []string
	user   *syscall.Credential
	wall   xrig.Color
	weston *xrig.Weston

	process *xrig.Process
	window  *xrig.Window
}

func newGame(t *testing.T) *game {
	t.Helper()
	return newGameOn(t, 1280, 720)
}

func newGameOn(t *testing.T, width, height int) *game {
	t.Helper()
	begin(t)
	return gameOn(t, newDesktop(t, width, height))
}

func newDesktop(t *testing.T, width, height int) *xrig.Desktop {
	t.Helper()
	desktop, err := xrig.NewDesktop(width, height)
	must(t, err)
	t.Cleanup(desktop.Close)
	return desktop
}

func gameOn(t *testing.T, desktop *xrig.Desktop) *game {
	t.Helper()
	home := newHome(t)
	return &game{
		t: t, desktop: desktop, home: home, wall: yellow,
		files:  store.Home{Config: filepath.Join(home.Config(), "snakepit"), Data: filepath.Join(home.Data(), "snakepit")},
		record: filepath.Join(newHome(t).Dir, "game.replay"),
	}
}

func newHome(t *testing.T) xrig.Home {
	t.Helper()
	home, err := xrig.NewHome()
	must(t, err)
	t.Cleanup(home.Remove)
	return home
}

// avoidRoot has the game run as nobody if the tests run as root. That user is given the home and the recording's folder.
func (g *game) avoidRoot() {
	g.t.Helper()
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	g.user = &syscall.Credential{Uid: nobody, Gid: nobody}
	must(g.t, os.Chown(g.home.Dir, nobody, nobody))
	must(g.t, os.Chown(filepath.Dir(g.record), nobody, nobody))
}

// launch starts Classic and waits for its board. The snake is at its slowest,
// which gives a test ten seconds before it reaches the wall.
func (g *game) launch(flags ...string) {
	g.t.Helper()
	g.start("snake", append([]string{"--speed=1"}, flags...)...)
	g.awaitWindow()
	g.see(picture.hasFrame)
}

// open runs the program, and waits for its window.
func (g *game) open(args ...string) {
	g.t.Helper()
	g.run(args...)
	g.awaitWindow()
}

func (g *game) awaitWindow() {
	g.t.Helper()
	if g.weston != nil {
		g.window = g.weston.Window
		return
	}
	var err error
	g.window, err = g.desktop.AwaitWindow(g.process)
	must(g.t, err)
}

// start plays one of the games, recorded, and does not wait for its window.
func (g *game) start(name string, flags ...string) {
	g.t.Helper()
	g.run(append([]string{"play", name, "--record", g.record}, flags...)...)
}

func (g *game) command(args ...string) *exec.Cmd {
	cmd := g.desktop.Command(g.home, binary, args...)
	if g.weston != nil {
		cmd = g.weston.Command(g.home, binary, args...)
	}
	cmd.Env, cmd.SysProcAttr.Credential = append(cmd.Env, g.env...), g.user
	return cmd
}

func (g *game) run(args ...string) {
	t := g.t
	t.Helper()
	process, err := xrig.Start(g.command(args...))
	must(t, err)
	t.Cleanup(func() {
		_ = process.Stop() // tests that care call quit
		if t.Failed() {
			t.Logf("stderr of %v:\n%s", args, process.Stderr())
		}
	})
	g.process = process
}

// play launches a game in a window, types keys that end it, and returns it.
// A game pauses itself when the machine stalls, and the keys then go to its
// menu. That is no fault, so such a game is played again.
func (g *game) play(gap time.Duration, keys []string, flags ...string) *match.Match {
	g.t.Helper()
	for range 5 {
		g.launch(append(flags, "--scale=1")...)
		must(g.t, g.desktop.Press(gap, keys...))
		paused := false
		g.await(func() error {
			if paused = g.picture().isPaused(); paused {
				return nil
			}
			_, err := os.Stat(g.record)
			return err
		})
		if !paused {
			return g.recorded()
		}
		g.quit()
		must(g.t, os.Remove(g.record))
	}
	g.t.Fatal("the game keeps pausing itself")
	return nil
}

// toTheWall taps a direction often enough to cross the board: each tap is a step.
func toTheWall(key string) []string { return slices.Repeat([]string{key}, boardCells) }

// playAndScore plays a short game on a board so full that it must score.
func (g *game) playAndScore(flags ...string) *match.Match {
	g.t.Helper()
	m := g.play(tapGap, toTheWall("Up"), append(flags, "--apples=870")...)
	if m.Standing().Score == 0 {
		g.t.Fatal("the game scored nothing")
	}
	return m
}

func (g *game) press(keys ...string) {
	g.t.Helper()
	must(g.t, g.desktop.Press(tapGap, keys...))
}

// quit sends SIGTERM, and expects exit status 0.
func (g *game) quit() {
	g.t.Helper()
	must(g.t, g.process.Stop())
}

// recorded plays the recording again.
func (g *game) recorded() *match.Match {
	g.t.Helper()
	recording, err := replay.Load(g.record)
	must(g.t, err)
	m, err := recording.Verify()
	must(g.t, err)
	return m
}

// output runs a command that needs no window, and returns what it prints.
func (g *game) output(args ...string) string {
	g.t.Helper()
	out, err := g.home.Command(binary, args...).Output()
	must(g.t, err)
	return string(out)
}

func (g *game) await(check func() error) {
	g.t.Helper()
	err := xrig.Await(check)
	if err != nil && g.desktop.Screen != nil {
		g.saveScreen()
	}
	must(g.t, err)
}

// saveScreen keeps what a failed test saw.
func (g *game) saveScreen() {
	file, err := os.CreateTemp("", "windowtest-*.png")
	must(g.t, err)
	defer file.Close()
	must(g.t, png.Encode(file, g.desktop.Screen.Capture(g.desktop.Screen.Bounds)))
	g.t.Log("the screen is in", file.Name())
}

// see waits for a picture that passes every check, resuming a game that a stall has paused.
func (g *game) see(checks ...func(picture) error) {
	g.t.Helper()
	var resumedAt time.Time
	g.await(func() error {
		p := g.picture()
		if p.isPaused() {
			if time.Since(resumedAt) > resumeRetry {
				g.press("p")
				resumedAt = time.Now()
			}
			return errors.New("the game is paused")
		}
		for _, check := range checks {
			if err := check(p); err != nil {
				return err
			}
		}
		return nil
	})
}

// awaitMessage waits for a line of stderr that has all the phrases.
func (g *game) awaitMessage(phrases ...string) {
	g.t.Helper()
	g.await(func() error {
		for line := range strings.Lines(g.process.Stderr()) {
			lacks := func(phrase string) bool { return !strings.Contains(line, phrase) }
			if strings.HasPrefix(line, "snakepit: ") && !slices.ContainsFunc(phrases, lacks) {
				return nil
			}
		}
		return fmt.Errorf("no message says %q", phrases)
	})
}

// hasSaved checks that the settings file has a line that starts so.
func (g *game) hasSaved(start string) error {
	text, err := os.ReadFile(g.files.SettingsFile())
	if err == nil && !strings.Contains("\n"+string(text), "\n"+start) {
		return fmt.Errorf("the settings lack %q:\n%s", start, text)
	}
	return err
}
