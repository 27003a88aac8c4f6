package cli

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"text/tabwriter"

	"snakepit/internal/cli/command"
	"snakepit/internal/tournament"
	"snakepit/internal/words"
)

// standingRow is a standing as scripts see it.
type standingRow struct {
	tournament.Standing
	Seed    uint64 `json:"seed"`
	Partial bool   `json:"partial"`
}

// standingRows have the figures to four places, so that they print short.
func standingRows(t tournament.Tournament, results tournament.Results) (rows []standingRow) {
	round := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	for _, s := range results.Standings {
		s.Mean = round(s.Mean)
		if s.Low != nil {
			s.Low, s.High = new(round(*s.Low)), new(round(*s.High))
		}
		rows = append(rows, standingRow{s, t.Setup.Seed, results.Partial})
	}
	return rows
}

func printStandingsCSV(w World, rows []standingRow) error {
	figure := func(x *float64) string {
		if x == nil {
			return ""
		}
		return strconv.FormatFloat(*x, 'f', -1, 64)
	}
	return command.PrintCSV(w, "rank,player,mean,low,high,games,wins,ties,losses,forfeits,score,seed,cannot_play,partial", rows, func(s standingRow) []any {
		return []any{s.Rank, command.AsText(s.Player), figure(&s.Mean), figure(s.Low), figure(s.High), s.Games, s.Wins, s.Ties, s.Losses, s.Forfeits, s.Score, s.Seed, s.CannotPlay, s.Partial}
	})
}

// printStandings puts the name last, where its width cannot upset the columns.
func printStandings(out io.Writer, t tournament.Tournament, standings []tournament.Standing) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if t.ByScore() {
		fmt.Fprintln(table, "Rank\tScore\t95% interval\tForfeits\t  Player")
		for _, s := range standings {
			interval := "-"
			if s.Low != nil {
				interval = fmt.Sprintf("%.1f to %.1f", *s.Low, *s.High)
			}
			fmt.Fprintf(table, "%d\t%.1f\t%s\t%d\t  %s\n", s.Rank, s.Mean, interval, s.Forfeits, s.Player)
		}
		fmt.Fprintf(table, "\n%s each, from seed %d. Scores are means, with Student's t intervals.\n", words.Count(t.Games, "%d game", "%d games"), t.Setup.Seed)
		return table.Flush()
	}
	fmt.Fprintln(table, "Rank\tPoints\t95% interval\tWon\tTied\tLost\tForfeits\t  Player")
	for _, s := range standings {
		interval := "-"
		if s.Low != nil {
			interval = fmt.Sprintf("%.0f to %.0f%%", *s.Low*100, *s.High*100)
		}
		fmt.Fprintf(table, "%d\t%.1f%%\t%s\t%d\t%d\t%d\t%d\t  %s\n",
			s.Rank, 100*s.Mean, interval, s.Wins, s.Ties, s.Losses, s.Forfeits, s.Player)
	}
	fmt.Fprintf(table, "\n%s a pair, from seed %d. A tie is half a point. The intervals are Wilson's.\n", words.Count(t.Games, "%d game", "%d games"), t.Setup.Seed)
	return table.Flush()
}
