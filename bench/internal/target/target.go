// Package target words the benchmarks' verdicts, for their Markdown tables, and their failures.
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

// PrintRange prints the row of a figure that should lie between two bounds.
func PrintRange(what string, figure, least, most float64) {
	fmt.Printf("| %s | %.3g | %g to %g | %s |\n", what, figure, least, most, Verdict(figure >= least && figure <= most))
}
