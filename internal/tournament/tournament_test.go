package tournament

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/rules"
)

func dotsAmong(games int, players ...match.Player) Tournament {
	t := Tournament{Setup: match.Setup{Options: dotsgame.Options{Rows: 3, Cols: 3}, Seed: 7}, Games: games}
	for _, player := range players {
		t.Entries = append(t.Entries, Entry{Name: player.String(), Entrant: match.Entrant{Player: player}})
	}
	Distinguish(t.Entries)
	return t
}

func ignore(Game) error { return nil }

func TestEveryPairPlaysEachSeedFromBothSeats(t *testing.T) {
	tournament := dotsAmong(4, match.Easy, match.Easy, match.Easy)
	var got, want []string
	_, err := tournament.Play(t.Context(), 3, func(g Game) error {
		got = append(got, fmt.Sprint(g.Match.Setup.Seed, g.Names))
		return nil
	})
	names := []string{"easy", "easy (2)", "easy (3)"}
	for _, a := range names {
		for _, b := range names {
			if a != b {
				want = append(want, fmt.Sprint(7, []string{a, b}), fmt.Sprint(8, []string{a, b}))
			}
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if err != nil || !slices.Equal(got, want) || len(got) != tournament.Size() {
		t.Errorf("played %q, %v; want %q", got, err, want)
	}
}

func TestAnOddGameSharesOutTheFirstSeat(t *testing.T) {
	firsts := make([]int, 5)
	for f := range dotsAmong(1, slices.Repeat([]match.Player{match.Easy}, 5)...).schedule() {
		firsts[f.entries[0]]++
	}
	if !slices.Equal(firsts, []int{2, 2, 2, 2, 2}) {
		t.Errorf("first seats: %v", firsts)
	}
}

func TestStandingsDoNotDependOnTheCores(t *testing.T) {
	tournament := dotsAmong(10, match.Easy, match.Hard, match.Medium)
	one, err := tournament.Play(t.Context(), 1, ignore)
	if err != nil || one.Standings[2].Player != "easy" || one.Standings[0].Games != 20 {
		t.Fatalf("%+v, %v", one, err)
	}
	if many, err := tournament.Play(t.Context(), 8, ignore); err != nil || !reflect.DeepEqual(one, many) {
		t.Errorf("%+v, %v; want %+v", many, err, one)
	}
}

func TestAnErrorEndsTheTournament(t *testing.T) {
	full, played := errors.New("the disk is full"), 0
	_, err := dotsAmong(100, match.Easy, match.Easy).Play(context.Background(), 1, func(Game) error {
		played++
		return full
	})
	if !errors.Is(err, full) || played != 1 {
		t.Errorf("%v after %d games", err, played)
	}
}

func TestIntervalsMatchTheTextbook(t *testing.T) {
	scores := func(list ...int) (results []Seat) {
		for _, score := range list {
			results = append(results, Seat{Score: score})
		}
		return results
	}
	outcomes := func(n int, outcome rules.Outcome) []Seat {
		return slices.Repeat([]Seat{{Outcome: outcome}}, n)
	}
	for _, c := range []struct {
		results         []Seat
		solo            bool
		mean, low, high float64
	}{
		{outcomes(10, rules.Win), false, 1, 0.722, 1},
		{slices.Concat(outcomes(7, rules.Win), outcomes(2, rules.Tie), outcomes(1, rules.Lose)), false, 0.8, 0.490, 0.943},
		{scores(10, 12, 14), true, 12, 7.032, 16.968},
		{scores(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), true, 5.5, 3.334, 7.666},
	} {
		s := Tally("", c.results, c.solo)
		if s.Mean != c.mean || math.Abs(*s.Low-c.low) > 0.001 || math.Abs(*s.High-c.high) > 0.001 {
			t.Errorf("%v, %v to %v; want %v, %v to %v", s.Mean, *s.Low, *s.High, c.mean, c.low, c.high)
		}
	}
}

func TestEqualsShareARank(t *testing.T) {
	got := ranked([]Standing{{Player: "d"}, {Player: "c", Mean: 1}, {Player: "b", Mean: 1}})
	want := []Standing{{Rank: 1, Player: "b", Mean: 1}, {Rank: 1, Player: "c", Mean: 1}, {Rank: 3, Player: "d"}}
	if !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestALateEntryPlaysOnlyItsOwnGames(t *testing.T) {
	for _, games := range []int{3, 4} {
		before := dotsAmong(games, match.Easy, match.Hard)
		results, err := before.Play(t.Context(), 2, ignore)
		if err != nil {
			t.Fatal(err)
		}
		after := dotsAmong(games, match.Easy, match.Medium, match.Hard)
		after.Earlier = map[string]Record{}
		for _, record := range results.Records {
			after.Earlier[record.Key] = record
		}
		if missing := after.Missing(); missing != 2*games {
			t.Errorf("with %d games a pair, %d are missing", games, missing)
		}
	}
}

func TestALogKeepsWholeLinesFromBothEnds(t *testing.T) {
	var log Log
	for i := range 10_000 {
		fmt.Fprintln(&log, "line", i)
	}
	fmt.Fprint(&log, "last\x1b[2J")
	text := log.Text()
	if len(text) > 5000 || !strings.HasPrefix(text, "line 0\n") || !strings.Contains(text, "line 9999\nlast") || strings.Contains(text, "\x1b") {
		t.Errorf("%q", text)
	}
}
