// Campaign has the three computer players, and one with a person's hands, play
// every built-in level, and prints Markdown tables with a verdict on each target.
//
//	go run ./bench/campaign
//	go run ./bench/campaign -hands -record internal/goldruns/runs.txt
package main

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"snakepit/bench/internal/target"
	"snakepit/internal/goldruns"
)

func main() {
	tries := flag.Int("tries", 40, "how many times easy plays each level")
	only := flag.String("only", "", "play only the levels whose names, or keys such as coils-01, hold one of these `words`, with commas between")
	handsOnly := flag.Bool("hands", false, "leave out easy, medium and hard")
	record := flag.String("record", "", "put each gold run of the hands in this `file`, in place of the level's old one")
	flag.Parse()
	var rows []*row
	for _, options := range goldruns.Levels() {
		names := goldruns.Key(options) + " " + options.Subject()
		if slices.ContainsFunc(strings.Split(*only, ","), func(word string) bool { return strings.Contains(names, word) }) {
			rows = append(rows, &row{options: options, level: options.Levels[0]})
		}
	}
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	var recording sync.Mutex
	for _, r := range rows {
		cores <- struct{}{}
		workers.Go(func() {
			r.practise()
			if *record != "" && r.handsEarnGold() {
				recording.Lock()
				target.Check(r.record(*record))
				recording.Unlock()
			}
			if !*handsOnly {
				r.measure(*tries)
			}
			<-cores
		})
	}
	workers.Wait()
	if !*handsOnly {
		printRows(rows)
		if *only == "" {
			printTargets(rows)
		}
		fmt.Println()
	}
	printHands(rows)
}
