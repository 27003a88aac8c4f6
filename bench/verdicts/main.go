// Verdicts reads what `go test -bench` printed, and judges each figure that has a target.
package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"

	"snakepit/bench/internal/target"
)

// goal bounds one figure of a benchmark, named by its unit. Of several sub-benchmarks, the worst is judged.
type goal struct {
	what, benchmark, unit string
	scale, least, most    float64
}

func goals() []goal {
	const milliseconds, millions = 1e-6, 1e-6
	unbounded := math.Inf(1)
	return []goal{
		{"Frame of a Party of four at 1920×1080, 99th percentile, ms", "PartyFrame", "p99-ms", 1, 0, 8},
		{"Of those frames, the ones that allocate", "PartyFrame", "frames-that-allocate", 1, 0, 0},
		{"CPU on a still screen with a pad attached, %", "StillScreenWithAPad", "%core", 1, 0, 1.5},
		{"Frames drawn there", "StillScreenWithAPad", "frames", 1, 0, 0},
		{"`verify`, Classic, million steps a second", "Verify", "steps/s", millions, 5, unbounded},
		{"A seek through a whole campaign, ms", "Seek", "ns/op", milliseconds, 0, 100},
		{"Loading 1,000 Arcade scores after the first time, ms", "LoadScores", "ns/op", milliseconds, 0, 300},
		{"The perfect player's wins in 1,000 seeds, at its worst options", "PerfectPlayer", "wins/1000", 1, 1000, unbounded},
		{"Its steps, against a tour that ignores the body", "PerfectPlayer", "steps/tour", 1, 0, 1.25},
		{"Percent of Dots games that a level wins against the one below", "Match", "%won", 1, 65, unbounded},
	}
}

func (t goal) figures(output []byte) (figures []float64) {
	pattern := regexp.MustCompile(`(?m)^Benchmark` + t.benchmark + `\b.*\s([0-9.]+) ` + regexp.QuoteMeta(t.unit) + `(\s|$)`)
	for _, found := range pattern.FindAllSubmatch(output, -1) {
		if figure, err := strconv.ParseFloat(string(found[1]), 64); err == nil {
			figures = append(figures, figure*t.scale)
		}
	}
	return figures
}

func main() {
	output, err := io.ReadAll(io.TeeReader(os.Stdin, os.Stdout))
	failed := err != nil || regexp.MustCompile(`(?m)^FAIL`).Match(output)
	fmt.Println("\n" + target.Heading)
	for _, t := range goals() {
		figures := t.figures(output)
		if len(figures) == 0 {
			fmt.Printf("| %s | | | **not measured** |\n", t.what)
			failed = true
			continue
		}
		worst, bound := slices.Max(figures), fmt.Sprint("≤ ", t.most)
		if t.least > 0 {
			worst, bound = slices.Min(figures), fmt.Sprint("≥ ", t.least)
		}
		target.PrintRow(t.what, fmt.Sprintf("%.4g", worst), bound, t.least <= worst && worst <= t.most)
	}
	if failed {
		os.Exit(1)
	}
}
