//go:build linux

package windowtest

import (
	"errors"
	"fmt"
	"image"
	"testing"
)

// With no apples the game is won at once, which leaves a still board and live controls.
const stillBoard = "--apples=0"

func TestFullscreenIsCentredCrispAndClickable(t *testing.T) {
	for _, size := range []image.Point{{1920, 1080}, {1366, 768}, {1280, 1024}, {3840, 2160}} {
		t.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(t *testing.T) {
			g := newGameOn(t, size.X, size.Y)
			g.launch(stillBoard) // a first launch is fullscreen
			g.see(hasSize(size.X, size.Y), picture.hasFrame, picture.hasBlackBars, picture.hasCrispText)

			// Opposite corners, so that an error in any direction misses one of them.
			g.clickControl("speed", 948, 130)
			g.clickControl("growth", 541, 134)
		})
	}
}

func TestFullscreenNeedsNoWindowManager(t *testing.T) {
	for _, renderer := range []string{"software", "opengl"} {
		t.Run(renderer, func(t *testing.T) {
			g := newBareGame(t)
			g.env = append(g.env, "SDL_RENDER_DRIVER="+renderer)
			g.launch(stillBoard)
			for range 2 {
				g.see(hasSize(1280, 720), picture.hasFrame, picture.isMidScreen)
				g.press("F11")
				g.see(hasSize(canvasWidth, canvasHeight), picture.hasFrame)
				g.press("F11")
			}
		})
	}
}

func TestF11GoesFullscreenAndBack(t *testing.T) {
	g := newGameOn(t, 1920, 1080)
	g.launch(stillBoard, "--scale=1")
	for _, key := range []string{"F11", "alt+Return"} {
		g.press(key)
		g.see(hasSize(1920, 1080), picture.hasFrame)
		g.press(key)
		g.see(hasSize(canvasWidth, canvasHeight), picture.hasFrame, picture.isMidScreen)
	}
	g.await(func() error { return g.hasSaved("fullscreen = false") })
}

// clickControl clicks a point of the canvas until a setting changes. One click
// may not do, because a fresh result ignores input.
func (g *game) clickControl(setting string, x, y int) {
	g.t.Helper()
	g.await(func() error {
		must(g.t, g.desktop.Click(g.picture().point(x, y)))
		return g.hasSaved(setting + " =")
	})
}

func (p picture) hasBlackBars() error {
	return p.ring("bar", p.window, p.area(0, 0, canvasWidth, canvasHeight), black)
}

// hasCrispText checks that the score's label is ink and paper, with no blur between.
func (p picture) hasCrispText() error {
	if colors := p.screen.Count(p.area(548, 62, 96, 28)); len(colors) != 2 {
		return fmt.Errorf("the score's label has %d colours, want 2", len(colors))
	}
	return nil
}

func (p picture) isMidScreen() error {
	const titleBar = 40
	spare := p.screen.Bounds.Size().Sub(p.window.Size())
	if !p.window.Min.Sub(spare.Div(2)).In(image.Rect(-titleBar, -titleBar, titleBar, titleBar)) {
		return errors.New("the window is off centre, at " + p.window.String())
	}
	return nil
}
