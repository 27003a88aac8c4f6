package chains

import (
	"math/rand/v2"
	"testing"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/rules/dots"
)

func TestAForecastSaysWhoGetsControlAndCountsTheChains(t *testing.T) {
	const twoCorridors = "h0,0 h0,1 h0,2 h1,0 h1,1 h1,2 h2,0 h2,1 h2,2"
	for _, c := range []struct {
		game       *dots.Game
		line, want string
	}{
		{position(t, 1, 1, ""), "h0,0", "It offers no box. Best play opens no more long chains, so nobody gets control."},
		{position(t, 2, 3, twoCorridors), "v0,0", "It offers 3 boxes. Best play makes it 2 long chains, and Ann gets control."},
		{position(t, 2, 2, square), "h1,0", "It offers 4 boxes. With best play Bob gets control. Long chains: 0. Loops: 1."},
		// The double-cross keeps control, and greed hands it over.
		{position(t, 2, 3, twoCorridors+" v0,0 v0,1"), "v0,3", "It leaves 2 boxes to take. Best play makes it 1 long chain, and Ann gets control."},
		{position(t, 2, 3, twoCorridors+" v0,0 v0,1"), "v0,2", "It takes 1 box. Best play makes it 1 long chain, and Bob gets control."},
	} {
		line, _ := c.game.Board().Parse(c.line)
		f, err := Foresee(t.Context(), c.game, line)
		if got := Effect(c.game, line).String() + " " + f.Words([2]string{"Ann", "Bob"}).String(); err != nil || got != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.line, got, err, c.want)
		}
	}
}

// solved is a seat's final lead with best play.
func solved(t *testing.T, g *dots.Game, seat int) int {
	lead := g.Score(seat) - g.Score(1-seat)
	if g.Standing().Over() {
		return lead
	}
	best, err := dotsbot.Analyse(t.Context(), g.Board(), g.History())
	if err != nil || !best.Exact {
		t.Fatalf("%v is not solved: %v", g.History(), err)
	}
	if g.Turn() != seat {
		return lead - best.Value
	}
	return lead + best.Value
}

// The chains are counted here another way: as the lines that offer three boxes or more when none was on offer.
func TestForecastsAgreeWithTheSolver(t *testing.T) {
	controllers := map[int]int{}
	for seed := range uint64(60) {
		g, random := position(t, 3, 3+int(seed%2), ""), rand.New(rand.NewPCG(seed, 1))
		var line dots.Line
		for _, i := range random.Perm(int(g.Board().Lines())) {
			if g.Board().Lines()-dots.Line(len(g.History())) > 15 && sidesLeft(g, dots.Line(i)) > 2 {
				_ = g.Apply(dots.Draw(dots.Line(i)))
			} else {
				line = dots.Line(i)
			}
		}
		got, err := Foresee(t.Context(), g, line)
		if err != nil {
			t.Fatal(err)
		}
		seat, after := g.Turn(), g.Clone()
		_ = after.Apply(dots.Draw(line))
		lead := solved(t, after, seat)
		rest, _, _ := dotsbot.Finish(t.Context(), after)
		opened, controller := 0, dots.Nobody
		for _, next := range append([]dots.Line{line}, rest...) {
			if _, onOffer := capture(g); !onOffer && gift(g, next) >= longChain {
				opened++
				if opened == 1 {
					controller = 1 - g.Turn()
				}
			}
			_ = g.Apply(dots.Draw(next))
			if now := solved(t, g, seat); now != lead {
				t.Fatalf("seed %d: %v changes the lead from %d to %d", seed, g.History(), lead, now)
			}
		}
		if !got.Exact || got.Lead != lead || got.Long+got.Loops != opened || got.Controller != controller {
			t.Errorf("seed %d: got %+v, want a lead of %d, %d opened and control for %d", seed, got, lead, opened, controller)
		}
		controllers[controller]++
	}
	if controllers[0] == 0 || controllers[1] == 0 {
		t.Errorf("the positions are all alike: %v", controllers)
	}
}
