package report

import (
	"cmp"
	"slices"
	"strings"

	"snakepit/internal/tournament"
)

const mostBest = 8

// candidate is a game that may be worth showing.
type candidate struct {
	replay  string
	pairing string // only one game of each is shown
	ranks   int    // the sum of its players' ranks
	lowest  int    // of its scores: high in a close game of two, and in a good game of one
}

// best picks the replays to show: games with no forfeit, those of the highest ranked first.
func best(results tournament.Results) []string {
	rank := map[string]int{}
	for _, standing := range results.Standings {
		rank[standing.Player] = standing.Rank
	}
	var candidates []candidate
	for _, record := range results.Records {
		if c, ok := candidateOf(record, rank); ok {
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(a.ranks-b.ranks, b.lowest-a.lowest) })
	paths, shown := []string{}, map[string]bool{}
	for _, c := range candidates {
		if !shown[c.pairing] && len(paths) < mostBest {
			paths = append(paths, c.replay)
			shown[c.pairing] = true
		}
	}
	return paths
}

func candidateOf(record tournament.Record, rank map[string]int) (_ candidate, ok bool) {
	c := candidate{replay: replayOf(record), lowest: record.Seats[0].Score}
	var names []string
	forfeited := false
	for _, seat := range record.Seats {
		names = append(names, seat.Name)
		forfeited = forfeited || seat.Forfeited
		c.ranks += rank[seat.Name]
		c.lowest = min(c.lowest, seat.Score)
	}
	if len(names) > 2 {
		// Everyone is in every game, so each game counts as a pairing, and a forfeit does not rule it out.
		c.pairing = c.replay
		return c, !record.Walkover()
	}
	slices.Sort(names)
	c.pairing = strings.Join(names, "\n")
	return c, !forfeited && !record.Walkover()
}
