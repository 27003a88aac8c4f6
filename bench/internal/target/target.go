// Package target words the benchmarks' verdicts, for their Markdown tables.
package target

import "fmt"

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
