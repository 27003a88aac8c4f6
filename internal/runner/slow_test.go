package runner

import (
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
)

func TestASlowedComputerWaitsTwiceAsLongToStart(t *testing.T) {
	firstTick := func(slow bool) int64 {
		m, err := match.New(match.Solo(arcadegame.MainPack(snakegame.ID).From(1), match.Easy))
		if err != nil {
			t.Fatal(err)
		}
		r := New(m, nil)
		r.Slow = slow
		r.Start(0)
		at, err := r.Update(t.Context(), 0)
		if err != nil {
			t.Fatal(err)
		}
		return at.Milliseconds()
	}
	if usual, slowed := firstTick(false), firstTick(true); slowed != 2*usual {
		t.Errorf("the first tick is at %d ms, and slowed at %d", usual, slowed)
	}
}
