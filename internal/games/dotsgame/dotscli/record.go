package dotscli

import (
	"fmt"

	"snakepit/internal/cli/command"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/records"
	"snakepit/internal/store"
)

// RecordFlag asks the scores command for Dots' record.
type RecordFlag struct {
	Given bool `name:"dots" xor:"whose,page,game,contest" help:"Print your wins, losses and ties in Dots instead."`
}

// Print prints the record, as text unless another form is asked for.
func (RecordFlag) Print(w command.World, asJSON, asCSV bool) error {
	finished, problems := records.LoadArchive(store.UserHome(), dotsgame.ID)
	w.Warn(problems...)
	rows := dotsgame.RecordOf(finished)
	switch {
	case asJSON:
		return command.PrintJSON(w, rows...)
	case asCSV:
		return command.PrintCSV(w, "rows,cols,seats,opponent,wins,losses,ties", rows, func(r dotsgame.Record) []any {
			return []any{r.Rows, r.Cols, r.Seats, r.Opponent, r.Wins, r.Losses, r.Ties}
		})
	}
	for _, r := range rows {
		if _, err := fmt.Fprintf(w.Stdout, "%-24s won %d, lost %d, tied %d\n", r.Label(), r.Wins, r.Losses, r.Ties); err != nil {
			return err
		}
	}
	return nil
}
