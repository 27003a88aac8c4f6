//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"time"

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
func (m meter) awaitChange(window image.Rectangle, old board) (now board, _ error) {
	changed := gauge.Poll(50*time.Microsecond, 2*time.Second, func() bool {
		now = m.readBoard(window)
		return now != old
	})
	if !changed {
		return old, errors.New("the snake stopped while it was being timed")
	}
	return now, nil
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
	return readingOf(delays[warmUp:]), nil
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
		pooled = append(pooled, errs...)
		r.drift = max(r.drift, drift.Abs())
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
		due := int((at - phase).Round(stepTime) / stepTime)
		for len(offsets) <= due {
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
