//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"time"

	"golang.org/x/sys/unix"

	"snakepit/bench/internal/gauge"
)

const (
	stepTime     = 50 * time.Millisecond // at speed 10
	stepsPerGame = 500                   // the computer wins in under 900

	// The Classic board at --scale=1, in pixels.
	boardCells, cellSize, firstCellAt = 30, 15, 45
)

// board says which cells the snake is on. Every step changes it.
type board [boardCells * boardCells]bool

func (m meter) readBoard(window image.Rectangle) (b board) {
	const snakeGreen, last = 0x00ff00, cellSize - 1
	for i := range b {
		cell := window.Min.Add(image.Pt(firstCellAt+i%boardCells*cellSize, firstCellAt+i/boardCells*cellSize))
		// A floating score may hide a part of a cell.
		for _, corner := range [...]image.Point{{0, 0}, {last, 0}, {0, last}, {last, last}} {
			b[i] = b[i] || m.desktop.Screen.At(cell.Add(corner)) == snakeGreen
		}
	}
	return b
}

// awaitChange returns the board as soon as it differs from an old one.
func (m meter) awaitChange(window image.Rectangle, old board) (board, error) {
	// time.Sleep rounds up to a millisecond, and spinning would take a core from the game.
	nap := unix.NsecToTimespec((50 * time.Microsecond).Nanoseconds())
	for start := time.Now(); time.Since(start) < 2*time.Second; {
		if b := m.readBoard(window); b != old {
			return b, nil
		}
		_ = unix.Nanosleep(&nap, nil) // a signal only shortens it
	}
	return old, errors.New("the snake stopped while it was being timed")
}

// timeKeys drives the snake round four cells, and times each press until the board changes.
func (m meter) timeKeys(program running) (reading, error) {
	const lap, warmUp = 4, 8
	var delays []time.Duration
	var lastLap [lap]board
	for press := range warmUp + m.presses {
		// Uneven gaps cannot fall into step with a frame clock.
		time.Sleep(20*time.Millisecond + rand.N(17*time.Millisecond))
		before := m.readBoard(program.bounds)
		if press >= warmUp && before != lastLap[press%lap] {
			return reading{}, fmt.Errorf("press %d did not move the snake by one step", press)
		}
		lastLap[press%lap] = before

		pressed := time.Now()
		m.desktop.Tap(squareKey(press))
		if _, err := m.awaitChange(program.bounds, before); err != nil {
			return reading{}, err
		}
		delays = append(delays, time.Since(pressed))
	}
	return reading{median: gauge.Percentile(delays[warmUp:], 50), p99: gauge.Percentile(delays[warmUp:], 99)}, nil
}

// timeSteps pools the errors of as many live games as it needs, and keeps the worst drift.
func (m meter) timeSteps(s subject, sc scene) (r reading, _ error) {
	var pooled []time.Duration
	for left := m.steps; left > 0; left -= stepsPerGame {
		var changes []time.Duration
		_, err := m.visit(s, sc, func(program running) (_ reading, err error) {
			changes, err = m.timeChanges(program.bounds, time.Duration(min(left, stepsPerGame))*stepTime)
			return reading{}, err
		})
		if err != nil {
			return r, err
		}
		errs, drift := stepErrors(changes)
		pooled, r.drift = append(pooled, errs...), max(r.drift, drift.Abs())
	}
	r.p99 = gauge.Percentile(pooled, 99)
	return r, nil
}

// timeChanges notes when the board changes, for a span after its first change.
func (m meter) timeChanges(window image.Rectangle, span time.Duration) (changes []time.Duration, err error) {
	b := m.readBoard(window)
	for start := time.Now(); len(changes) == 0 || changes[len(changes)-1]-changes[0] < span; {
		if b, err = m.awaitChange(window, b); err != nil {
			return nil, err
		}
		changes = append(changes, time.Since(start))
	}
	return changes, nil
}

// stepErrors compares the times of changes with a grid of exactly stepTime, laid
// through their median. Drift is how far the last tenth has slid from the first.
func stepErrors(changes []time.Duration) (errs []time.Duration, drift time.Duration) {
	// A change shows every step that is due by then: none if it is the rest of
	// a frame that was caught half drawn, and several after a stall.
	offsets := []time.Duration{changes[0]}
	for _, at := range changes[1:] {
		phase := gauge.Percentile(offsets[max(0, len(offsets)-21):], 50)
		for due := int((at - phase).Round(stepTime) / stepTime); len(offsets) <= due; {
			offsets = append(offsets, at-time.Duration(len(offsets))*stepTime)
		}
	}
	grid := gauge.Percentile(offsets, 50)
	errs = make([]time.Duration, len(offsets))
	for i, offset := range offsets {
		errs[i] = (offset - grid).Abs()
	}
	tenth := max(1, len(offsets)/10)
	return errs, gauge.Percentile(offsets[len(offsets)-tenth:], 50) - gauge.Percentile(offsets[:tenth], 50)
}
