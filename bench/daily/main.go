// Daily has the three computer players play a year of Dailies, and prints
// Markdown tables of each twist's scores and of the targets.
//
//	go run ./bench/daily
//	go run ./bench/daily -days 33 -from 2027-06-01
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/match"
	"snakepit/rules/arcade"
)

func main() {
	count := flag.Int("days", 365, "how many days to play")
	from := flag.String("from", "2027-01-01", "the first `date`")
	flag.Parse()
	first, err := time.Parse(time.DateOnly, *from)
	target.Check(err)
	if *count < 1 {
		target.Check(errors.New("-days must be at least 1"))
	}
	days := make([]*day, *count)
	for i := range days {
		days[i] = open(match.DayOf(first.AddDate(0, 0, i))) // timed before the cores are busy
	}
	cores := make(chan struct{}, runtime.NumCPU())
	var workers sync.WaitGroup
	for _, d := range days {
		cores <- struct{}{}
		workers.Go(func() {
			d.play()
			<-cores
		})
	}
	workers.Wait()
	twists := printTwists(days)
	for _, d := range days {
		for _, game := range d.gaveUp {
			fmt.Printf("\nGave up: %s\n", game)
		}
	}
	printTargets(days, twists)
}

// printTwists gives the least, the median and the most of each computer's scores, and counts the twists.
func printTwists(days []*day) int {
	byTwist := map[string][]*day{}
	for _, d := range days {
		byTwist[d.level.Name] = append(byTwist[d.level.Name], d)
	}
	fmt.Println("| Twist | Days | Bronze | easy | Silver | medium | Gold | hard | Coils: easy | medium | hard | Crashes: easy | medium |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|")
	for _, name := range slices.Sorted(maps.Keys(byTwist)) {
		group := byTwist[name]
		level := group[0].level
		fmt.Printf("| %s | %d |", name, len(group))
		for player, medal := range [...]int{level.Bronze, level.Silver, level.Gold} {
			scores := sorted(group, player, arcade.Tally.Total)
			fmt.Printf(" %d | %d / %d / %d |", medal, scores[0], median(scores), scores[len(scores)-1])
		}
		for player := range playerCount {
			fmt.Printf(" %d |", median(sorted(group, player, func(t arcade.Tally) int { return t.Catches })))
		}
		for player := range hard {
			fmt.Printf(" %d |", median(sorted(group, player, func(t arcade.Tally) int { return t.Crashes })))
		}
		fmt.Println()
	}
	return len(byTwist)
}

func sorted(days []*day, player int, figure func(arcade.Tally) int) (figures []int) {
	for _, d := range days {
		figures = append(figures, figure(d.tallies[player]))
	}
	slices.Sort(figures)
	return figures
}

func median(sorted []int) int { return sorted[len(sorted)/2] }

func printTargets(days []*day, twists int) {
	var repeats, apples, buried, cutOff int
	var slowest time.Duration
	for i, d := range days {
		if i > 0 && d.level.Name == days[i-1].level.Name {
			repeats++
		}
		apples += d.apples
		buried += d.buried
		cutOff += d.cutOff
		slowest = max(slowest, d.opening)
	}
	share := func(player int, medal arcade.Medal) float64 {
		earned := 0
		for _, d := range days {
			if arcade.MedalFor(d.level, d.tallies[player].Total()) >= medal {
				earned++
			}
		}
		return 100 * float64(earned) / float64(len(days))
	}
	fmt.Printf("\n%s\n", target.Heading)
	target.PrintRow(fmt.Sprintf("Twists in %d days", len(days)), fmt.Sprint(twists), "at least 8", twists >= 8)
	target.PrintRange("Days with the twist of the day before", float64(repeats), 0, 0)
	target.PrintRange(fmt.Sprintf("Apples out of reach, of %d", apples), float64(cutOff), 0, 0)
	target.PrintRange("Beats with an apple under the body", float64(buried), 0, 0)
	target.PrintRange("Days on which hard earns gold, %", share(hard, arcade.GoldMedal), 100, 100)
	target.PrintRange("Days on which medium earns silver, %", share(medium, arcade.SilverMedal), 51, 100)
	target.PrintRange("Days on which easy earns bronze, %", share(easy, arcade.BronzeMedal), 90, 100)
	target.PrintRange("The slowest Daily to make, with its medals, ms", slowest.Seconds()*1000, 0, 100)
}
