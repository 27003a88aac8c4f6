package room

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/rules/party"
)

// The usual pauses of an event.
const (
	readyTime   = 6 * time.Second
	resultsTime = 18 * time.Second
	tableTime   = 8 * time.Second // in the Pit, which shows no winning run
	// timeUpTime lets the last commands arrive. It is fixed, so that one slow guest cannot hold up the room.
	timeUpTime = 1500 * time.Millisecond
)

// Start begins an event, unless one is under way.
func (h *Host) Start(plan Plan) error {
	err := plan.Check()
	if err == nil {
		h.enqueue(func() { h.start(plan) })
	}
	return err
}

// Next goes on: with an unfinished event, past a round's results, or from the podium to the lobby.
func (h *Host) Next() {
	h.enqueue(func() {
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
	h.enqueue(func() {
		if h.State.Phase == Ready { // or else only the countdown would end
			h.advance(h.phaseEnds)
		}
		if h.round != nil && h.State.Phase != Podium {
			h.State.EndedEarly = h.State.Round < h.State.Rounds
			h.phaseEnds = time.Now()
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
	h.Plan = plan
	h.Events++
	s.Event, s.Rounds, s.Knockout = plan.Event, plan.Rounds, plan.Knockout
	s.Round, s.EndedEarly = 0, false
	if plan.Event == Pit && s.Present() > party.PitSeats {
		s.Rounds = max(s.Rounds, 2) // heats, and a final
	}
	h.deal()
}

// enter begins a phase, and tells everyone.
func (h *Host) enter(phase Phase, length time.Duration) {
	h.State.Phase = phase
	h.phaseEnds = time.Now().Add(length)
	h.changed = true
	h.publish()
}

// pause shortens a usual pause in proportion, for rounds of under 30 seconds. It is never less than a second.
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
	h.referee, h.pit = nil, nil
	if s.Event == Pit {
		h.pit = newPit(h.round, h.phaseEnds, s.IsFinal())
	} else {
		h.referee = &referee{clocks: map[int]*playerClock{}}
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
	case !now.Before(h.phaseEnds):
		h.endPhase(now)
	}
}

// endPhase enters the phase that follows. The lobby and the podium last until the host goes on.
func (h *Host) endPhase(now time.Time) {
	s := &h.State
	switch {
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
		h.awardCup(h.round.Standings(nil, s.Players))
		h.save()
		h.enter(Results, h.pause(resultsTime))
	case s.Phase == Results && s.HasNextRound():
		h.deal()
	case s.Phase == Results:
		h.enter(Podium, 0)
	}
}
