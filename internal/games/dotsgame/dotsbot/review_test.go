package dotsbot

import (
	"slices"
	"testing"

	"snakepit/rules/dots"
)

// plantBlunder plays a game perfectly, but for the first line from the tenth on that can be wrong.
func plantBlunder(seed int) (game *dots.Game, index, loss int) {
	game, random := newGame(dots.Board{Rows: 2, Cols: 3}, 2, seed%2), seeded(seed)
	for !game.Standing().Over() {
		best, byLine := bruteForce(game)
		lines := undrawn(game)
		random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		chosen := lines[0]
		blunders := loss == 0 && len(game.History()) >= 9
		for _, line := range lines {
			if (byLine[line] < best) == blunders {
				chosen = line
			}
		}
		if byLine[chosen] < best {
			index, loss = len(game.History()), best-byLine[chosen]
		}
		draw(game, chosen)
	}
	return game, index, loss
}

func TestReviewFindsThePlantedBlunder(t *testing.T) {
	for seed := range 4 {
		game, blunder, loss := plantBlunder(seed)
		next, lead := len(game.History())-1, game.Score(0)-game.Score(1)
		err := Review(t.Context(), game, func(index int, got Judgement) {
			line := game.History()[next]
			want := Judgement{Seat: game.DrawnBy(line), Line: line, Best: line, Exact: true}
			if index == blunder && got.Best != line {
				want.Best, want.Loss = got.Best, loss
				lead += loss * (1 - 2*want.Seat)
			}
			if want.Lead = lead; index != next || got != want {
				t.Errorf("seed %d, line %d: got %+v for line %d, want %+v", seed, next, got, index, want)
			}
			next--
		})
		if err != nil || next != -1 || loss == 0 {
			t.Errorf("seed %d: stopped before line %d with %v; the blunder lost %d", seed, next, err, loss)
		}
	}
}

func TestAReviewPastItsAllowanceIsRoughAndRepeatable(t *testing.T) {
	game, random := newGame(dots.Board{Rows: 6, Cols: 6}, 2, 0), seeded(1)
	for !game.Standing().Over() {
		draw(game, computer(Medium)(game, random))
	}
	review := func() (all []Judgement) {
		if err := reviewWithin(t.Context(), game, 1, func(_ int, j Judgement) { all = append(all, j) }); err != nil {
			t.Fatal(err)
		}
		return all
	}
	all := review()
	if last, first := all[0], all[len(all)-1]; len(all) != len(game.History()) || !last.Exact || !first.Rough {
		t.Errorf("%d lines were judged, the first as %+v and the last as %+v", len(all), first, last)
	}
	if slices.ContainsFunc(all, func(j Judgement) bool { return j.Exact && j.Rough }) {
		t.Error("a proved line is called rough")
	}
	if !slices.Equal(all, review()) {
		t.Error("a second review differs")
	}
}
