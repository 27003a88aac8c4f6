package dotsbot

import (
	"math"
	"slices"
	"testing"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// middleGame plays sensibly until so many lines are undrawn.
func middleGame(board dots.Board, seed, linesLeft int) *dots.Game {
	game, random := newGame(board, 2, 0), seeded(seed)
	for len(game.History()) < int(board.Lines())-linesLeft {
		draw(game, plainBaseline(game, random))
	}
	return game
}

func graphOf(game *dots.Game) graph {
	w := newWeb(game.Board(), game.History())
	w.takeAll(dots.Outside)
	g, _ := w.collapse()
	return g
}

// Brute force cannot reach positions with several chains beside the junctions, and plain alpha-beta can.
func TestTheSolverAgreesWithAlphaBeta(t *testing.T) {
	for seed := range 120 {
		size := [...]struct{ side, linesLeft int }{{5, 31}, {6, 43}, {8, 73}}[seed%3]
		game := middleGame(square(size.side), seed, size.linesLeft)
		g := graphOf(game)
		k, _ := newKnot(g)
		thinker := newThinker(t.Context(), expertBudget())
		thinker.prepare(len(g))
		thinker.solver.meter = meter{ctx: t.Context(), budget: math.MaxInt}
		want := newSearch(t.Context(), len(g), math.MaxInt, 16).value(g, len(g), -infinity, infinity)
		if got := thinker.solver.value(&k); got != want {
			t.Errorf("%v with %v: got %d, want %d", game.Board(), game.History(), got, want)
		}
	}
}

// plainControl plays nimstring out on the whole graph.
func plainControl(g graph, memo map[uint64]bool) bool {
	wins, known := memo[g.key(0)]
	if !known {
		wins = slices.ContainsFunc(g, func(s strand) bool { return s.fee() == 0 && !plainControl(g.after(s), memo) })
		memo[g.key(0)] = wins
	}
	return wins
}

func TestRegionsAddUpToTheWholeFight(t *testing.T) {
	split, lost := 0, 0
	for seed := range 150 {
		g := graphOf(middleGame(square(6), seed, 45))
		thinker := newThinker(t.Context(), expertBudget())
		thinker.prepare(len(g))
		thinker.nim.meter = meter{ctx: t.Context(), budget: math.MaxInt}
		want := plainControl(g, map[uint64]bool{})
		if got := thinker.nim.hasControl(g); got != want {
			t.Errorf("seed %d: got %v", seed, got)
		}
		if regions, _ := g.regions(); len(regions) > 1 {
			split++
		}
		if !want {
			lost++
		}
	}
	if split < 30 || lost < 15 {
		t.Errorf("only %d positions had several regions, and %d were lost", split, lost)
	}
}

func TestAnalyseAsAnswersAsInAGame(t *testing.T) {
	for _, linesLeft := range []int{58, 37, 30, 26, 22, 18, 9} {
		game := middleGame(square(5), linesLeft, linesLeft)
		for level := range Expert + 1 {
			want, _ := Move(t.Context(), game, level, 7)
			got, err := AnalyseAs(t.Context(), game.Board(), game.History(), level, 7)
			if err != nil || got.Move != want || level == Expert && got.Exact != (linesLeft < 58) {
				t.Errorf("level %d with %d lines left: got %+v, %v; want line %d", level, linesLeft, got, err, want)
			}
		}
	}
}

func TestAnEstimateSeesWhoHoldsControl(t *testing.T) {
	for seed, checked := 0, 0; checked < 4; seed++ {
		game := middleGame(square(8), seed, 77)
		exact, err := Analyse(t.Context(), game.Board(), game.History())
		if err != nil || !exact.Exact {
			t.Fatalf("seed %d: got %+v, %v", seed, exact, err)
		}
		if g := graphOf(game); abs(exact.Value) >= 8 && len(g) > smallGraph && len(captures(game)) == 0 {
			checked++
			random := rules.NewRand(0, rules.LevelHash{})
			if got := newThinker(t.Context(), expertBudget()).estimate(g, &random); got*exact.Value <= 0 {
				t.Errorf("seed %d: the estimate is %d and the value %d", seed, got, exact.Value)
			}
		}
	}
}
