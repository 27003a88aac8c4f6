package dotsbot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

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

// BenchmarkMatch measures the lower steps. The expert is slow enough to need bench/dots.
func BenchmarkMatch(b *testing.B) {
	for _, side := range []int{5, 8} {
		for _, match := range []struct {
			name        string
			hero, rival player
			target      float64
		}{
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
