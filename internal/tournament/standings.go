package tournament

import (
	"cmp"
	"math"
	"slices"

	"snakepit/rules"
)

// Standing is how an entry did.
type Standing struct {
	Rank   int    `json:"rank"` // equals share one
	Player string `json:"player"`
	// Mean decides the rank. It is the score a game where scores rank, and otherwise
	// the points a game: 1 for a win, and a half for a tie.
	Mean float64 `json:"mean"`
	// Low and High bound the mean's 95% interval. One score gives none.
	Low      *float64 `json:"low"`
	High     *float64 `json:"high"`
	Games    int      `json:"games"`
	Wins     int      `json:"wins"`
	Ties     int      `json:"ties"` // with the games that were left unfinished
	Losses   int      `json:"losses"`
	Forfeits int      `json:"forfeits"` // which are among the losses
	Score    int      `json:"score"`    // of all its games
	// CannotPlay marks an entry that failed its build or its trial, and so forfeited every game unplayed.
	CannotPlay bool `json:"cannot_play"`
}

// Tally sums up some of an entry's games.
func Tally(name string, results []Seat, byScore bool) Standing {
	s := Standing{Player: name, Games: len(results)}
	var scores []int
	for _, result := range results {
		scores = append(scores, result.Score)
		s.Score += result.Score
		switch result.Outcome {
		case rules.Win:
			s.Wins++
		case rules.Lose:
			s.Losses++
		default:
			s.Ties++
		}
		if result.Forfeited {
			s.Forfeits++
		}
	}
	if s.Games == 0 {
		return s
	}
	games := float64(s.Games)
	if !byScore {
		s.Mean = (float64(s.Wins) + float64(s.Ties)/2) / games
		low, high := wilson(s.Mean, games)
		s.Low, s.High = &low, &high
		return s
	}
	s.Mean = float64(s.Score) / games
	if s.Games > 1 {
		margin := studentMargin(scores, s.Mean)
		s.Low, s.High = new(max(s.Mean-margin, 0)), new(s.Mean+margin)
	}
	return s
}

// ranked sorts the standings and numbers them. An entry that cannot play comes last, below even one that scored nothing.
func ranked(standings []Standing) []Standing {
	merit := func(s Standing) float64 {
		if s.CannotPlay {
			return math.Inf(-1)
		}
		return s.Mean
	}
	slices.SortFunc(standings, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(merit(b), merit(a)), cmp.Compare(a.Player, b.Player))
	})
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && merit(standings[i]) == merit(standings[i-1]) {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// z is how many standard deviations either way hold 95% of a normal distribution.
const z = 1.959964

// wilson is the score interval of a share, which keeps a width even when every game was won.
func wilson(share, games float64) (low, high float64) {
	scale := 1 + z*z/games
	middle := (share + z*z/(2*games)) / scale
	margin := z * math.Sqrt(share*(1-share)/games+z*z/(4*games*games)) / scale
	return max(middle-margin, 0), min(middle+margin, 1)
}

// studentMargin is half the width of the t interval about the mean of two or more scores.
func studentMargin(scores []int, mean float64) float64 {
	slices.Sort(scores) // so that the rounding does not depend on which game ended first
	squares := 0.0
	for _, score := range scores {
		squares += (float64(score) - mean) * (float64(score) - mean)
	}
	count := float64(len(scores))
	return studentT(len(scores)-1) * math.Sqrt(squares/(count-1)/count)
}

// studentT is what takes the place of z in a small sample, for so many degrees of freedom.
func studentT(freedom int) float64 {
	if table := []float64{12.706, 4.303, 3.182, 2.776}; freedom <= len(table) {
		return table[freedom-1]
	}
	// This series is within 0.2% from five degrees of freedom on.
	f := float64(freedom)
	return z + (2.3723+(2.8225+2.5558/f)/f)/f
}
