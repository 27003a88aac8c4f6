package dotsbot

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/rules/dots"
)

// bruteForce values every undrawn line by trying every order of them.
func bruteForce(game *dots.Game) (best int, byLine map[dots.Line]int) {
	lines, board := undrawn(game), game.Board()
	sides := make([]int, board.Boxes()) // each box's undrawn lines, as a set
	beside := make([][]dots.Box, len(lines))
	for i, line := range lines {
		for _, box := range board.Beside(line) {
			if box != dots.Outside {
				sides[box] |= 1 << i
				beside[i] = append(beside[i], box)
			}
		}
	}
	values := make([]int, 1<<len(lines))
	valueOf := func(left, i int) int {
		closed := 0
		for _, box := range beside[i] {
			if sides[box]&left == 1<<i {
				closed++
			}
		}
		if closed == 0 {
			return -values[left&^(1<<i)]
		}
		return closed + values[left&^(1<<i)]
	}
	for left := 1; left < len(values); left++ {
		values[left] = -infinity
		for i := range lines {
			if left&(1<<i) != 0 {
				values[left] = max(values[left], valueOf(left, i))
			}
		}
	}
	byLine = map[dots.Line]int{}
	for i, line := range lines {
		byLine[line] = valueOf(len(values)-1, i)
	}
	return values[len(values)-1], byLine
}

// randomPosition plays carelessly or sensibly, and often draws the border first, which makes loops.
func randomPosition(random *rand.Rand, linesLeft int) *dots.Game {
	board := dots.Board{Rows: 1 + random.IntN(4), Cols: 2 + random.IntN(4)}
	game := newGame(board, 2, 0)
	walled, careless := random.IntN(2) == 0, random.IntN(3) == 0
	for lines := undrawn(game); len(lines) > linesLeft; lines = undrawn(game) {
		border := slices.IndexFunc(lines, func(l dots.Line) bool {
			boxes := board.Beside(l)
			return slices.Contains(boxes[:], dots.Outside)
		})
		switch {
		case walled && border >= 0:
			draw(game, lines[border])
		case careless:
			draw(game, lines[random.IntN(len(lines))])
		default:
			draw(game, plainBaseline(game, random))
		}
	}
	return game
}

func checkAgainstBruteForce(t *testing.T, game *dots.Game) {
	t.Helper()
	want, byLine := bruteForce(game)
	got, err := Analyse(t.Context(), game.Board(), game.History())
	if err != nil || !got.Exact || got.Value != want || byLine[got.Move] != want {
		t.Fatalf("%v with %v: got %+v, %v; the lines are worth %v", game.Board(), game.History(), got, err, byLine)
	}
	if line := computer(Expert)(game, seeded(want)); byLine[line] != want {
		t.Fatalf("%v with %v: expert drew %d; the lines are worth %v", game.Board(), game.History(), line, byLine)
	}
}

func TestBruteForceAgrees(t *testing.T) {
	random, withLoop := seeded(1), 0
	for range 1500 {
		game := randomPosition(random, 6+random.IntN(11))
		checkAgainstBruteForce(t, game)
		w := newWeb(game.Board(), game.History())
		w.takeAll(dots.Outside)
		if g, _ := w.collapse(); slices.ContainsFunc(g, func(s strand) bool { return s.fee() == loopFee }) {
			withLoop++
		}
	}
	if withLoop < 50 {
		t.Errorf("only %d positions had a loop", withLoop)
	}
}

func parseLines(t *testing.T, board dots.Board, names []string) (lines []dots.Line) {
	t.Helper()
	for _, name := range names {
		line, err := board.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

// Three opened chains that meet cost four boxes to decline, so the lone one must be kept for last.
func TestKeepsTheCheapestDoubleDeal(t *testing.T) {
	board := dots.Board{Rows: 6, Cols: 6}
	left := parseLines(t, board, strings.Fields(
		"h0,0 h1,0  v2,1 v2,2 v2,3 v2,4 h1,2 h2,2  v5,0 v5,1 v5,2 v5,3 v5,4 v5,5 v5,6"))
	game := newGame(board, 2, 0)
	for line := range board.Lines() {
		if !slices.Contains(left, line) {
			draw(game, line)
		}
	}
	checkAgainstBruteForce(t, game)
}

func TestSolvedPositions(t *testing.T) {
	text, err := os.ReadFile("testdata/positions.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for i, row := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		var position struct {
			dots.Board
			Lines, Best []string
			Value       int
		}
		if err := json.Unmarshal([]byte(row), &position); err != nil {
			t.Fatal(err)
		}
		got, err := Analyse(t.Context(), position.Board, parseLines(t, position.Board, position.Lines))
		if err != nil || !got.Exact || got.Value != position.Value || !slices.Contains(position.Best, position.Name(got.Move)) {
			t.Errorf("line %d: got %+v, %v; want %d by one of %v", i+1, got, err, position.Value, position.Best)
		}
	}
}

// BenchmarkExactAnalysis looks for the slowest position with 24 undrawn lines.
func BenchmarkExactAnalysis(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		random := seeded(2)
		for range 300 {
			game := randomPosition(random, 24)
			start := time.Now()
			if got, err := Analyse(b.Context(), game.Board(), game.History()); err != nil || !got.Exact {
				b.Fatalf("got %+v, %v", got, err)
			}
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(1000*slowest.Seconds(), "slowest-ms")
}
