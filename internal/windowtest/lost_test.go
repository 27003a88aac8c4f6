//go:build linux

package windowtest

import (
	"errors"
	"fmt"
	"strings"
	"testing"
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
		if p.readCell(startRow, 2) != "." {
			g.press("Up", "Up")
			return errors.New("the snake has not moved")
		}
		return nil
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
	g.press("Return", "Up", "Up", "Return", "space", "m")
	g.await(func() error { return g.hasSaved("mute = true") })
	g.loseTheDisplay()
	if own, err := g.files.OwnLevels(); len(own) != 1 {
		t.Errorf("the levels are %v (%v)", own, err)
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
