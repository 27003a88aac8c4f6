// Package hands plays Arcade with a computer's head and a person's hands, to show that a person could earn each gold.
//
// It learns a route and presses in time with it. Every press strays. It sees the board late, and takes
// its own presses since then to have landed as they were aimed. When it sees a slip, it plans again from there.
package hands

import (
	"math"
	"math/rand/v2"
	"slices"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

// The limits of the hands. Times are in milliseconds.
const (
	reaction       = 200
	stray          = 40 // a standard deviation
	pressesASecond = 5
	second         = 1000
)

// A try is given up after so many plans that do not reach the end.
const maxGuesses = 8

// press is a key going down, or Dash coming up.
type press struct {
	command    arcade.Command
	aim, lands int // in the game's time
}

// counts is false for letting go of Dash, which strays but is no press.
func (p press) counts() bool { return p.command != arcade.DashOff }

// tempo is the times of the last few presses, the oldest first.
type tempo [pressesASecond]int

// rested has only the press that starts the game.
func rested() tempo { return tempo{-second, -second, -second, -second, 0} }

func (t *tempo) soonest() int { return t[0] + second }

func (t *tempo) add(at int) {
	copy(t[:], t[1:])
	t[len(t)-1] = at
}

// try is one attempt at a level.
type try struct {
	planner *planner
	random  *rand.Rand
	needs   int // the least score that is worth playing on for

	guesses  int // plans that did not see the end of the level
	plan     plan
	presses  []press   // those made and those to come, in order
	past     []*board  // after each beat
	expected []outline // after each beat, if every press lands as aimed
}

// outline is enough of a board to tell that it is not going to plan.
type outline struct {
	head          rules.Segment
	motion        arcade.Motion
	score, length int
}

func outlineOf(g *arcade.Game) outline {
	return outline{g.Body().At(0), g.Motion(), g.Standing().Score, g.Body().Len()}
}

// play returns the presses of a run that cleared the level. Like a player
// after a medal, it gives up on a crash, or once the score is out of reach.
func (t *try) play(start *board, route plan) (made []press, cleared bool) {
	live := start.clone()
	t.past = []*board{start}
	t.adopt(route, start, 0)
	for seen := 0; live.playing(); {
		for seen+1 < len(t.past) && t.past[seen+1].game.Time()+reaction <= live.nextBeat() {
			seen++
			if seen < len(t.expected) && t.expected[seen] == outlineOf(&t.past[seen].game) {
				continue
			}
			if !t.rethink(t.past[seen]) {
				return nil, false
			}
		}
		live.beat(t.presses, func(p press) int { return p.lands })
		t.past = append(t.past, live.clone())
	}
	return t.presses[:live.pressed], live.won()
}

func asAimed(p press) int { return p.aim }

// rethink plans again on seeing a board of a moment ago, and reports whether to play on.
func (t *try) rethink(seen *board) bool {
	now := seen.game.Time() + reaction
	// A press that is due, or has been made early, cannot be taken back.
	for len(t.presses) > 0 {
		if last := t.presses[len(t.presses)-1]; min(last.aim, last.lands) <= now {
			break
		}
		t.presses = t.presses[:len(t.presses)-1]
	}
	believed := seen.clone()
	for believed.playing() && (believed.nextBeat() <= now || believed.pressed < len(t.presses) || len(believed.turns) > 0) {
		believed.beat(t.presses, asAimed)
	}
	if !believed.playing() {
		t.adopt(plan{}, seen, now) // nothing can be done but to wait and see
		return true
	}
	mended := t.planner.mend(believed, t.tempo(asAimed), now, t.plan, t.needs)
	t.adopt(mended, seen, now)
	if mended.score == 0 && t.planner.wary {
		return seen.game.Tally().Beats < horizon // it never expects to see the end from afar
	}
	if mended.score == 0 {
		t.guesses++
		return t.guesses <= maxGuesses
	}
	return mended.score >= t.needs
}

func (t *try) tempo(when func(press) int) tempo {
	recent := rested()
	for _, p := range t.presses {
		if p.counts() {
			recent.add(when(p))
		}
	}
	return recent
}

// adopt hands a plan to the fingers, and pictures how it should go.
func (t *try) adopt(route plan, seen *board, now int) {
	t.plan = route
	recent := t.tempo(func(p press) int { return p.lands })
	for _, step := range route.steps {
		for _, p := range step.presses[:step.count] {
			p.lands = max(p.aim+int(math.Round(stray*t.random.NormFloat64())), now)
			if len(t.presses) > 0 {
				p.lands = max(p.lands, t.presses[len(t.presses)-1].lands)
			}
			if p.counts() {
				p.lands = max(p.lands, recent.soonest())
				recent.add(p.lands)
			}
			t.presses = append(t.presses, p)
		}
	}
	imagined := seen.clone()
	beats := seen.game.Tally().Beats
	t.expected = slices.Grow(t.expected[:0], beats+1)[:beats+1]
	until := beats + horizon
	if route.lasts > 0 {
		until = route.lasts
	}
	for imagined.playing() && len(t.expected) < until {
		imagined.beat(t.presses, asAimed)
		t.expected = append(t.expected, outlineOf(&imagined.game))
	}
}
