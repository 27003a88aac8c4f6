package cli

import (
	_ "embed" // for the page
	"html/template"
	"io"
	"time"
)

//go:embed scores.html
var scoresPage string

// pageTable is one table of the page.
type pageTable struct {
	Title, Days string
	Rows        []scoreRow
}

// Share is the row's score as a percentage of the table's best.
func (t pageTable) Share(row scoreRow) int { return 100 * row.Score / max(t.Rows[0].Score, 1) }

// printHTML writes a page that needs no other file, and has no script.
func printHTML(out io.Writer, heading string, rows []scoreRow) error {
	var tables []pageTable
	for _, row := range rows {
		if row.Rank == 1 {
			tables = append(tables, pageTable{Title: row.title, Days: row.days})
		}
		last := &tables[len(tables)-1]
		last.Rows = append(last.Rows, row)
	}
	return template.Must(template.New("scores").Parse(scoresPage)).Execute(out, struct {
		Heading string
		Made    time.Time
		Tables  []pageTable
	}{heading, time.Now(), tables})
}
