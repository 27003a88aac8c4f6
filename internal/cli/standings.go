package cli

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"text/tabwriter"

	"snakepit/internal/match"
	"snakepit/internal/tournament"
)

// rounded has the figures to four places, so that they print short.
func rounded(s tournament.Standing) tournament.Standing {
	round := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	if s.Mean = round(s.Mean); s.Low != nil {
		s.Low, s.High = new(round(*s.Low)), new(round(*s.High))
	}
	return s
}

func (w World) printStandingsJSON(t tournament.Tournament, standings []tournament.Standing) error {
	for _, s := range standings {
		row := struct {
			tournament.Standing
			Seed uint64 `json:"seed"`
		}{rounded(s), t.Setup.Seed}
		if err := w.printJSON(row); err != nil {
			return err
		}
	}
	return nil
}

func printStandingsCSV(out io.Writer, t tournament.Tournament, standings []tournament.Standing) error {
	figure := func(x *float64) string {
		if x == nil {
			return ""
		}
		return strconv.FormatFloat(*x, 'f', -1, 64)
	}
	lines := [][]string{{"rank", "player", "mean", "low", "high", "games", "wins", "ties", "losses", "forfeits", "score", "seed"}}
	for _, s := range standings {
		s = rounded(s)
		line := []string{strconv.Itoa(s.Rank), asText(s.Player), figure(&s.Mean), figure(s.Low), figure(s.High)}
		for _, count := range []int{s.Games, s.Wins, s.Ties, s.Losses, s.Forfeits, s.Score} {
			line = append(line, strconv.Itoa(count))
		}
		lines = append(lines, append(line, strconv.FormatUint(t.Setup.Seed, 10)))
	}
	return csv.NewWriter(out).WriteAll(lines)
}

// printStandings puts the name last, where its width cannot upset the columns.
func printStandings(out io.Writer, t tournament.Tournament, standings []tournament.Standing) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if t.Solo {
		fmt.Fprintln(table, "Rank\tScore\t95% interval\tForfeits\t  Player")
		for _, s := range standings {
			interval := "-"
			if s.Low != nil {
				interval = fmt.Sprintf("%.1f to %.1f", *s.Low, *s.High)
			}
			fmt.Fprintf(table, "%d\t%.1f\t%s\t%d\t  %s\n", s.Rank, s.Mean, interval, s.Forfeits, s.Player)
		}
		fmt.Fprintf(table, "\n%s each, from seed %d. Scores are means, with Student's t intervals.\n", match.Count(t.Games, "game"), t.Setup.Seed)
		return table.Flush()
	}
	fmt.Fprintln(table, "Rank\tPoints\t95% interval\tWon\tTied\tLost\tForfeits\t  Player")
	for _, s := range standings {
		fmt.Fprintf(table, "%d\t%.1f%%\t%.0f to %.0f%%\t%d\t%d\t%d\t%d\t  %s\n",
			s.Rank, 100*s.Mean, 100**s.Low, 100**s.High, s.Wins, s.Ties, s.Losses, s.Forfeits, s.Player)
	}
	fmt.Fprintf(table, "\n%s a pair, from seed %d. A tie is half a point. The intervals are Wilson's.\n", match.Count(t.Games, "game"), t.Setup.Seed)
	return table.Flush()
}
