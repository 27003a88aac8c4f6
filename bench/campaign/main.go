// Campaign has the three computer players play every built-in level, and prints
// a Markdown table with a verdict on each target.
//
//	go run ./bench/campaign
//	go run ./bench/campaign -prove levels/testdata/gold
package main

import (
	"flag"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
)

func main() {
	tries := flag.Int("tries", 40, "how many times easy plays each level")
	only := flag.String("only", "", "play only the levels whose names hold one of these `words`, with commas between")
	prove := flag.String("prove", "", "write hard's replays, which prove the gold medals, in this `folder`")
	flag.Parse()
	var rows []*row
	for _, game := range []match.GameID{snakegame.ID, spampedegame.ID} {
		pack := arcadegame.MainPack(game)
		for i, level := range pack.Levels {
			if slices.ContainsFunc(strings.Split(*only, ","), func(word string) bool { return strings.Contains(level.Name, word) }) {
				rows = append(rows, &row{options: pack.From(i + 1).Alone(), level: level})
			}
		}
	}
	cores := make(chan struct{}, runtime.NumCPU())
	var workers sync.WaitGroup
	for _, r := range rows {
		cores <- struct{}{}
		workers.Go(func() {
			r.measure(*tries)
			<-cores
		})
	}
	workers.Wait()
	printRows(rows)
	if *only == "" {
		printTargets(rows)
	}
	for _, r := range rows {
		if *prove != "" {
			path := filepath.Join(*prove, fmt.Sprintf("%s-%02d.replay", r.options.Game, r.options.Level))
			target.Check(records.WriteReplay(path, replay.Of(r.hard, "hard", time.Time{})))
		}
	}
}
