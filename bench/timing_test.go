//go:build linux

package main

import (
	"testing"
	"time"

	"snakepit/bench/internal/gauge"
)

func TestStepErrors(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		lateness   func(step int) []time.Duration // of each change that shows the step
		p99, drift time.Duration
	}{
		"on time":     {func(int) []time.Duration { return []time.Duration{7 * ms} }, 0, 0},
		"torn frames": {func(int) []time.Duration { return []time.Duration{0, ms} }, 0, 0},
		"slow clock": {func(step int) []time.Duration {
			return []time.Duration{time.Duration(step) * ms / 10}
		}, 49500 * time.Microsecond, 90 * ms},
		"lost frames": {func(step int) []time.Duration {
			if step%50 == 25 {
				return nil
			}
			return []time.Duration{0}
		}, stepTime, 0},
	} {
		var changes []time.Duration
		for step := range 1000 {
			for _, late := range c.lateness(step) {
				changes = append(changes, time.Duration(step)*stepTime+late)
			}
		}
		errs, drift := stepErrors(changes)
		if p99 := gauge.Percentile(errs, 99); p99 != c.p99 || drift != c.drift {
			t.Errorf("%s: the error is %v and the drift %v, want %v and %v", name, p99, drift, c.p99, c.drift)
		}
	}
}
