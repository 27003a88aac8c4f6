package snakebot

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"snakepit/rules"
	"snakepit/rules/snake"
)

func classic(seed uint64, apples, growth int) snake.Options {
	return snake.Options{Seed: seed, Speed: snake.DefaultSpeed, Apples: apples, Growth: growth}
}

// playOut lets the computer play a game to its end, asking it twice at each step.
func playOut(t testing.TB, o snake.Options) rules.Standing {
	g, err := snake.New(o)
	for player := New(g, 0); err == nil && !g.Standing().Over() && g.Standing().Steps < 2*maxTrialSteps; {
		player.Heading()
		_ = g.Apply(snake.Turn(0, player.Heading()))
		err = g.Apply(snake.Step)
	}
	if err != nil {
		t.Error(err)
		return rules.Standing{}
	}
	return g.Standing()
}

// winEverySeed plays the first seeds on every core, and returns the wins and their mean steps.
func winEverySeed(t testing.TB, seeds uint64, o snake.Options) (wins, meanSteps float64) {
	var next atomic.Uint64
	var won, steps atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for seed := next.Add(1); seed <= seeds; seed = next.Add(1) {
				game := o
				game.Seed = seed
				if end := playOut(t, game); end.Outcome == rules.Win {
					won.Add(1)
					steps.Add(int64(end.Steps))
				} else {
					t.Errorf("%+v ends in %+v", game, end)
				}
			}
		})
	}
	workers.Wait()
	return float64(won.Load()), float64(steps.Load()) / float64(won.Load())
}

func everyBoard(visit func(snake.Options)) {
	for _, apples := range []int{1, 10, 80, 400, snake.MaxApples} {
		for growth := 2; growth <= snake.MaxGrowth; growth += 2 {
			visit(classic(0, apples, growth))
		}
	}
}

// meanTour is the mean length of the tours that go to the nearest apple each time, through any body.
func meanTour(t testing.TB, seeds uint64, o snake.Options) float64 {
	steps := 0
	for o.Seed = 1; o.Seed <= seeds; o.Seed++ {
		g, err := snake.New(o)
		if err != nil {
			t.Fatal(err)
		}
		var apples []rules.Cell
		for i := range g.Apples().Len() {
			apples = append(apples, g.Apples().At(i))
		}
		for at := g.Players()[0].Body().Head().Cell; len(apples) > 0; {
			nearest := slices.MinFunc(apples, func(a, b rules.Cell) int { return at.Distance(a) - at.Distance(b) })
			steps, at = steps+at.Distance(nearest), nearest
			apples = slices.DeleteFunc(apples, func(c rules.Cell) bool { return c == nearest })
		}
	}
	return float64(steps) / float64(seeds)
}

func detour(t testing.TB, seeds uint64, o snake.Options, meanSteps float64) float64 {
	ratio := meanSteps / meanTour(t, seeds, o)
	if ratio > 1.25 {
		t.Errorf("at growth %d it takes %.2f times the steps of the nearest-apple tour", o.Growth, ratio)
	}
	return ratio
}

func TestThePerfectPlayerWins(t *testing.T) {
	const seeds = 4
	everyBoard(func(o snake.Options) {
		_, steps := winEverySeed(t, seeds, o)
		if o.Apples == 10 {
			detour(t, seeds, o, steps)
		}
		o.Wide = true
		winEverySeed(t, 1, o)
	})
}

func TestTheSweepAloneWins(t *testing.T) {
	everyBoard(func(o snake.Options) {
		if rehearse(o, func(g *snake.Game) steering { return newSweep(g).heading }) == nil {
			t.Errorf("it loses %+v", o)
		}
	})
}

func BenchmarkPerfectPlayer(b *testing.B) {
	const seeds = 1000
	everyBoard(func(o snake.Options) {
		b.Run(fmt.Sprintf("apples=%d/growth=%d", o.Apples, o.Growth), func(b *testing.B) {
			var wins, steps float64
			for b.Loop() {
				wins, steps = winEverySeed(b, seeds, o)
			}
			b.ReportMetric(wins, "wins/1000")
			b.ReportMetric(steps, "steps/game")
			if o.Apples == 10 {
				b.ReportMetric(detour(b, seeds, o, steps), "steps/tour")
			}
		})
	})
}
