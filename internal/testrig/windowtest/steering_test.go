//go:build linux

package windowtest

import (
	"errors"
	"image"
	"slices"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/snake"
)

func TestTwoQuickTurnsBothHappen(t *testing.T) {
	g := newGame(t)
	// A U-turn. If only its second half happened, the snake would bite its neck.
	m := g.play(5*time.Millisecond, append([]string{"Up"}, toTheWall("Left")...), "--seed=1", "--apples=1")
	expectTurns(t, m, rules.North, rules.West)
	if head := m.Game.(*snake.Game).Players()[0].Body().Head(); head.Col != 0 || head.Row >= startRow {
		t.Errorf("the snake died at %v, want at the west wall above its first row", head.Cell)
	}
}

func TestLetterKeysSteerInARussianLayout(t *testing.T) {
	// Physical keys, named for what an English keyboard prints on them.
	const w, a, s, d, i, j, k, l = "25", "38", "39", "40", "31", "44", "45", "46"
	g := newGame(t)
	must(t, g.desktop.SetLayout("ru"))

	m := g.play(tapGap, append([]string{w, a, w, d, d, d, s, l, i, i, i, j, j, j, j, j}, toTheWall(k)...), "--seed=1", "--apples=1")
	expectTurns(t, m, rules.North, rules.West, rules.North, rules.East, rules.South, rules.East, rules.North, rules.West, rules.South)

	const keyW, cyrillicTse = 25, 0x6c3
	if symbol, err := g.desktop.Keysym(keyW); err != nil || symbol != cyrillicTse {
		t.Errorf("the layout was not Russian: W gives %#x (%v)", symbol, err)
	}
}

func TestLateKeysLeaveTheResultOnScreen(t *testing.T) {
	g := newGame(t)
	// The fatal step is one of the taps, so the other keys come straight after it.
	late := []string{"Up", "Left", "Down", "Return", "space", "Escape"}
	m := g.play(tapGap, append(toTheWall("Right"), late...), "--seed=1")
	if outcome := m.Standing().Outcome; outcome != rules.Lose {
		t.Fatalf("the outcome is %v, want a loss", outcome)
	}

	// Keys are handled in order: once mute is saved, the late ones have had their effect.
	g.press("m")
	g.await(func() error { return g.hasSaved("mute = true") })
	g.see(picture.hasFrame, picture.showsLoss)
}

func TestTheClickThatFocusesTheWindowDrawsNoLine(t *testing.T) {
	g := newGame(t)
	g.start("dots", "--scale=1", "--rows=2", "--cols=2", "--players=human,human")
	g.awaitWindow()
	other := gameOn(t, g.desktop)
	other.open("--scale=1")
	id := other.windowID()
	other.xdotool("windowmove", "--sync", id, "900", "500", "windowactivate", "--sync", id)
	time.Sleep(time.Second) // SDL believes that the focus has gone only after 200 ms

	bounds, err := g.window.Bounds()
	must(t, err)
	middleDot := bounds.Min.Add(image.Pt(270, 270))
	must(t, g.desktop.Click(middleDot.Add(image.Pt(12, 0))))
	// Input is handled in order: once mute is saved, the click has had its effect.
	g.press("m")
	g.await(func() error { return g.hasSaved("mute = true") })
	must(t, g.desktop.Click(middleDot.Add(image.Pt(0, 12))))
	g.press("m")
	g.await(func() error {
		if g.hasSaved("mute = true") == nil {
			return errors.New("still muted")
		}
		return nil
	})
	g.quit()
	if lines := g.recorded().Standing().Steps; lines != 1 {
		t.Errorf("a click to focus and a click to draw drew %d lines", lines)
	}
}

func expectTurns(t *testing.T, m *match.Match, want ...rules.Dir) {
	t.Helper()
	var turns []rules.Dir
	for _, run := range m.Log() {
		for d := range rules.DirCount {
			if snake.Command(run.Command) == snake.Turn(0, d) {
				turns = append(turns, d)
			}
		}
	}
	if !slices.Equal(turns, want) {
		t.Errorf("the snake turned %v, want %v (0 is north, then clockwise)", turns, want)
	}
}
