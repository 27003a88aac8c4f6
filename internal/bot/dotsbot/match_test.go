package dotsbot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snakepit/rules"
	"snakepit/rules/dots"
)

const matchGames = 200

func square(side int) dots.Board { return dots.Board{Rows: side, Cols: side} }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func newGame(board dots.Board, seats, first int) *dots.Game {
	game, err := dots.New(dots.Options{Board: board, Seats: seats, First: first})
	if err != nil {
		panic(err)
	}
	return game
}

func computer(level Level) player {
	return func(game *dots.Game, random *rand.Rand) dots.Line {
		line, err := Move(context.Background(), game, level, random.Uint64())
		if err != nil {
			panic(err)
		}
		return line
	}
}

// play runs a whole game. Its number is its seed, and decides who moves first.
func play(board dots.Board, number int, players ...player) *dots.Game {
	game, random := newGame(board, len(players), number%len(players)), seeded(number)
	for !game.Standing().Over() {
		draw(game, players[game.Turn()](game, random))
	}
	return game
}

// winPercent plays a match on every core. A tie is not a win.
func winPercent(board dots.Board, hero, rival player) float64 {
	var started, wins atomic.Int32
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for number := started.Add(1); number <= matchGames; number = started.Add(1) {
				if play(board, int(number), hero, rival).Standing().Outcome == rules.Win {
					wins.Add(1)
				}
			}
		})
	}
	workers.Wait()
	return 100 * float64(wins.Load()) / matchGames
}

func BenchmarkMatch(b *testing.B) {
	for _, side := range []int{5, 8} {
		for _, match := range []struct {
			name        string
			hero, rival player
			target      float64
		}{
			{"expert-plain", computer(Expert), plainBaseline, 95},
			{"expert-doublecross", computer(Expert), doubleCrossBaseline, 80},
			{"expert-hard", computer(Expert), computer(Hard), 65},
			{"hard-medium", computer(Hard), computer(Medium), 65},
			{"medium-easy", computer(Medium), computer(Easy), 65},
			{"doublecross-plain", doubleCrossBaseline, plainBaseline, 55}, // the stronger baseline must be stronger
		} {
			b.Run(fmt.Sprintf("%dx%d/%s", side, side, match.name), func(b *testing.B) {
				var won float64
				for b.Loop() {
					won = winPercent(square(side), match.hero, match.rival)
				}
				b.ReportMetric(won, "%won")
				if won < match.target {
					b.Errorf("won %.1f%%, want at least %.0f%%", won, match.target)
				}
			})
		}
	}
}

// BenchmarkExpertMove measures the expert against itself. All that a move
// allocates is an upper bound on the memory that it holds at its peak.
func BenchmarkExpertMove(b *testing.B) {
	for _, size := range []struct{ side, games int }{{3, 10}, {8, 10}, {20, 2}} {
		b.Run(fmt.Sprintf("%dx%d", size.side, size.side), func(b *testing.B) {
			var slowest, total time.Duration
			var moves, peak uint64
			measured := func(game *dots.Game, random *rand.Rand) dots.Line {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				start := time.Now()
				line := computer(Expert)(game, random)
				took := time.Since(start)
				runtime.ReadMemStats(&after)
				slowest, total, moves = max(slowest, took), total+took, moves+1
				peak = max(peak, after.TotalAlloc-before.TotalAlloc)
				return line
			}
			for b.Loop() {
				for number := range size.games {
					play(square(size.side), number, measured, measured)
				}
			}
			b.ReportMetric(1000*slowest.Seconds(), "slowest-ms")
			b.ReportMetric(1000*total.Seconds()/float64(moves), "mean-ms")
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}
