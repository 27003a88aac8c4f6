package levels

import (
	"slices"
	"strings"
	"unicode"

	"snakepit/rules"
)

// mapRow is a row of the map, and where it stands in the file.
type mapRow struct {
	chars        []rune
	line, indent int
}

func isBlankRow(row mapRow) bool { return len(row.chars) == 0 }

// isSpace includes the no-break space that pasting from a web page leaves.
func isSpace(r rune) bool { return r != '\t' && unicode.IsSpace(r) }

// mapRows returns the rest of the text, trimmed on the right, without the
// blank lines around it. A stated size keeps the leading ones that it needs,
// since a row of floor written as spaces is blank too.
func (p *parser) mapRows(statedRows int) []mapRow {
	first, end := p.next, len(p.lines)
	p.skipBlankLines()
	for end > p.next && isBlank(p.lines[end-1]) {
		end--
	}
	if end == p.next {
		return nil
	}
	start := min(p.next, max(first, end-statedRows))
	var rows []mapRow
	for line := start; line < end; line++ {
		rows = append(rows, mapRow{chars: []rune(strings.TrimRightFunc(p.lines[line], isSpace)), line: line})
	}
	if len(rows) > statedRows && isDoubleSpaced(rows) {
		p.warn(rows[1].line, 0, "the blank lines between the rows are skipped: write a row of floor as dots")
		return slices.DeleteFunc(rows, isBlankRow)
	}
	return rows
}

// isDoubleSpaced reports whether three or more rows all stand evenly apart.
func isDoubleSpaced(rows []mapRow) bool {
	pitch := 1 + slices.IndexFunc(rows[1:], func(row mapRow) bool { return !isBlankRow(row) })
	if pitch < 2 || len(rows) <= 2*pitch {
		return false
	}
	for i, row := range rows {
		if isBlankRow(row) == (i%pitch == 0) {
			return false
		}
	}
	// An open field drawn with spaces may well have every other row empty.
	walled := slices.ContainsFunc(rows[0].chars, isWall) && slices.ContainsFunc(rows[len(rows)-1].chars, isWall)
	return walled || slices.ContainsFunc(rows, func(row mapRow) bool { return slices.Contains(row.chars, '.') })
}

// unindent drops the margin that all rows share, unless it is meant as floor.
func (p *parser) unindent(rows []mapRow, statedCols int) {
	margin := sharedMargin(p.lines[rows[0].line:])
	if !needsUnindent(rows, margin, statedCols) {
		return
	}
	for i, row := range rows {
		rows[i].chars, rows[i].indent = row.chars[min(len(margin), len(row.chars)):], len(margin)
	}
}

// needsUnindent reports whether a margin read as floor would be a fault: a
// tab, a row too long, or a gap that faces the wall on the right.
func needsUnindent(rows []mapRow, margin []rune, statedCols int) bool {
	cols := statedCols
	if cols == 0 {
		cols = min(widest(rows), MaxCols)
	}
	return slices.Contains(margin, '\t') || slices.ContainsFunc(rows, func(row mapRow) bool {
		return len(row.chars) > cols || (len(row.chars) == cols && cols > 0 && isWall(row.chars[cols-1]))
	})
}

// sharedMargin is the white space that begins every line that is not blank.
func sharedMargin(lines []string) (margin []rune) {
	first := true
	for _, line := range lines {
		if isBlank(line) {
			continue
		}
		own := []rune(strings.TrimSuffix(line, strings.TrimLeftFunc(line, unicode.IsSpace)))
		if first {
			margin, first = own, false
		}
		shared := 0
		for shared < min(len(own), len(margin)) && own[shared] == margin[shared] {
			shared++
		}
		margin = margin[:shared]
	}
	return margin
}

func widest(rows []mapRow) (cols int) {
	for _, row := range rows {
		cols = max(cols, len(row.chars))
	}
	return cols
}

// place gives a cell's line and column in the file, counted from 0.
func (p *parser) place(at rules.Cell) (line, column int) {
	// A stated size can add rows past the last that is written.
	last := min(at.Row, len(p.rows)-1)
	return p.rows[last].line + at.Row - last, p.rows[last].indent + at.Col
}
