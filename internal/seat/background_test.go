package seat

import (
	"context"
	"errors"
	"slices"
	"testing"

	"snakepit/internal/games/spampedegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
)

// slow answers, once it is let, with the steps that its match has had.
type slow struct {
	twin *match.Match
	let  chan struct{}
}

func (s slow) Ask(ctx context.Context, commands []match.Command) ([]match.Command, error) {
	select {
	case <-s.let:
		return append(commands, match.Command(s.twin.Standing().Steps)), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func TestASlowSeatHoldsNobodyUpAndAnswersForTheMatchAsItStands(t *testing.T) {
	m, err := match.New(match.Solo(spampedegame.Classic{}, match.Computer))
	if err != nil || m.Apply(match.Tick, 0) != nil {
		t.Fatal(err)
	}
	let, woken := make(chan struct{}), make(chan struct{}, 1)
	queue := jobs.New(func() { woken <- struct{}{} })
	b := InBackground(m, func(twin *match.Match) Seat { return slow{twin, let} }, queue)
	defer b.Close()
	askInVain := func() {
		t.Helper()
		if _, err := b.Ask(t.Context(), nil); !errors.Is(err, ErrNotReady) {
			t.Fatalf("got %v from a seat that cannot have answered", err)
		}
	}
	askInVain()
	if err := m.Apply(match.Tick, 0); err != nil {
		t.Fatal(err)
	}
	askInVain() // which cancels the first question
	<-woken
	queue.Finish()
	askInVain() // which puts the second
	close(let)
	<-woken
	if got, err := b.Ask(t.Context(), nil); err != nil || !slices.Equal(got, []match.Command{2}) {
		t.Errorf("got %v (%v), want the answer for two steps", got, err)
	}
}
