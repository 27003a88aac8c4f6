package room

import (
	"context"
	"errors"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/seat"
	"snakepit/internal/seat/program"
	"snakepit/rules"
	"snakepit/rules/party"
)

const (
	maxTurns = 3 // that a person's fingers may run ahead, as in play alone
	// When the host's word is this many beats late, the guest's own snake waits for it.
	maxGuess = 12
)

// Snake is a guest's own snake in a heat. All else on the board is as the host last said. This snake runs a
// little ahead, on the guest's clock, so that it steers at once. It only ever moves: deaths and points are the host's word.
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
	path     []rules.Segment // the head's cells since the host's last word, oldest first
	length   int
	computer *seat.Background
	askedAt  int // the beat that the computer has answered for, from 1
	resigned bool
}

// meetHeat finds the guest's seat in a round that has just been dealt, or dealt again.
func (g *Guest) meetHeat() {
	before := g.Snake
	g.Snake = nil
	heat, place := g.Round.SeatOf(g.You)
	if heat == nil || !g.gameIsOn() {
		return
	}
	g.Snake = &Snake{Heat: heat, Seat: place}
	if before != nil && g.Round.deal == g.deal {
		g.Snake.clock = before.clock
	}
	heat.Match.Listen(g.Snake.confirm)
	g.Snake.guess(0)
}

func (s *Snake) confirm(c match.Command) {
	stale := func(o order) bool { return o.beat+maxBeatsAhead < s.Heat.Game.Beats() }
	if len(s.pending) > 0 && (s.pending[0].command == c || stale(s.pending[0])) {
		s.pending = slices.Delete(s.pending, 0, 1)
	}
}

func (s *Snake) confirmed() *party.Snake { return s.Heat.Game.Snakes()[s.Seat] }

// Alive is the host's word.
func (s *Snake) Alive() bool { return s.confirmed().Alive && !s.Heat.Over() }

// guess runs the snake on from the host's last word, to a time in the round.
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
			break // at the wall, where it waits for the host's word
		}
		head = rules.Segment{Cell: to, Ahead: s.Next, Behind: s.Next.Opposite()}
		s.path = append(s.path, head)
	}
	s.length = min(known.Body.Len()+len(s.path), known.Length())
	s.Glide = min(max(float64(at)/float64(interval)-float64(s.beat), 0), 1)
	switch {
	case !moving || !s.Alive():
		s.Glide = 1
	case !dashing:
		s.Glide = (float64(1-s.beat%2) + s.Glide) / 2
	}
	for _, o := range slices.Backward(s.pending[s.guessed:]) {
		if o.turns {
			s.Next = o.dir
		}
	}
}

// Len is that of the guess, which At and Trail make a body that can be drawn.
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

// Steer turns the guest's snake in the Pit, unless that would change nothing or double back. The host is told at once.
func (g *Guest) Steer(d rules.Dir, now time.Duration) {
	s := g.Snake
	if s == nil || !g.inRound() || !s.Alive() || g.Call.Player.Player.IsComputer() {
		return
	}
	s.catchUp(now)
	heading, queued := s.Next, 0
	for _, o := range s.pending[s.guessed:] {
		if o.turns {
			heading, queued = o.dir, queued+1
		}
	}
	if d != heading && d != heading.Opposite() && queued < maxTurns {
		g.order(match.Command(party.Turn(s.Seat, d)), s.beat)
		// TCP notices a lost packet when the next one arrives, or else only after a long wait.
		g.askTime(now)
		s.catchUp(now)
	}
}

func (s *Snake) catchUp(now time.Duration) {
	at, synced := s.clock.read(now)
	if !synced {
		at = 0
	}
	s.guess(at)
}

func (g *Guest) order(c match.Command, beat int) {
	if o, isOwn := readOrder(g.Snake.Seat, beat, int(c)); isOwn && len(g.Snake.pending) < maxOrders {
		g.Snake.pending = append(g.Snake.pending, o)
		g.conn.Send(message{Type: typePlay, Deal: g.deal, Beat: beat, Commands: []int{int(c)}})
	}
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

func (g *Guest) playInPit(now time.Duration) (wakeAt time.Duration) {
	s := g.Snake
	if s == nil {
		return runner.Never
	}
	s.catchUp(now)
	g.Best = g.Round.counted(g.You)
	if !g.inRound() || s.Heat.Over() || s.resigned {
		if s.Heat.Over() || g.State.Phase == TimeUp {
			s.dismissComputer()
			g.keepBest()
		}
		return runner.Never
	}
	if now >= s.clock.askAt {
		g.askTime(now)
	}
	if g.Call.Player.Player.IsComputer() {
		g.askComputer()
	} else if s.Alive() && s.Dashing != s.willHold() {
		g.order(match.Command(party.Dash(s.Seat, s.Dashing)), s.beat)
	}
	return s.clock.askAt
}

func (g *Guest) askTime(now time.Duration) {
	s := g.Snake
	g.conn.Send(message{Type: typeClock, Deal: g.deal, Sent: now.Milliseconds()})
	s.clock.askAt = now + askInPlay
	if len(s.clock.samples) < keptSamples/2 || g.State.Phase == Ready {
		s.clock.askAt = now + askEarly
	}
}

// askComputer has it answer the host's last word, once. A program that forfeits falls silent, and so the host's computer takes over.
func (g *Guest) askComputer() {
	s, call := g.Snake, g.Call
	if s.computer == nil {
		s.computer = seat.InBackground(s.Heat.Match, func(twin *match.Match) seat.Seat {
			entrants := twin.Setup.Entrants()
			entrants[s.Seat] = call.Player
			twin.Setup.Seat(entrants...)
			twin.Setup.Permit = call.Permit
			return seat.Computer(s.Seat, call.Player.Player)(twin)
		}, g.queue)
	}
	beat := s.Heat.Game.Beats()
	for range 2 { // it wakes the queue only once it has been asked twice
		if s.askedAt == beat+1 || len(s.pending) > 0 {
			return
		}
		commands, err := s.computer.Ask(context.Background(), nil)
		if forfeit, lost := errors.AsType[*program.Forfeit](err); lost {
			g.tellForfeit(forfeit)
			s.resigned = true
		}
		if !errors.Is(err, seat.ErrNotReady) {
			s.askedAt = beat + 1
		}
		for _, c := range commands {
			g.order(c, beat)
		}
	}
}

func (s *Snake) dismissComputer() {
	if s.computer != nil {
		s.computer.Close()
		s.computer = nil
	}
}
