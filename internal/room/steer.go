package room

import (
	"context"
	"errors"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/seat"
	"snakepit/internal/seat/program"
	"snakepit/rules"
	"snakepit/rules/party"
)

// enterHeat finds the guest's seat in a round that has just been dealt, or dealt again.
func (g *Guest) enterHeat() {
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
		g.sendOrder(match.Command(party.Dash(s.Seat, s.Dashing)), s.beat)
	}
	return s.clock.askAt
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
			heading = o.dir
			queued++
		}
	}
	if d != heading && d != heading.Opposite() && queued < maxTurns {
		g.sendOrder(match.Command(party.Turn(s.Seat, d)), s.beat)
		// Send a second packet straight after the turn. If the turn's is lost, TCP then notices at once, and not after a timeout.
		g.askTime(now)
		s.catchUp(now)
	}
}

func (g *Guest) sendOrder(c match.Command, beat int) {
	if o, isOwn := readOrder(g.Snake.Seat, beat, int(c)); isOwn && len(g.Snake.pending) < maxOrders {
		g.Snake.pending = append(g.Snake.pending, o)
		g.conn.Send(message{Type: typePlay, Deal: g.deal, Beat: beat, Commands: []int{int(c)}})
	}
}

func (g *Guest) askTime(now time.Duration) {
	s := g.Snake
	g.conn.Send(message{Type: typeClock, Deal: g.deal, Sent: now.Milliseconds()})
	s.clock.askAt = now + askInPlay
	if len(s.clock.samples) < keptSamples/2 || g.State.Phase == Ready {
		s.clock.askAt = now + askEarly
	}
}

// askComputer asks this machine's computer for its move, once for each beat that the host sends.
// After a program forfeits, the guest sends nothing more, and so the host's computer takes over.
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
	for range 2 { // a computer in the background wakes the queue only once it has been asked twice
		if s.answered == beat+1 || len(s.pending) > 0 {
			return
		}
		commands, err := s.computer.Ask(context.Background(), nil)
		if forfeit, lost := errors.AsType[*program.Forfeit](err); lost {
			g.tellForfeit(forfeit)
			s.resigned = true
		}
		if !errors.Is(err, seat.ErrNotReady) {
			s.answered = beat + 1
		}
		for _, c := range commands {
			g.sendOrder(c, beat)
		}
	}
}

func (s *Snake) dismissComputer() {
	if s.computer != nil {
		s.computer.Close()
		s.computer = nil
	}
}
