package dotsbot

import (
	"slices"
	"testing"

	"snakepit/rules"
	"snakepit/rules/dots"
)

type component struct {
	coins int
	loop  bool
}

// tally counts the components of each kind.
type tally [11]uint8

var kinds = [len(tally{})]component{
	{1, false}, {2, false}, {3, false}, {4, false}, {5, false}, {6, false}, {9, false},
	{4, true}, {6, true}, {8, true}, {10, true},
}

// plainValue tries every component, and both answers to it.
func plainValue(counts tally, memo map[tally]int) int {
	best, known := memo[counts]
	if known || counts == (tally{}) {
		return best
	}
	best = -infinity
	for i, kind := range kinds {
		if counts[i] == 0 {
			continue
		}
		rest := counts
		rest[i]--
		next := plainValue(rest, memo)
		reply := kind.coins + next
		if kind.loop {
			reply = max(reply, kind.coins-8-next)
		} else if kind.coins >= 3 {
			reply = max(reply, kind.coins-4-next)
		}
		best = max(best, -reply)
	}
	memo[counts] = best
	return best
}

func TestEndgameValuesMatchPlainRecursion(t *testing.T) {
	memo := map[tally]int{}
	plainValue(tally{2, 2, 5, 2, 1, 1, 1, 5, 5, 2, 1}, memo)
	for counts, want := range memo {
		var g graph
		for i, kind := range kinds {
			end := ground
			if kind.loop {
				end = nowhere
			}
			g = append(g, slices.Repeat([]strand{newStrand(end, end, kind.coins)}, int(counts[i]))...)
		}
		slices.Sort(g)
		if got := g.playOut(); got != want {
			t.Fatalf("%v of %v: got %d, want %d", counts, kinds, got, want)
		}
	}
}

// The largest board, as ten chains of 20 above fifty loops of four.
func TestLargestEndgameIsPlayedOutToItsValue(t *testing.T) {
	game := newGame(square(dots.MaxSide), 2, 0)
	for line := range game.Board().Lines() {
		dot, vertical := game.Board().Place(line)
		if vertical && dot.Row >= 10 && dot.Col%2 == 0 || !vertical && (dot.Row < 10 || dot.Row%2 == 0) {
			draw(game, line)
		}
	}
	final := 0
	for first := true; game.Standing().Outcome == rules.Unfinished; first = false {
		got, err := Analyse(t.Context(), game.Board(), game.History())
		if err != nil || !got.Exact {
			t.Fatalf("got %+v, %v", got, err)
		}
		promised := game.Score(0) - game.Score(1) + got.Value*(1-2*game.Turn())
		if !first && promised != final {
			t.Fatalf("after %d lines the promised lead went from %d to %d", len(game.History()), final, promised)
		}
		final = promised
		draw(game, got.Move)
	}
	if lead := game.Score(0) - game.Score(1); lead != final {
		t.Errorf("the lead is %d, not the promised %d", lead, final)
	}
}
