package room

import (
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/seat"
	"snakepit/rules"
	"snakepit/rules/party"
)

const (
	maxTurns = 3 // that may be queued, as in play alone
	// The guest's own snake runs at most this many beats ahead of what the host has sent.
	maxGuess = 12
)

// Snake is a guest's own snake in a heat. All else on the board is drawn as the host last sent it. This snake
// is a guess that runs a little ahead, on the guest's clock, so that it steers at once.
// The guess only moves it. Deaths and points come from the host.
type Snake struct {
	Heat *Heat
	Seat int
	// Dashing is whether the button is down.
	Dashing bool
	// Glide is how far it is through its last step, from 0 to 1.
	Glide float64
	// Next is the way that its next step will go.
	Next rules.Dir

	clock    leadClock
	pending  []order         // sent, and not yet seen in the feed
	guessed  int             // how many of those the guess has used
	beat     int             // the next, on the guest's clock
	path     []rules.Segment // the head's guessed cells, oldest first
	length   int
	computer *seat.Background
	answered int  // the beat that the computer has answered for, plus 1, so that 0 is none
	resigned bool // the computer was a program, and has forfeited
}

// confirm drops the oldest pending order when the host has given it, or when it is so old that the host never will.
func (s *Snake) confirm(c match.Command) {
	stale := func(o order) bool { return o.beat+maxBeatsAhead < s.Heat.Game.Beats() }
	if len(s.pending) > 0 && (s.pending[0].command == c || stale(s.pending[0])) {
		s.pending = slices.Delete(s.pending, 0, 1)
	}
}

func (s *Snake) confirmed() *party.Snake { return s.Heat.Game.Snakes()[s.Seat] }

// Alive is never a guess: it is as the host last sent it.
func (s *Snake) Alive() bool { return s.confirmed().Alive && !s.Heat.Over() }

// guess runs the snake on from the host's last beat, to a time in the round. It follows the rules of
// package party: a snake steps on even beats, and on odd ones too if it began a dash on the beat before.
func (s *Snake) guess(at time.Duration) {
	game, known, interval := s.Heat.Game, s.confirmed(), s.Heat.Match.Clocked.Interval()
	s.beat = min(max(int(at/interval), game.Beats()), game.Beats()+maxGuess)
	s.path, s.guessed, s.Next = s.path[:0], 0, known.Heading
	head, held, dashing, moving := known.Body.Head(), known.Held, known.Dashing, known.Stepped
	for beat := game.Beats(); beat < s.beat && s.Alive(); beat++ {
		due := dueOrders(s.pending[s.guessed:], beat, beat%2 == 0 || dashing)
		for _, o := range s.pending[s.guessed:][:due] {
			if !o.turns {
				held = o.held
			} else if o.dir != head.Behind {
				s.Next = o.dir
			}
		}
		s.guessed += due
		if beat%2 == 0 {
			dashing = held && known.CanDash()
		}
		if beat%2 == 1 && !dashing {
			continue
		}
		var to rules.Cell
		to, moving = game.Next(head.Cell, s.Next)
		if !moving {
			break // at a wall; only the host can say that it died
		}
		head = rules.Segment{Cell: to, Ahead: s.Next, Behind: s.Next.Opposite()}
		s.path = append(s.path, head)
	}
	s.length = min(known.Body.Len()+len(s.path), known.Length())
	s.Glide = min(max(float64(at)/float64(interval)-float64(s.beat), 0), 1)
	switch {
	case !moving || !s.Alive():
		s.Glide = 1
	case !dashing: // a step takes two beats
		s.Glide = (float64(1-s.beat%2) + s.Glide) / 2
	}
	for _, o := range s.pending[s.guessed:] {
		if o.turns {
			s.Next = o.dir
			break
		}
	}
}

// Len is the guessed length. With At and Trail, it lets a Snake be drawn like any other body.
func (s *Snake) Len() int { return s.length }

// At is a segment, from the head.
func (s *Snake) At(i int) rules.Segment {
	steps := len(s.path)
	var segment rules.Segment
	if i < steps {
		segment = s.path[steps-1-i]
	} else {
		segment = s.confirmed().Body.At(i - steps)
	}
	if i > 0 && i <= steps {
		segment.Ahead = s.path[steps-i].Ahead
	}
	return segment
}

// Trail is the cell that the tail has just left, if it has moved.
func (s *Snake) Trail() (rules.Segment, bool) {
	body := s.confirmed().Body
	switch {
	case len(s.path) == 0:
		return body.Trail()
	case s.length == body.Len()+len(s.path):
		return rules.Segment{}, false
	}
	return s.At(s.length), true
}

func (s *Snake) catchUp(now time.Duration) {
	at, synced := s.clock.read(now)
	if !synced {
		at = 0
	}
	s.guess(at)
}

// willHold is the dash as it will be once all that is pending counts.
func (s *Snake) willHold() bool {
	held := s.confirmed().Held
	for _, o := range s.pending {
		if !o.turns {
			held = o.held
		}
	}
	return held
}
