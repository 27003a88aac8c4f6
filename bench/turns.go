//go:build linux

package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/rules"
)

const (
	// The arrow before a player's head in the Pit, at 1920×1080: a white triangle of square dots.
	arrowDots, dotSize = 7, 3

	arrowReach = 100              // pixels that it may move while a press is timed
	turnsTime  = 24 * time.Second // the walls close soon after
	leastTurns = 20
)

// timeTurns turns a guest's snake to the right again and again, and times each press until its arrow points the new way.
func (m meter) timeTurns(program running) (reading, error) {
	var delays []time.Duration
	for began := time.Now(); time.Since(began) < turnsTime; {
		// Uneven gaps cannot fall into step with a frame clock.
		time.Sleep(280*time.Millisecond + rand.N(140*time.Millisecond))
		tip, way, alive := m.findArrow(program.bounds)
		if !alive {
			continue
		}
		pressed := time.Now()
		m.desktop.Tap(squareKey(int(way.Right())))
		if m.awaitArrow(tip, way.Right()) {
			delays = append(delays, time.Since(pressed))
		} else if _, still, alive := m.findArrow(program.bounds); alive && still == way {
			return reading{}, fmt.Errorf("turn %d was not shown", len(delays)+1)
		}
	}
	if len(delays) < leastTurns {
		return reading{}, fmt.Errorf("only %d turns were seen", len(delays))
	}
	return readingOf(delays), nil
}

// awaitArrow reports false if none comes, as when the snake has just died.
func (m meter) awaitArrow(near image.Point, want rules.Dir) bool {
	area := image.Rectangle{Min: near, Max: near}.Inset(-arrowReach)
	return gauge.Poll(200*time.Microsecond, 250*time.Millisecond, func() bool {
		_, way, found := m.findArrow(area)
		return found && way == want
	})
}

func (m meter) findArrow(area image.Rectangle) (tip image.Point, way rules.Dir, found bool) {
	for tip.Y = area.Min.Y; tip.Y < area.Max.Y; tip.Y += dotSize {
		for tip.X = area.Min.X; tip.X < area.Max.X; tip.X += dotSize {
			if !m.isWhite(tip) {
				continue
			}
			for way := range rules.DirCount {
				if m.isArrow(tip, way) {
					return tip, way, true
				}
			}
		}
	}
	return tip, way, false
}

func (m meter) isWhite(p image.Point) bool { return m.desktop.Screen.At(p) == 0xffffff }

func (m meter) isArrow(tip image.Point, way rules.Dir) bool {
	ahead := rules.Cell{}.Toward(way)
	back, aside := image.Pt(-ahead.Col, -ahead.Row).Mul(dotSize), image.Pt(ahead.Row, ahead.Col).Mul(dotSize)
	for depth := range arrowDots {
		for side := -arrowDots / 2; side <= arrowDots/2; side++ {
			dot := tip.Add(back.Mul(depth)).Add(aside.Mul(side))
			inside := max(side, -side) <= depth/2
			if m.isWhite(dot) != inside {
				return false
			}
		}
	}
	return true
}
