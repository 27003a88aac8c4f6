package room

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/rules/party"
)

// The pauses of an event. With short rounds they are shorter, in proportion.
const (
	readyTime   = 6 * time.Second
	resultsTime = 18 * time.Second
	tableTime   = 8 * time.Second // in the Pit, which shows no winning run
	// timeUpTime is the same for everyone, so that the clock waits for no one guest.
	timeUpTime = 1500 * time.Millisecond
)

// The first three places earn this much more than a point for each player that they equal or beat.
var podiumBonus = [...]int{5, 3, 1}

// Start begins an event, unless one is under way.
func (h *Host) Start(plan Plan) error {
	err := plan.Check()
	if err == nil {
		h.order(func() { h.start(plan) })
	}
	return err
}

// Next goes on: with an unfinished event, past a round's results, or from the podium to the lobby.
func (h *Host) Next() {
	h.order(func() {
		switch {
		case h.State.Unfinished() && h.State.Present() > 0:
			h.deal()
		case h.State.Phase == Results:
			h.phaseEnds = time.Now()
		case h.State.Phase == Podium:
			h.State.Round, h.round, h.referee, h.pit = 0, nil, nil, nil
			h.enter(Lobby, 0)
		}
	})
}

// Finish makes the round that is being played the event's last, and ends it now.
func (h *Host) Finish() {
	h.order(func() {
		if h.State.Phase == Ready { // or else only the countdown would end
			h.advance(h.phaseEnds)
		}
		if h.round != nil && h.State.Phase != Podium {
			h.State.EndedEarly, h.phaseEnds = h.State.Round < h.State.Rounds, time.Now()
		}
	})
}

func (h *Host) start(plan Plan) {
	s := &h.State
	if (s.Phase != Lobby && s.Phase != Podium) || s.Present() == 0 {
		return
	}
	for _, p := range slices.Clone(s.Players) {
		if p.Away && p.Evening == 0 {
			h.forget(p.ID)
		}
	}
	for i := range s.Players {
		s.Players[i].Points, s.Players[i].OutAfter, s.Players[i].Assisted = 0, 0, false
	}
	h.Plan, h.Events = plan, h.Events+1
	s.Event, s.Round, s.Rounds, s.Knockout, s.EndedEarly = plan.Event, 0, plan.Rounds, plan.Knockout, false
	if plan.Event == Pit && s.Present() > party.PitSeats {
		s.Rounds = max(s.Rounds, 2) // heats, and a final
	}
	h.deal()
}

func (h *Host) enter(phase Phase, length time.Duration) {
	h.State.Phase, h.phaseEnds, h.changed = phase, time.Now().Add(length), true
	h.publish()
}

func (h *Host) pause(usual time.Duration) time.Duration {
	return max(min(usual, usual/30*(h.Plan.RoundTime/time.Second)), time.Second)
}

// deal draws the next round's seed, and seats all who are there.
func (h *Host) deal() {
	h.publish() // the last round's commands go before the next one's board
	s := &h.State
	s.Round++
	for i := range s.Players {
		p := &s.Players[i]
		p.InRound = !p.Away && (p.With == 0 || s.Event == Pit) // a Cup's board takes a whole screen
		p.Score, p.Place, p.Gained = 0, 0, 0
	}
	h.dealSlowAssist()
	h.dealt = message{Type: typeRound, Deal: 1 + rand.IntN(math.MaxInt32-1)}
	if s.Event == Pit {
		h.dealt.Heats = h.dealPit()
	} else {
		h.dealt.Setup = storedSetup(h.Plan.Playlist[(s.Round-1)%len(h.Plan.Playlist)], match.RandomSeed())
	}
	h.round, _ = readRound(h.dealt) // the plan has been checked
	for c := range h.guests {
		c.Send(h.dealt)
	}
	h.enter(Ready, h.pause(readyTime))
	h.referee, h.pit = &referee{clocks: map[int]*playerClock{}}, nil
	if s.Event == Pit {
		h.referee, h.pit = nil, newPit(h.round, h.phaseEnds, s.IsFinal())
	}
}

// advance goes on to the next phase, when it is time.
func (h *Host) advance(now time.Time) {
	s, inv := &h.State, &h.invitation
	switch {
	case s.Phase == Lobby && inv.StartAt > 0 && s.Present() >= inv.StartAt:
		inv.StartAt = 0
		if s.Unfinished() {
			h.deal()
		} else {
			h.start(inv.Plan)
		}
	case s.Phase == Playing && h.pit != nil && now.Before(h.phaseEnds):
		h.beatPit(now)
	case now.Before(h.phaseEnds):
	case s.Phase == Ready && h.pit != nil:
		h.enter(Playing, longestHeat)
	case s.Phase == Ready:
		h.referee.began = now
		h.enter(Playing, h.Plan.RoundTime+s.ExtraTime)
	case s.Phase == Playing:
		h.enter(TimeUp, timeUpTime)
	case s.Phase == TimeUp && h.pit != nil:
		h.awardPit(h.round.Standings(nil, s.Players))
		h.save()
		h.enter(Results, h.pause(tableTime))
	case s.Phase == TimeUp:
		h.award(h.round.Standings(nil, s.Players))
		h.save()
		h.enter(Results, h.pause(resultsTime))
	case s.Phase == Results && s.HasNextRound():
		h.deal()
	case s.Phase == Results:
		h.enter(Podium, 0)
	}
}

// award gives points by place. Those who are out of a knockout play only for fun.
func (h *Host) award(round []Standing) {
	s := &h.State
	for _, row := range round {
		p := s.Player(row.ID)
		p.Score, p.Place, p.Gained = row.Score, row.Rank, 0
	}
	stillIn := slices.DeleteFunc(slices.Clone(round), func(row Standing) bool { return row.OutAfter > 0 })
	for _, row := range stillIn {
		ahead := slices.IndexFunc(stillIn, func(other Standing) bool { return other.Rank == row.Rank })
		p := s.Player(row.ID)
		if row.Score > 0 {
			p.Gained = len(stillIn) - ahead
		}
		if row.Score > 0 && ahead < len(podiumBonus) {
			p.Gained += podiumBonus[ahead]
		}
		p.Points, p.Evening = p.Points+p.Gained, p.Evening+p.Gained
	}
	if s.Knockout && s.HasNextRound() {
		h.knockOut(stillIn)
	}
}

// knockOut drops the last fifth, and whoever missed the round. It spares those who tie with one who stays, and always leaves two.
func (h *Host) knockOut(stillIn []Standing) {
	staying := min(max(len(stillIn)*4/5, 2), len(stillIn))
	for i := range h.State.Players {
		p := &h.State.Players[i]
		missed := !p.InRound && p.Away
		if p.OutAfter == 0 && (missed || (p.InRound && p.Place > stillIn[staying-1].Rank)) {
			p.OutAfter = h.State.Round
		}
	}
}
