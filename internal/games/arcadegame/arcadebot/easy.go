package arcadebot

import (
	"context"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

// A newcomer's limits, in milliseconds.
const (
	reactionTime = 200
	// It aims a press at the middle of the step before a turn, and misses by this much, as a standard deviation.
	timingSpread = 60
)

// It notices a pocket of fewer cells than this, and no larger trap.
const noticedPocket = 10

// newcomer knows where its own snake is going, as a person does, but sees
// everything else late. Some of its turns come late too, and it needs its
// reaction time to notice that one did. It never dashes.
type newcomer struct {
	sight
	random rules.Rand
	// past holds the last few beats, as a ring.
	past  [8]arcade.Game
	beats int

	late       move // a press that is on its way
	lateAt     int  // when it lands, in the game's time; 0 for none
	blindUntil int  // when it will have noticed that the press was late
	life       life
}

// life tells one spell of play from the next.
type life struct{ stage, crashes int }

func lifeOf(g *arcade.Game) life { return life{g.Stage(), g.Tally().Crashes} }

func (n *newcomer) decide(_ context.Context, g *arcade.Game) move {
	if now := lifeOf(g); now != n.life {
		n.life = now
		n.beats, n.lateAt, n.blindUntil = 0, 0, 0
	}
	n.past[n.beats%len(n.past)].CopyFrom(g)
	lag := min((reactionTime+g.Beat()/2)/g.Beat(), n.beats, len(n.past)-1)
	seen := &n.past[(n.beats-lag)%len(n.past)]
	n.beats++

	now := g.Time() + g.Beat() // of the coming beat
	switch {
	case n.lateAt > now:
		return carryOn(g)
	case n.lateAt > 0:
		n.lateAt = 0
		return n.late
	case !g.StepIsDue() || now < n.blindUntil:
		return carryOn(g)
	}
	var room [4]option
	options := n.options(g, seen, min(noticedPocket, g.Body().Len()), room[:0])
	if len(options) == 0 || options[0].move == carryOn(g) {
		return carryOn(g)
	}
	lateness := n.timingError() - g.Beat()
	if lateness <= 0 {
		return options[0].move
	}
	n.late, n.lateAt = options[0].move, now+lateness
	n.blindUntil = now + max(lateness, reactionTime) + 2*g.Beat()
	return carryOn(g)
}

// timingError is how late a press is, or early if negative. The sum of twelve uniform
// draws is close to a normal distribution, whose deviation is the range of one draw.
func (n *newcomer) timingError() (ms int) {
	for range 12 {
		ms += n.random.Intn(timingSpread + 1)
	}
	return ms - 6*timingSpread
}
