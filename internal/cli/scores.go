package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"snakepit/internal/cli/command"
	"snakepit/internal/cli/launch"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/records/lab"
	"snakepit/internal/settings"
	"snakepit/internal/store/textfile"
)

type scoresCommand struct {
	JSON   bool       `name:"json" xor:"format" help:"Print one JSON object for each score."`
	CSV    bool       `name:"csv" xor:"format" help:"Print CSV, with a header."`
	HTML   bool       `name:"html" xor:"format,page" help:"Print a web page that needs no other file."`
	Shared bool       `xor:"whose" help:"Print the lab's tables instead of your own."`
	Record recordFlag `embed:""`

	All     bool          `help:"With --shared: every run, and not only each account's best."`
	Refused bool          `xor:"page" help:"With --shared: list the files that are in no table, and why."`
	Game    *match.GameID `xor:"game" placeholder:"GAME" help:"Only this game's tables: ${games}."`
	Contest string        `xor:"contest" placeholder:"NAME" help:"Only this contest's table. With --shared it has every account's best."`
}

const computerNote = "  (a computer's moves)"

// scoreRow is a score as scripts see it.
type scoreRow struct {
	Game        match.GameID  `json:"game"`
	Mode        match.Mode    `json:"mode"`
	Options     string        `json:"options"`
	Rank        int           `json:"rank"`
	Name        string        `json:"name"`
	Score       int           `json:"score"`
	Detail      string        `json:"detail"`
	Date        time.Time     `json:"date"`
	Replay      string        `json:"replay"`
	Account     string        `json:"account,omitempty"`
	Seconds     float64       `json:"seconds"`
	ID          string        `json:"id"`
	Contest     string        `json:"contest,omitempty"`
	Rules       match.Edition `json:"rules"`
	Cleared     bool          `json:"cleared,omitempty"`
	Computer    bool          `json:"computer,omitempty"`
	SlowAssist  bool          `json:"slow_assist,omitempty"`
	title, days string
}

func (r scoreRow) cells() []any {
	return []any{
		r.Game, r.Mode, command.AsText(r.Options), r.Rank, command.AsText(r.Name), r.Score, r.Detail, r.Date.Format(time.RFC3339),
		command.AsText(r.Replay), command.AsText(r.Account), r.Seconds, r.ID, command.AsText(r.Contest), r.Cleared, r.Computer, r.SlowAssist,
	}
}

func rowsOf(tables records.Tables, rules settings.Lab) []scoreRow {
	var rows []scoreRow
	for _, table := range tables.Names() {
		days := ""
		if contest, known := rules.ContestNamed(table.Contest.Name); known {
			days = contest.Period()
		}
		for i, s := range tables[table] {
			rows = append(rows, scoreRow{
				Game: table.Game, Mode: table.Mode, Options: games.Variant(nil, table), Contest: table.Contest.Name, Rules: table.Edition,
				Rank: i + 1, Name: s.Name, Account: s.Account, Score: s.Points, Detail: s.Detail, Seconds: seconds(s.Time),
				Date: s.Date, Replay: s.Path, ID: s.ID(), Cleared: s.Won, Computer: s.Computer, SlowAssist: s.Slowed,
				title: tables.Title(nil, table), days: days,
			})
		}
	}
	return rows
}

func openSharedFolder(w World, o launch.Options) (lab.Folder, error) {
	// A contest or a hidden run that was misspelt must not go unnoticed in the marks.
	w.Warn(o.Problems...)
	folder := o.SharedFolder()
	if folder.Dir == "" {
		return folder, errors.New("this machine has no shared scores: the admin has not set shared_scores")
	}
	return folder, unlessItHangs(folder.Dir, func() error {
		_, err := os.Stat(folder.Dir)
		return textfile.About(folder.Dir, err)
	})
}

func (c *scoresCommand) tables(w World, o launch.Options) (records.Tables, error) {
	if !c.Shared {
		tables, problems := records.LoadScores(o.Home)
		w.Warn(problems...)
		return tables, nil
	}
	folder, err := openSharedFolder(w, o)
	if err != nil {
		return nil, err
	}
	tables, err := folder.ReadAll(context.Background())
	if c.All {
		return tables, err
	}
	return lab.BestOfEach(tables), err
}

// chosenContest is the one that --contest names, if that is given.
func (c *scoresCommand) chosenContest(rules settings.Lab) (match.Contest, error) {
	contest, known := rules.ContestNamed(c.Contest)
	if c.Contest != "" && !known {
		var names []string
		for _, other := range rules.Contests {
			names = append(names, strconv.Quote(other.Name))
		}
		return contest, fmt.Errorf("there is no contest %q: this machine has %s", c.Contest, cmp.Or(strings.Join(names, ", "), "none"))
	}
	return contest, nil
}

// choose drops the tables that the flags leave out.
func (c *scoresCommand) choose(tables records.Tables, rules settings.Lab) error {
	contest, err := c.chosenContest(rules)
	if err != nil {
		return err
	}
	maps.DeleteFunc(tables, func(table match.Table, _ []records.Score) bool {
		return (c.Game != nil && table.Game != *c.Game) || (c.Contest != "" && table != contest.Table())
	})
	return nil
}

func (c *scoresCommand) Run(w World) error {
	if c.All && !c.Shared {
		return command.Usagef("--all needs --shared")
	}
	if c.Refused && !c.Shared {
		return command.Usagef("--refused needs --shared")
	}
	if c.Game != nil {
		if err := games.Check(*c.Game); err != nil {
			return command.Usagef("--game: %w", err)
		}
	}
	if c.Record.Given {
		return c.Record.Print(w, c.JSON, c.CSV)
	}
	o, err := command.WindowFlags{}.Options(w)
	if err != nil {
		return err
	}
	if c.Refused {
		return c.printRefused(w, o)
	}
	tables, err := c.tables(w, o)
	if err != nil {
		return err
	}
	if err := c.choose(tables, o.Machine.Lab); err != nil {
		return err
	}
	rows := rowsOf(tables, o.Machine.Lab)
	switch {
	case c.HTML && c.Shared:
		return printHTML(w.Stdout, "The lab's scores", rows)
	case c.HTML:
		return printHTML(w.Stdout, "High scores", rows)
	case c.CSV:
		return command.PrintCSV(w, "game,mode,options,rank,name,score,detail,date,replay,account,seconds,id,contest,cleared,computer,slow_assist", rows, scoreRow.cells)
	case c.JSON:
		return command.PrintJSON(w, rows...)
	}
	return printTables(w.Stdout, rows)
}

func printTables(out io.Writer, rows []scoreRow) error {
	var text strings.Builder
	for _, row := range rows {
		if row.Rank == 1 {
			fmt.Fprintf(&text, "\n%s\n", row.title)
		}
		padding := strings.Repeat(" ", max(match.MaxName-uniseg.StringWidth(row.Name), 0))
		detail := row.Detail
		if row.Account != "" {
			detail = strings.TrimSpace(row.ID + "  " + row.Account + "  " + detail)
		}
		if row.Computer {
			detail += computerNote
		}
		if row.SlowAssist {
			detail += "  (Slow assist)"
		}
		fmt.Fprintf(&text, "%3d  %s%s %8d  %s  %s\n", row.Rank, row.Name, padding, row.Score, row.Date.Local().Format(time.DateOnly), detail)
	}
	if len(rows) == 0 {
		text.WriteString("No scores yet.\n")
	}
	_, err := io.WriteString(out, strings.TrimPrefix(text.String(), "\n"))
	return err
}
