package hands

import (
	"slices"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

const queuedTurns = 3

// board is a game with its keys, which act as they do in a seat.Steerer. Unlike that, it can be copied.
// Each run that counts is played again through the real one.
type board struct {
	game      arcade.Game
	turns     []rules.Dir
	dashing   bool
	pressed   int // how many presses have landed
	steppedAt int
}

func (b *board) clone() *board {
	twin := &board{turns: slices.Clone(b.turns), dashing: b.dashing, pressed: b.pressed, steppedAt: b.steppedAt}
	twin.game.CopyFrom(&b.game)
	return twin
}

func (b *board) playing() bool { return b.game.Phase() == arcade.Running }
func (b *board) won() bool     { return b.game.Standing().Outcome == rules.Win }
func (b *board) nextBeat() int { return b.game.Time() + b.game.Beat() }

// apply is only for a game that is running, which refuses nothing that the hands press.
func (b *board) apply(c arcade.Command) { _ = b.game.Apply(c) }

// beat takes the presses that come before the next beat, and plays it.
func (b *board) beat(presses []press, when func(press) int) {
	for b.pressed < len(presses) && when(presses[b.pressed]) <= b.nextBeat() {
		b.press(presses[b.pressed].command)
		b.pressed++
	}
	if b.game.StepIsDue() {
		b.apply(dashCommand(b.dashing))
		if len(b.turns) > 0 {
			b.apply(arcade.Turn(b.turns[0]))
			b.turns = slices.Delete(b.turns, 0, 1)
		}
	}
	steps := b.game.Standing().Steps
	b.apply(arcade.Tick)
	if b.game.Standing().Steps > steps {
		b.steppedAt = b.game.Time()
	}
}

func (b *board) press(c arcade.Command) {
	switch c {
	case arcade.DashOn, arcade.DashOff:
		b.dashing = c == arcade.DashOn
	case arcade.Reverse:
		b.turns = b.turns[:0]
		b.apply(c)
	default:
		heading := b.game.Heading()
		if len(b.turns) > 0 {
			heading = b.turns[len(b.turns)-1]
		}
		if d := dirOf(c); len(b.turns) < queuedTurns && d != heading && d != heading.Opposite() {
			b.turns = append(b.turns, d)
		}
	}
}

func dirOf(turn arcade.Command) rules.Dir { return rules.Dir(turn - arcade.Turn(0)) }

func dashCommand(held bool) arcade.Command {
	if held {
		return arcade.DashOn
	}
	return arcade.DashOff
}
