package cli

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

type scoresCommand struct {
	JSON   bool `name:"json" xor:"format" help:"Print one JSON object for each score."`
	CSV    bool `name:"csv" xor:"format" help:"Print CSV, with a header."`
	Shared bool `xor:"whose" help:"Print the lab's tables instead of your own."`
	Dots   bool `xor:"whose" help:"Print your wins, losses and ties in Dots instead."`
}

// scoreRow is a score as scripts see it.
type scoreRow struct {
	Game    match.GameID `json:"game"`
	Mode    match.Mode   `json:"mode"`
	Options string       `json:"options"`
	Rank    int          `json:"rank"`
	Name    string       `json:"name"`
	Score   int          `json:"score"`
	Detail  string       `json:"detail"`
	Date    time.Time    `json:"date"`
	Replay  string       `json:"replay"`
	Account string       `json:"account,omitempty"`
	Seconds float64      `json:"seconds"`
	title   string
}

func rowsOf(tables records.Tables) []scoreRow {
	var rows []scoreRow
	for _, table := range tables.Names() {
		for i, s := range tables[table] {
			rows = append(rows, scoreRow{
				table.Game, table.Mode, table.Variant(), i + 1, s.Name, s.Points, s.Detail, s.Date, s.Path, s.Account, seconds(s.Time), tables.Title(table),
			})
		}
	}
	return rows
}

func (c *scoresCommand) tables(w World) (records.Tables, error) {
	if !c.Shared {
		tables, problems := records.LoadScores(store.UserHome())
		for _, problem := range problems {
			w.warn(problem)
		}
		return tables, nil
	}
	o, err := windowFlags{}.options(w)
	if err != nil {
		return nil, err
	}
	folder := o.SharedFolder()
	if folder.Dir == "" {
		return nil, errors.New("this machine has no shared scores: the admin has not set shared_scores")
	}
	err = within(folderPatience, folder.Dir, func() error {
		_, err := os.Stat(folder.Dir)
		return textfile.About(folder.Dir, err)
	})
	if err != nil {
		return nil, err
	}
	return folder.Read(context.Background(), nil)
}

func (c *scoresCommand) Run(w World) error {
	if c.Dots {
		return c.printDotsRecord(w)
	}
	tables, err := c.tables(w)
	if err != nil {
		return err
	}
	rows := rowsOf(tables)
	switch {
	case c.CSV:
		return printCSV(w.Stdout, rows)
	case !c.JSON:
		return printTables(w.Stdout, rows)
	}
	for _, row := range rows {
		if err := w.printJSON(row); err != nil {
			return err
		}
	}
	return nil
}

func printTables(out io.Writer, rows []scoreRow) error {
	var text strings.Builder
	for _, row := range rows {
		if row.Rank == 1 {
			fmt.Fprintf(&text, "\n%s\n", row.title)
		}
		padding := strings.Repeat(" ", max(match.MaxName-uniseg.StringWidth(row.Name), 0))
		fmt.Fprintf(&text, "%3d  %s%s %8d  %s  %s\n", row.Rank, row.Name, padding, row.Score, row.Date.Local().Format(time.DateOnly), strings.TrimSpace(row.Account+"  "+row.Detail))
	}
	if len(rows) == 0 {
		text.WriteString("No scores yet.\n")
	}
	_, err := io.WriteString(out, strings.TrimPrefix(text.String(), "\n"))
	return err
}

func printCSV(out io.Writer, rows []scoreRow) error {
	lines := [][]string{{"game", "mode", "options", "rank", "name", "score", "detail", "date", "replay", "account"}}
	for _, r := range rows {
		lines = append(lines, []string{
			r.Game.String(), r.Mode.String(), r.Options, strconv.Itoa(r.Rank), asText(r.Name),
			strconv.Itoa(r.Score), r.Detail, r.Date.Format(time.RFC3339), asText(r.Replay), asText(r.Account),
		})
	}
	return csv.NewWriter(out).WriteAll(lines)
}

// asText stops a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
