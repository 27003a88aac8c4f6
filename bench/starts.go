//go:build linux

package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/internal/testrig/xrig"
)

// glance is the colours at a grid of points across a window.
type glance [36][64]xrig.Color

func (m meter) glanceAt(window image.Rectangle) (g glance) {
	for row := range g {
		for col := range g[row] {
			offset := image.Pt(col*window.Dx()/len(g[row]), row*window.Dy()/len(g))
			g[row][col] = m.desktop.Screen.At(window.Min.Add(offset))
		}
	}
	return g
}

// timeStarts times the press that sets an Arcade level going, until the picture changes, and then retries.
// A later press would not do: by the rules, a turn waits for the snake's next step.
func (m meter) timeStarts(program running) (reading, error) {
	const warmUp, pressesPerStart = 2, 4 // a start takes longer than one of Classic's presses
	waiting := m.glanceAt(program.bounds)
	await := func(isWaiting bool) bool {
		return gauge.Poll(100*time.Microsecond, 2*time.Second, func() bool {
			return (m.glanceAt(program.bounds) == waiting) == isWaiting
		})
	}
	var delays []time.Duration
	for press := range warmUp + max(1, m.presses/pressesPerStart) {
		// Uneven gaps cannot fall into step with a frame clock.
		time.Sleep(100*time.Millisecond + rand.N(17*time.Millisecond))
		if m.glanceAt(program.bounds) != waiting {
			return reading{}, fmt.Errorf("the picture changed before press %d", press)
		}
		pressed := time.Now()
		m.desktop.Tap(xrig.Up)
		if !await(false) {
			return reading{}, fmt.Errorf("press %d did not start the level", press)
		}
		delays = append(delays, time.Since(pressed))
		time.Sleep(50 * time.Millisecond)
		m.desktop.Tap(xrig.U)
		if !await(true) {
			return reading{}, fmt.Errorf("the level did not wait again after press %d", press)
		}
	}
	return readingOf(delays[warmUp:]), nil
}
