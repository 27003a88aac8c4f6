package levels

import (
	"strings"
	"unicode/utf8"
)

const pastedCause = "this looks pasted from source code: take away the quotes, commas and brackets around the rows"

func isQuote(char rune) bool { return strings.ContainsRune("\"'`“”‘’", char) }

// looksPasted reports whether lines are wrapped in quotes, or end as the items of a list do.
func looksPasted(lines []string) bool {
	var rows, quotes, listItems int
	for _, line := range lines {
		line = strings.TrimSpace(line)
		bare := strings.Trim(line, " \t,;+\\[](){}")
		first, size := utf8.DecodeRuneInString(bare)
		last, _ := utf8.DecodeLastRuneInString(bare[size:])
		isKey := strings.Contains(line, ":") && !isQuote(first)
		if bare == "" || isKey || isRemark(line) {
			continue
		}
		rows++
		if isQuote(first) {
			quotes++
		}
		if isQuote(last) {
			quotes++
		}
		if strings.TrimRight(line, ",;\\") != line {
			listItems++
		}
	}
	// The last item of a list may have no comma.
	return quotes >= 2 || listItems >= max(rows-1, 2)
}
