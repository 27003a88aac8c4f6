// Party has the computer players fight, and prints a Markdown table with a verdict on each target.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math"
	"slices"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/party"
)

// round is how one round of a Party ended.
type round struct {
	seconds float64
	winner  int
}

// play simulates a match. A person's seat only circles.
func play(options partygame.Options, seed int, players ...match.Player) (m *match.Match, rounds []round) {
	m, err := match.New(match.Setup{Options: options, Seed: uint64(seed), Players: players})
	target.Check(err)
	game, r := m.Game.(*party.Game), runner.New(m, nil)
	m.Listen(func(c match.Command) {
		if c == match.Tick && game.Phase() != party.Running {
			rounds = append(rounds, round{float64(game.Beats()*game.Beat()) / 1000, game.RoundWinner()})
		}
	})
	r.Start(0)
	for now := time.Duration(0); now != runner.Never; {
		if circler := r.Steerer(0); circler != nil && game.Beats()%6 == 4 && game.Beats() > 20 {
			circler.Forget()
			circler.Steer(game.Snakes()[0].Heading.Right())
		}
		now, err = r.Update(context.Background(), now)
		target.Check(err)
	}
	return m, rounds
}

func percent(rounds []round, winner int) (share float64) {
	for _, r := range rounds {
		if r.winner == winner {
			share += 100 / float64(len(rounds))
		}
	}
	return share
}

func mediums(seats int) []match.Player { return slices.Repeat([]match.Player{match.Medium}, seats) }

func roundsOf(matches int, players ...match.Player) (all []round) {
	for seed := range matches {
		_, rounds := play(partygame.Usual(), seed, players...)
		all = append(all, rounds...)
	}
	return all
}

func main() {
	onlyPit := flag.Bool("pit", false, "measure only the Pit")
	flag.Parse()
	fmt.Println(target.Heading)
	if !*onlyPit {
		printParty()
	}
	printPits()
}

func printParty() {
	for seats := party.MinSeats; seats <= party.MaxSeats; seats++ {
		rounds := roundsOf(200, mediums(seats)...)
		slices.SortFunc(rounds, func(a, b round) int { return cmp.Compare(a.seconds, b.seconds) })
		target.PrintRange(fmt.Sprintf("%d `medium`, 200 matches: the median round, s", seats), rounds[len(rounds)/2].seconds, 20, 45)
		target.PrintRange("The longest, s", rounds[len(rounds)-1].seconds, 0, 75)
		target.PrintRange("Percent drawn", percent(rounds, party.Nobody), 0, 10)
	}
	least, most := seatShares()
	target.PrintRange("The least percent of 1,000 rounds that a seat wins, in any arena", least, 18, 32)
	target.PrintRange("The most", most, 18, 32)
	target.PrintRange("Percent of 200 matches that `hard` wins against `easy`", duel(match.Hard, match.Easy), 85, 100)
	target.PrintRange("`hard` against `medium`", duel(match.Hard, match.Medium), 65, 100)
	target.PrintRange("`medium` against `easy`", duel(match.Medium, match.Easy), 60, 100)
	target.PrintRange("Percent of rounds that a snake that only circles takes from `medium`", percent(roundsOf(200, match.Human, match.Medium), 0), 0, 10)
	began := time.Now()
	roundsOf(100, mediums(party.MaxSeats)...)
	target.PrintRange("Seconds to simulate 100 matches of four `medium`", time.Since(began).Seconds(), 0, 20)
}

func seatShares() (least, most float64) {
	least = 100
	for i := range partygame.Arenas() {
		options := partygame.Usual()
		options.Arenas = options.Arenas[i : i+1]
		var all []round
		for seed := 0; len(all) < 1000; seed++ {
			_, rounds := play(options, seed, mediums(party.MaxSeats)...)
			all = append(all, rounds...)
		}
		for seat := range party.MaxSeats {
			share := percent(all[:1000], seat)
			least, most = min(least, share), max(most, share)
		}
	}
	return least, most
}

func duel(a, b match.Player) (percent float64) {
	const matches = 200
	for seed := range matches {
		if m, _ := play(partygame.Usual(), seed, a, b); m.Standing().Outcome == rules.Win {
			percent += 100.0 / matches
		}
	}
	return math.Round(percent*10) / 10
}
