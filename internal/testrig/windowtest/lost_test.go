//go:build linux

package windowtest

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func (g *game) loseTheDisplay() {
	g.t.Helper()
	g.desktop.StopServer()
	if err := g.process.Wait(); err == nil || !strings.Contains(g.process.Stderr(), "the display went away") {
		g.t.Fatalf("it ended with %v", err)
	}
}

func TestLosingTheXServerKeepsTheScoreAndTheRecording(t *testing.T) {
	g := newGame(t)
	g.launch("--scale=1", "--apples=870")
	g.see(func(p picture) error {
		// Its own row has no apples, and it moves along that with no key pressed.
		for col := range boardCells {
			if cell := p.readCell(startRow-1, col); cell == "#" || cell == "@" {
				return nil
			}
		}
		g.press("Up")
		return errors.New("the snake has not left its row")
	})
	g.loseTheDisplay()
	score := g.recorded().Standing().Score
	if scores := g.output("scores", "--json"); score == 0 || !strings.Contains(scores, fmt.Sprintf(`"score":%d,`, score)) {
		t.Errorf("the game scored %d, and the scores are %q", score, scores)
	}
}

func TestLosingTheXServerKeepsTheEditorsWork(t *testing.T) {
	g := newGame(t)
	g.open("--scale=1")
	// Keys are read in order, so once M is saved the wall has been painted.
	g.await(func() error {
		if len(g.desktop.Screen.Count(g.desktop.Screen.Bounds)) < 10 {
			return errors.New("the title is not up")
		}
		return nil
	})
	g.press("Down", "Return", "Up", "Return", "Return", "space", "m")
	g.await(func() error { return g.hasSaved("mute = true") })
	g.loseTheDisplay()
	if own, err := g.files.OwnLevels(); len(own) != 1 {
		t.Errorf("the levels are %v (%v)", own, err)
	}
}

// A logout sends SIGTERM, and then takes the server away.
func TestLosingTheXServerOnTheWayOutIsNoCrash(t *testing.T) {
	const moment = 300 * time.Millisecond
	g := newGame(t)
	// A full pipe holds the program between its loop and the closing of its window.
	must(t, syscall.Mkfifo(g.record, 0o600))
	pipe, err := os.OpenFile(g.record, os.O_RDWR, 0)
	must(t, err)
	defer pipe.Close()
	must(t, pipe.SetWriteDeadline(time.Now().Add(moment)))
	filler := make([]byte, 1<<21)
	_, _ = pipe.Write(filler) // until the deadline
	g.launch("--scale=1")
	must(t, syscall.Kill(g.process.PID(), syscall.SIGTERM))
	time.Sleep(moment)
	g.desktop.StopServer()
	_, err = pipe.Read(filler)
	must(t, err)
	if err := g.process.Wait(); strings.Contains(g.process.Stderr(), "panic") {
		t.Errorf("it ended with %v", err)
	}
}

func TestAScoreIsOnDiskWhileItsNameIsAskedFor(t *testing.T) {
	g := newGame(t)
	score := fmt.Sprintf(`"score":%d,`, g.playAndScore().Standing().Score)
	g.await(func() error {
		if scores := g.output("scores", "--json"); !strings.Contains(scores, score) {
			return fmt.Errorf("the scores are %q", scores)
		}
		return nil
	})
}
