package dotsbot

import (
	"context"
	"errors"
	"slices"
	"testing"

	"snakepit/rules"
	"snakepit/rules/dots"
)

func TestTheSeedDecidesTheGame(t *testing.T) {
	for level := range Expert + 1 {
		history := func(seed int) []dots.Line {
			return play(square(3), seed, computer(level), computer(level)).History()
		}
		first := history(2)
		if !slices.Equal(first, history(2)) || slices.Equal(first, history(4)) {
			t.Errorf("level %d: want the same game for the same seed only", level)
		}
	}
}

func TestThreeAndFourSeatsBeatTheEasyOne(t *testing.T) {
	players := []player{computer(Easy), computer(Expert), computer(Hard), computer(Medium)}
	for seats := 3; seats <= dots.MaxSeats; seats++ {
		easy, expert := 0, 0
		for number := range 12 {
			game := play(dots.Board{Rows: 4, Cols: 7}, number, players[:seats]...)
			easy, expert = easy+game.Score(0), expert+game.Score(1)
		}
		if expert <= easy {
			t.Errorf("%d seats: expert took %d boxes and easy %d", seats, expert, easy)
		}
	}
}

// fuse is a context that is cancelled once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsTheSearch(t *testing.T) {
	for _, asks := range []int{0, 3} {
		ctx := &fuse{t.Context(), asks}
		if _, err := Move(ctx, newGame(square(3), 2, 0), Expert, 1); !errors.Is(err, context.Canceled) || ctx.left < -3 {
			t.Errorf("Move: got %v, after %d more looks at the context", err, -ctx.left)
		}
		if _, err := Analyse(&fuse{t.Context(), asks}, square(3), nil); !errors.Is(err, context.Canceled) {
			t.Errorf("Analyse: got %v", err)
		}
	}
}

func TestTheEmptyBoards(t *testing.T) {
	if got, err := Analyse(t.Context(), square(3), nil); err != nil || !got.Exact || got.Value != -3 {
		t.Errorf("3 by 3: got %+v, %v; want a loss by three", got, err)
	}
	if got, err := Analyse(t.Context(), dots.Board{Rows: 1, Cols: 10}, nil); err != nil || !got.Exact || got.Value != 0 {
		t.Errorf("1 by 10: got %+v, %v; want a tie", got, err)
	}
	if got, err := Analyse(t.Context(), square(8), nil); err != nil || got.Exact {
		t.Errorf("8 by 8: got %+v, %v; want a guess", got, err)
	}
}

func TestRefusals(t *testing.T) {
	finished := play(square(1), 0, plainBaseline, plainBaseline)
	if _, err := Move(t.Context(), finished, Easy, 0); !errors.Is(err, rules.ErrOver) {
		t.Errorf("Move in a finished game: got %v", err)
	}
	for _, drawn := range [][]dots.Line{finished.History(), {-1}, {4}} {
		if _, err := Analyse(t.Context(), square(1), drawn); err == nil {
			t.Errorf("Analyse accepted %v", drawn)
		}
	}
}
