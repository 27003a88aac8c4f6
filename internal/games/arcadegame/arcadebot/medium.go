package arcadebot

import (
	"context"
	"slices"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

const (
	foresight       = 24  // steps that a move must be shown to survive
	foresightBudget = 400 // positions to look at for each
	// After circling steps with no bite it may be going round in a circle. It then takes its
	// second choice once in every sidestepEvery steps, and more often as it gets hungrier.
	circling, sidestepEvery = 60, 13
)

// forager goes for the nearest food, by the first way that it can see itself surviving.
type forager struct {
	sight
	imagined [foresight + 1]arcade.Game
	budget   int
	hungry   int // steps since it ate
}

func (f *forager) decide(_ context.Context, g *arcade.Game) move {
	if !g.StepIsDue() {
		return carryOn(g)
	}
	var room [4]option
	options := f.options(g, g, g.Body().Len()+g.Owed(), room[:0])
	f.hungry++
	if g.Chain().Length > 0 {
		f.hungry = 0
	}
	if f.hungry > circling && f.hungry%sidestepEvery < f.hungry/circling && len(options) > 1 {
		options[0], options[1] = options[1], options[0]
	}
	for _, o := range options {
		f.budget = foresightBudget
		if o.reverse || f.survives(g, o.heading, foresight) {
			return o.move
		}
	}
	for _, d := range ways(g) {
		f.budget = foresightBudget
		if f.survives(g, d, foresight) {
			return move{heading: d}
		}
	}
	if len(options) > 0 {
		return options[0].move
	}
	return carryOn(g)
}

// survives reports whether some way of going on from a step lasts so many more.
func (f *forager) survives(from *arcade.Game, d rules.Dir, steps int) bool {
	f.budget--
	if f.budget < 0 || !from.Safe(d) {
		return false
	}
	g := &f.imagined[steps]
	g.CopyFrom(from)
	move{heading: d}.play(g)
	for g.Phase() == arcade.Running && !g.StepIsDue() {
		carryOn(g).play(g)
	}
	if g.Phase() != arcade.Running {
		return hasWon(g)
	}
	if steps == 0 || canReverse(g) {
		return true
	}
	next := ways(g)
	return slices.ContainsFunc(next[:], func(d rules.Dir) bool { return f.survives(g, d, steps-1) })
}
