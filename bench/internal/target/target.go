// Package target prints the benchmarks' verdicts as rows of Markdown, and ends a benchmark that fails.
package target

import (
	"fmt"
	"os"
	"path/filepath"
)

// Heading begins a table of targets.
const Heading = "| Measure | Figure | Target | Met |\n|---|--:|---|---|"

// Check ends a benchmark that cannot go on.
func Check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, filepath.Base(os.Args[0])+":", err)
		os.Exit(1)
	}
}

// Verdict is the last cell of a row.
func Verdict(met bool) string {
	if met {
		return "yes"
	}
	return "**no**"
}

// PrintRow prints one row under the Heading.
func PrintRow(what, figure, goal string, met bool) {
	fmt.Printf("| %s | %s | %s | %s |\n", what, figure, goal, Verdict(met))
}

// PrintRange prints the row of a figure that should lie between two bounds.
func PrintRange(what string, figure, least, most float64) {
	PrintRow(what, fmt.Sprintf("%.3g", figure), fmt.Sprintf("%g to %g", least, most), least <= figure && figure <= most)
}
