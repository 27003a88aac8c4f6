//go:build linux

package main

import (
	"strings"
	"testing"
	"time"
)

func TestArcadeAndFullscreenVerdicts(t *testing.T) {
	const ms = time.Millisecond
	for want, ours := range map[string]map[scene]reading{
		"| yes |": {
			arcadePlay:       {picturesPerSecond: 58, p99: 3 * ms, cpuPercent: 5.4, pssMiB: 45},
			fullscreenLaunch: {median: 77 * ms},
		},
		"| **no** |": {
			arcadePlay:       {picturesPerSecond: 57.9, p99: 5 * ms, cpuPercent: 5.6, pssMiB: 45.1},
			fullscreenLaunch: {median: 78 * ms},
		},
	} {
		text := table(nil, []string{arcadeRows, fullscreenRows}, results{
			snakepit:   ours,
			vonsh:      {classicPlay: {cpuPercent: 11, pssMiB: 90}},
			vonshTuned: {windowLaunch: {median: 77 * ms}},
		})
		if strings.Count(text, want) != 5 {
			t.Errorf("want %s in all five rows:\n%s", want, text)
		}
	}
}

func TestChosenRowsMeasureOnlyWhatTheyNeed(t *testing.T) {
	var measured []string
	for _, s := range subjects("") {
		for sc := range s.scenes {
			if isNeeded([]string{arcadeRows}, s.id, sc) {
				measured = append(measured, s.id+" "+string(sc))
			}
		}
	}
	if got, want := strings.Join(measured, ", "), "snakepit arcade, vonsh play"; got != want {
		t.Errorf("the Arcade rows measure %s, want %s", got, want)
	}
}
