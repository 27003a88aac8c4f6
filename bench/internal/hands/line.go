package hands

import (
	"math"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

const (
	grace     = 150 // as in the rules
	pressRisk = 0.02
)

// move is what to do when a step is due.
type move struct {
	heading       rules.Dir
	dash, reverse bool
}

// place is where on its route a run is.
type place struct {
	head      rules.Segment
	eaten     int
	straining bool
}

func placeOf(g *arcade.Game) place {
	head := g.Body().At(0)
	head.Ahead = 0
	return place{head, g.Tally().Eaten, g.Straining()}
}

// step is a move, and the presses that make it.
type step struct {
	at      place
	move    move
	presses [2]press
	count   int
	before  *step
}

// line is one imagined way to play.
type line struct {
	board
	fingers
	last         *step
	route, worth int
}

// fingers is what a line has asked of the hands.
type fingers struct {
	tempo  tempo
	free   int     // no press can be aimed before this
	turned bool    // the last step was a turn, so the next can be queued behind it
	slips  float64 // how many to expect
	// A mistimed Dash shifts every step after it, which is not seen for a while.
	doubt      float64
	doubtUntil int
}

func (l *line) copyFrom(from *line) {
	l.game.CopyFrom(&from.game)
	l.dashing, l.steppedAt, l.fingers, l.last, l.route = from.dashing, from.steppedAt, from.fingers, from.last, from.route
}

// moves lists what is worth trying when a step is due.
func (l *line) moves(list []move) []move {
	g := &l.game
	ahead := g.Body().At(0).Behind.Opposite()
	for _, d := range [...]rules.Dir{ahead, ahead.Left(), ahead.Right()} {
		switch {
		case g.Safe(d):
			list = append(list, move{heading: d}, move{heading: d, dash: true})
		case d == g.Heading():
			list = append(list, move{heading: d, dash: l.dashing}) // lean on the grace
		}
	}
	justAte := g.Chain().Left > 0 && g.Chain().Left >= g.Chain().Full-1
	if g.Options().Game == rules.ForSpampede && (justAte || !g.Safe(g.Heading())) {
		list = append(list, move{heading: g.Heading(), dash: l.dashing, reverse: true})
	}
	return list
}

// play makes a move and lets a beat go by, unless the hands cannot press in time.
func (l *line) play(m move) bool {
	s := step{at: placeOf(&l.game), move: m, before: l.last}
	opens, closes := l.steppedAt, l.nextBeat()
	turns := m.heading != l.game.Heading() && !m.reverse
	if turns || m.reverse {
		command, early, late := arcade.Reverse, opens, closes
		if turns {
			command = arcade.Turn(m.heading)
		}
		if turns && l.turned {
			early -= closes - opens
		}
		if !l.game.Safe(l.game.Heading()) {
			late = opens + max(l.game.Motion().Beats, 1)*l.game.Beat() + grace
		}
		risk, inTime := l.aim(&s, command, early, late)
		if !inTime {
			return false
		}
		l.slips += risk
		if opens < l.doubtUntil {
			l.slips += l.doubt / 2
			l.doubt = 0
		}
	}
	if m.dash != l.dashing {
		risk, inTime := l.aim(&s, dashCommand(m.dash), opens, closes)
		if !inTime {
			return false
		}
		l.doubt, l.doubtUntil = risk, closes+reaction
	}
	l.turned, l.last = turns, &s
	l.pressed = 0
	l.beat(s.presses[:s.count], asAimed)
	return true
}

// aim adds a press for the coming beat, as near as may be to the middle of
// the time in which it would do. The risk is that of landing outside that time.
func (l *line) aim(s *step, command arcade.Command, early, late int) (risk float64, inTime bool) {
	p := press{command: command}
	soonest := max(l.free, l.steppedAt+1)
	if command == arcade.Reverse || l.game.Motion().Beats == 0 {
		soonest = max(soonest, l.game.Time()+1) // any sooner, and it would act a beat early
	}
	if p.counts() {
		soonest = max(soonest, l.tempo.soonest())
	}
	if soonest > l.nextBeat() {
		return 0, false
	}
	p.aim = min(max((early+late)/2, soonest), l.nextBeat())
	if p.counts() {
		l.tempo.add(p.aim)
	}
	l.free = p.aim
	l.slips += pressRisk
	s.presses[s.count] = p
	s.count++
	return chanceOfStraying(p.aim-early) + chanceOfStraying(late-p.aim), true
}

// chanceOfStraying is that of a press being off by more than so much, in one direction.
func chanceOfStraying(ms int) float64 { return math.Erfc(float64(ms)/(stray*math.Sqrt2)) / 2 }

// wait lets a beat go by with nothing pressed.
func (l *line) wait() { l.beat(nil, asAimed) }
