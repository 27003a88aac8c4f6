package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"snakepit/internal/cli/command"
	"snakepit/internal/cli/launch"
	"snakepit/internal/records/lab"
)

// refusedRow is a file that is in none of the lab's tables, as scripts see it.
type refusedRow struct {
	Account       string    `json:"account"`
	Reason        string    `json:"reason"`
	Posted        time.Time `json:"posted"`
	Replay        string    `json:"replay"`
	Name          string    `json:"name,omitempty"`
	Score         int       `json:"score"`
	ID            string    `json:"id,omitempty"`
	Contest       string    `json:"contest,omitempty"`
	CopyOf        string    `json:"copy_of,omitempty"`
	CopyOfAccount string    `json:"copy_of_account,omitempty"`
	Computer      bool      `json:"computer,omitempty"`
	why           string
}

const refusedHeader = "account,reason,posted,replay,name,score,id,contest,copy_of,copy_of_account,computer"

func (r refusedRow) cells() []any {
	return []any{
		command.AsText(r.Account), r.Reason, r.Posted.Format(time.RFC3339), command.AsText(r.Replay), command.AsText(r.Name),
		r.Score, r.ID, command.AsText(r.Contest), r.CopyOf, command.AsText(r.CopyOfAccount), r.Computer,
	}
}

func refusedRowOf(r lab.Refusal) refusedRow {
	row := refusedRow{
		Account: r.Account, Reason: r.Reason.String(), Posted: r.Posted, Replay: r.Path,
		Name: r.Name, Score: r.Points, Contest: r.Table.Contest.Name, Computer: r.Computer,
	}
	if r.Counts() {
		row.ID = r.ID()
	}
	switch r.Reason {
	case lab.NoScore:
		row.why = "It does not play to a score."
	case lab.OtherBoard:
		row.why = "Its contest or its levels are not the lab's."
	case lab.Early:
		row.why = "It was played before its table opened."
	case lab.Late:
		row.why = "It was posted too late."
	case lab.Copy:
		row.CopyOf, row.CopyOfAccount = r.Original.ID(), r.Original.Account
		row.why = fmt.Sprintf("It is a copy of run %s, which %s posted first.", row.CopyOf, row.CopyOfAccount)
	case lab.Hidden:
		row.why = "The machine's file hides it."
	case lab.BeforeFreshStart:
		row.why = "It was played before scores_since."
	case lab.NoGrant:
		row.why = "It had Slow assist, which the contest does not grant to this account."
	}
	return row
}

func (c *scoresCommand) printRefused(w World, o launch.Options) error {
	folder, err := openSharedFolder(w, o)
	if err != nil {
		return err
	}
	contest, err := c.chosenContest(o.Machine.Lab)
	if err != nil {
		return err
	}
	refusals, err := folder.Refused(context.Background())
	if err != nil {
		return err
	}
	var rows []refusedRow
	for _, r := range refusals {
		// A contest goes by its name here, so that runs on a board that has since been changed are listed.
		named, _ := o.Machine.ContestNamed(r.Table.Contest.Name)
		if (c.Game == nil || r.Table.Game == *c.Game) && (c.Contest == "" || named.Name == contest.Name) {
			rows = append(rows, refusedRowOf(r))
		}
	}
	switch {
	case c.CSV:
		return command.PrintCSV(w, refusedHeader, rows, refusedRow.cells)
	case c.JSON:
		return command.PrintJSON(w, rows...)
	}
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&text, "%s  %-12s %8d  %s", row.Posted.Local().Format(time.DateTime), row.Account, row.Score, row.why)
		if row.Computer {
			text.WriteString(computerNote)
		}
		fmt.Fprintf(&text, "\n    %s\n", row.Replay)
	}
	_, err = io.WriteString(w.Stdout, cmp.Or(text.String(), "Nothing was refused.\n"))
	return err
}
