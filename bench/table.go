//go:build linux

package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"snakepit/bench/internal/target"
)

// The groups of rows that -rows chooses from.
const (
	launchRows     = "launch"
	fullscreenRows = "fullscreen"
	arcadeRows     = "arcade"
	pitRows        = "pit"
	playRows       = "play"
	stillRows      = "still"
	keyRows        = "keys"
	stepRows       = "steps"
)

func stillScenes() []scene { return []scene{stillMenu, stillPause, stillDots} }

// row is one figure: the worst of those of its scenes that a program has.
type row struct {
	group, label string
	scenes       []scene
	figure       figure
	target       string
	limits       []limit
}

// isNeeded reports whether some groups of rows show a program in a scene, or set a target by it.
func isNeeded(groups []string, program string, sc scene) bool {
	return slices.ContainsFunc(rows(), func(r row) bool {
		setsTarget := slices.ContainsFunc(r.limits, func(l limit) bool { return l.peer == program && l.scene == sc })
		return slices.Contains(groups, r.group) && (setsTarget || slices.Contains(r.scenes, sc))
	})
}

// figure is a number in a reading, and how to print it.
type figure struct {
	format string
	of     func(reading) float64
}

// limit bounds snakepit's figure.
type limit struct {
	value float64 // with a peer, a multiple of the peer's figure in the scene
	peer  string
	scene scene
	floor bool // the figure must be at least the value, not at most
}

func rows() []row {
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	launch := figure{"%.0f ms", func(r reading) float64 { return ms(r.median) }}
	median := figure{"%.2f ms", launch.of}
	p99 := figure{"%.2f ms", func(r reading) float64 { return ms(r.p99) }}
	drift := figure{"%.2f ms", func(r reading) float64 { return ms(r.drift) }}
	memory := figure{"%.1f MiB", func(r reading) float64 { return r.pssMiB }}
	cpu := figure{"%.2f%%", func(r reading) float64 { return r.cpuPercent }}
	draws := figure{"%.3g", func(r reading) float64 { return r.drawsPerSecond }}
	pictures := figure{"%.1f", func(r reading) float64 { return r.picturesPerSecond }}
	gapError := figure{"%.0f ms", p99.of}
	times := func(value float64, peer string, sc scene) limit { return limit{value: value, peer: peer, scene: sc} }
	return []row{
		{launchRows, "Launch to first picture, in a window", []scene{windowLaunch}, launch,
			"≤ vonsh as shipped", []limit{times(1, vonsh, windowLaunch)}},
		{fullscreenRows, "Launch to first picture, fullscreen", []scene{fullscreenLaunch}, launch,
			"≤ vonsh tuned, in its window", []limit{times(1, vonshTuned, windowLaunch)}},
		{playRows, "Memory (PSS) in play (Classic)", []scene{classicPlay}, memory,
			"≤ ⅓ of vonsh as shipped and 1.5× vonsh tuned", []limit{times(1.0/3, vonsh, classicPlay), times(1.5, vonshTuned, classicPlay)}},
		{playRows, "CPU in play, music on (Classic)", []scene{classicPlay}, cpu,
			"≤ ½ of vonsh tuned", []limit{times(0.5, vonshTuned, classicPlay)}},
		{arcadeRows, "Arcade at 1920×1080: pictures a second", []scene{arcadePlay}, pictures, "≥ 58", []limit{{value: 58, floor: true}}},
		{arcadeRows, "Arcade at 1920×1080: error in their spacing, 99th percentile", []scene{arcadePlay}, gapError,
			"≤ 4 ms", []limit{{value: 4}}},
		{arcadeRows, "Arcade at 1920×1080: CPU, music on", []scene{arcadePlay}, cpu,
			"≤ ½ of vonsh as shipped", []limit{times(0.5, vonsh, classicPlay)}},
		{arcadeRows, "Arcade at 1920×1080: memory (PSS)", []scene{arcadePlay}, memory,
			"≤ ½ of vonsh as shipped", []limit{times(0.5, vonsh, classicPlay)}},
		{pitRows, "A guest in the Pit at 1920×1080: pictures a second", []scene{pitPlay}, pictures, "≥ 58", []limit{{value: 58, floor: true}}},
		{pitRows, "A guest in the Pit at 1920×1080: CPU, music on", []scene{pitPlay}, cpu,
			"< vonsh as shipped", []limit{times(1, vonsh, classicPlay)}},
		{pitRows, "A guest in the Pit at 1920×1080: key press to turn shown, median", []scene{pitTurns}, median, "< 16.7 ms", []limit{{value: 1000.0 / 60}}},
		{pitRows, "A guest in the Pit at 1920×1080: key press to turn shown, slowest", []scene{pitTurns}, p99, "< 16.7 ms", []limit{{value: 1000.0 / 60}}},
		{stillRows, "CPU on a still screen, music off", stillScenes(), cpu, "< 0.5%", []limit{{value: 0.5}}},
		{stillRows, "X draws a second on a still screen", stillScenes(), draws, "0", []limit{{value: 0}}},
		{keyRows, "Key press to changed pixels (Classic), median", []scene{keyPresses}, median, "< 4 ms", []limit{{value: 4}}},
		{keyRows, "Key press to changed pixels (Classic), 99th percentile", []scene{keyPresses}, p99, "< 16.7 ms", []limit{{value: 1000.0 / 60}}},
		{keyRows, "Arcade at 1920×1080: key press to level started, median", []scene{arcadeStarts}, median, "< 16.7 ms", []limit{{value: 1000.0 / 60}}},
		{keyRows, "Arcade at 1920×1080: key press to level started, 99th percentile", []scene{arcadeStarts}, p99, "< 16.7 ms", []limit{{value: 1000.0 / 60}}},
		{stepRows, "Step error at speed 10, 99th percentile", []scene{fastSteps}, p99, "< 2 ms", []limit{{value: 2}}},
		{stepRows, "Step drift, first tenth to last", []scene{fastSteps}, drift, "< 1 ms", []limit{{value: 1}}},
	}
}

// worst is a program's highest figure in some scenes. It is NaN if any of them
// failed, and not found if the program was measured in none.
func (f figure) worst(readings map[scene]reading, scenes ...scene) (value float64, found bool) {
	for _, sc := range scenes {
		r, measured := readings[sc]
		if r.err != nil {
			return math.NaN(), true
		}
		if measured {
			value, found = max(value, f.of(r)), true
		}
	}
	return value, found
}

func (r row) cell(readings map[scene]reading) string {
	value, found := r.figure.worst(readings, r.scenes...)
	switch {
	case !found:
		return ""
	case math.IsNaN(value):
		return "n/a"
	default:
		return fmt.Sprintf(r.figure.format, value)
	}
}

// verdict gives the target, with the number that this run's peers set, and whether snakepit met it.
func (r row) verdict(all results) (goal, met string) {
	least, most := 0.0, math.Inf(1)
	for _, l := range r.limits {
		if l.peer != "" {
			theirs, found := r.figure.worst(all[l.peer], l.scene)
			if !found || math.IsNaN(theirs) {
				return r.target, "n/a"
			}
			l.value *= theirs
		}
		if l.floor {
			least = max(least, l.value)
		} else {
			most = min(most, l.value)
		}
	}
	goal = r.target
	if r.limits[0].peer != "" {
		goal += ": " + fmt.Sprintf(r.figure.format, most)
	}
	ours, found := r.figure.worst(all[snakepit], r.scenes...)
	if !found || math.IsNaN(ours) {
		return goal, "n/a"
	}
	return goal, target.Verdict(least <= ours && ours <= most)
}

// table lays the results out in Markdown, with notes and the reason for each missing figure.
func table(subjects []subject, groups []string, all results) string {
	var text strings.Builder
	text.WriteString("| Measure |")
	for _, s := range subjects {
		fmt.Fprintf(&text, " %s |", s.title)
	}
	text.WriteString(" Target | Met |\n|---|" + strings.Repeat("--:|", len(subjects)) + "---|---|\n")
	for _, r := range rows() {
		if !slices.Contains(groups, r.group) {
			continue
		}
		fmt.Fprintf(&text, "| %s |", r.label)
		for _, s := range subjects {
			fmt.Fprintf(&text, " %s |", r.cell(all[s.id]))
		}
		goal, met := r.verdict(all)
		fmt.Fprintf(&text, " %s | %s |\n", goal, met)
	}
	if notes := notes(subjects, all); len(notes) > 0 {
		text.WriteString("\n- " + strings.Join(notes, "\n- ") + "\n")
	}
	return text.String()
}

func notes(subjects []subject, all results) (lines []string) {
	for _, s := range subjects {
		if _, played := all[s.id][classicPlay]; played && s.note != "" {
			lines = append(lines, s.title+" "+s.note)
		}
		for _, sc := range slices.Sorted(maps.Keys(all[s.id])) {
			if err := all[s.id][sc].err; err != nil {
				lines = append(lines, fmt.Sprintf("n/a for %s (%s): %s", s.title, sc, strings.Join(strings.Fields(err.Error()), " ")))
			}
		}
	}
	return lines
}
