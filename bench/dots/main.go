//go:build unix

// Dots has the expert play the first release's players, and prints Markdown tables with a verdict on each target.
package main

import (
	"context"
	"flag"
	"fmt"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/rules/dots"
)

func square(side int) dots.Board { return dots.Board{Rows: side, Cols: side} }

// play runs a whole game. Its seed decides who moves first.
func play(board dots.Board, seed int, players ...player) *dots.Game {
	game, err := dots.New(dots.Options{Board: board, Seats: 2, First: seed % 2})
	target.Check(err)
	for !game.Standing().Over() {
		target.Check(game.Apply(dots.Draw(players[game.Turn()](game, uint64(seed)))))
	}
	return game
}

type pairing struct {
	board dots.Board
	name  string
	rival player
	games int
	least int // the percentage to win, if there is a target
}

// run prints a row. A tie is not a win.
func (p pairing) run(firstSeed int) (games []*dots.Game, watch stopwatch) {
	won, lost := 0, 0
	for i := range p.games {
		game := play(p.board, firstSeed+i, watch.timed(computer(dotsbot.Expert)), p.rival)
		games = append(games, game)
		if game.Score(0) > game.Score(1) {
			won++
		} else if game.Score(0) < game.Score(1) {
			lost++
		}
	}
	bound := "| "
	if p.least > 0 {
		bound = fmt.Sprintf("%d%% | %s ", p.least, target.Verdict(100*won >= p.least*p.games))
	}
	fmt.Printf("| %d×%d | %s | %d–%d–%d | %.1f s | %.2f s | %s|\n", p.board.Rows, p.board.Cols, p.name,
		won, p.games-won-lost, lost, watch.total.Seconds()/float64(p.games), watch.slowest.Seconds(), bound)
	return games, watch
}

// exactness counts the positions, with fewest to most lines undrawn, that the expert solves in a move's budget.
func exactness(games []*dots.Game, fewest, most int) (exact, all int) {
	for _, game := range games {
		lines := game.History()
		for undrawn := fewest; undrawn <= most; undrawn++ {
			analysis, err := dotsbot.AnalyseAs(context.Background(), game.Board(), lines[:len(lines)-undrawn], dotsbot.Expert, 0)
			target.Check(err)
			all++
			if analysis.Exact {
				exact++
			}
		}
	}
	return exact, all
}

func main() {
	program := flag.String("release", "bin/dots-release", "the `program` that build-release made")
	percent := flag.Int("percent", 100, "play only this share of the games")
	firstSeed := flag.Int("seed", 1, "the seed of each match's first game")
	flag.Parse()
	old := startRelease(*program)
	const oldExpert, oldAnalyse = "the release's `expert`", "the release's `analyse`"

	fmt.Println("| Board | `expert` against | Won–tied–lost | Thought a game | Slowest move | Target | Met |\n|---|---|---|---|---|---|---|")
	var own []*dots.Game
	slowest, moves := 0.0, 0
	for _, p := range []pairing{
		{square(5), oldExpert, old.player("expert"), 100, 80},
		{square(5), oldAnalyse, old.player("analyse"), 100, 60},
		{square(8), oldExpert, old.player("expert"), 40, 70},
		{square(5), "`hard`", computer(dotsbot.Hard), 10, 0},
		{dots.Board{Rows: 1, Cols: 20}, oldExpert, old.player("expert"), 2, 0},
		{dots.Board{Rows: 3, Cols: 20}, oldExpert, old.player("expert"), 2, 0},
		{square(4), oldExpert, old.player("expert"), 2, 0},
		{square(12), oldExpert, old.player("expert"), 2, 0},
		{square(20), oldExpert, old.player("expert"), 2, 0},
	} {
		p.games = p.games * *percent / 100
		if p.games == 0 {
			continue
		}
		games, watch := p.run(*firstSeed)
		slowest = max(slowest, watch.slowest.Seconds())
		moves += watch.moves
		if p.board == square(5) {
			own = append(own, games...)
		}
	}

	_, peak := usage()
	fmt.Println("\n" + target.Heading)
	target.PrintRow(fmt.Sprintf("Slowest of %d moves", moves), fmt.Sprintf("%.2f s", slowest), "2 s", slowest <= 2)
	target.PrintRow("Peak memory of the whole process", fmt.Sprintf("%.0f MiB", peak), "128 MiB", peak <= 128)
	exact, all := exactness(own, 1, 36)
	target.PrintRow("Exact on 5×5 with at most 36 undrawn lines", fmt.Sprintf("%d of %d", exact, all), "all", exact == all)
	exact, all = exactness(own, 40, 40)
	target.PrintRow("Exact on 5×5 with 40 undrawn lines", fmt.Sprintf("%d of %d", exact, all), "most", 2*exact > all)
}
