package arcadebot

import (
	"errors"
	"slices"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// playOut lets a player finish a level, or give up, and reports whether it dashed.
func playOut(t *testing.T, game rules.Audience, text string, level Level) (outcome rules.Outcome, dashed bool, err error) {
	t.Helper()
	board, err := levels.Parse("level", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	g, err := arcade.New(arcade.Options{Game: game, Seed: 1, Levels: []*rules.Level{board}})
	if err != nil {
		t.Fatal(err)
	}
	player := New(g, level, 1)
	for beats := 0; g.Phase() != arcade.Over; beats++ {
		var commands []arcade.Command
		if g.Phase() == arcade.Running {
			if commands, err = player.Commands(t.Context(), nil); err != nil {
				break
			}
		}
		dashed = dashed || slices.Contains(commands, arcade.DashOn)
		for _, c := range append(commands, arcade.Tick) {
			if err := g.Apply(c); err != nil || beats > 10*patience {
				t.Fatalf("player %d, beat %d: %v", level, beats, err)
			}
		}
	}
	return g.Standing().Outcome, dashed, err
}

func TestEachClearsAnOpenFieldAndOnlyHardDashes(t *testing.T) {
	const field = "interval: 200\n..............\n.>...@@....@..\n..............\n..............\n...@......@...\n.............."
	for _, game := range []rules.Audience{rules.ForSnake, rules.ForSpampede} {
		for level := Easy; level <= Hard; level++ {
			if outcome, dashed, err := playOut(t, game, field, level); outcome != rules.Win || dashed != (level == Hard) {
				t.Errorf("player %d in game %d: %s, dashed %t (%v)", level, game, outcome, dashed, err)
			}
		}
	}
}

func TestEachStopsWhenItCannotWin(t *testing.T) {
	// The gate leads to a ring that cannot be left, and the food is behind the start.
	const ring = "#######\n#@>}..#\n####..#\n#######"
	for level := Easy; level <= Hard; level++ {
		outcome, _, err := playOut(t, rules.ForSnake, ring, level)
		if !errors.Is(err, ErrGaveUp) && outcome != rules.Lose {
			t.Errorf("player %d: %s (%v)", level, outcome, err)
		}
	}
}

func TestEachGivesUpWhenTheScoreStandsStill(t *testing.T) {
	for level := Easy; level <= Hard; level++ {
		g, err := arcade.New(arcade.Options{Game: rules.ForSnake, Mode: arcade.Endless})
		if err != nil {
			t.Fatal(err)
		}
		player := New(g, level, 1)
		player.idle = patience - 1
		for _, want := range []error{nil, ErrGaveUp} {
			if _, err := player.Commands(t.Context(), nil); !errors.Is(err, want) {
				t.Errorf("player %d: got %v, want %v", level, err, want)
			}
		}
	}
}

// The planner imagines millions of games, so it must reuse those that it has dropped.
func TestASpareLineIsUsedAgainWithNoAllocation(t *testing.T) {
	g, err := arcade.New(arcade.Options{Game: rules.ForSnake, Mode: arcade.Endless})
	if err != nil {
		t.Fatal(err)
	}
	var p planner
	allocations := testing.AllocsPerRun(10, func() {
		l := p.newLine(g)
		p.spare = append(p.spare, l)
	})
	if allocations > 0 {
		t.Errorf("a line took %v allocations", allocations)
	}
}
