package cli

import (
	"encoding/csv"
	"fmt"
	"strings"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/records"
	"snakepit/internal/store"
)

func (c *scoresCommand) printDotsRecord(w World) (err error) {
	finished, problems := records.LoadArchive(store.UserHome(), dotsgame.ID)
	for _, problem := range problems {
		w.warn(problem)
	}
	lines := [][]string{{"rows", "cols", "seats", "opponent", "wins", "losses", "ties"}}
	for _, r := range dotsgame.RecordOf(finished) {
		switch {
		case c.JSON:
			err = w.printJSON(r)
		case c.CSV:
			lines = append(lines, strings.Fields(fmt.Sprintln(r.Rows, r.Cols, r.Seats, r.Opponent, r.Wins, r.Losses, r.Ties)))
		default:
			_, err = fmt.Fprintf(w.Stdout, "%-24s won %d, lost %d, tied %d\n", r.Label(), r.Wins, r.Losses, r.Ties)
		}
		if err != nil {
			return err
		}
	}
	if c.CSV {
		return csv.NewWriter(w.Stdout).WriteAll(lines)
	}
	return nil
}
