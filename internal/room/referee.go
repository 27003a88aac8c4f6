package room

import (
	"cmp"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/network"
)

const (
	// A guest's game time in a round may be this far ahead of the host's clock.
	aheadAllowed = 400 * time.Millisecond
	// Within one life it may be behindAllowed behind, so that nobody gains by playing in slow motion.
	// It may be further behind for catchUpTime, since a network can hold commands up.
	behindAllowed, catchUpTime = time.Second, 2 * time.Second
	// A network that stalled this long would have lost the connection, so the guest must have paused its game.
	furthestBehind = 5 * time.Second

	// Each tick allows a few other commands, and some more are allowed in a burst.
	commandsPerTick, commandsToSpare = 4, 32
	tryBurst, tryRefill              = 10, 200 * time.Millisecond
)

// referee holds each player of a Cup's round to the host's clock.
type referee struct {
	began  time.Time
	clocks map[int]*playerClock
}

// playerClock compares one player's game time with the time that has really passed.
type playerClock struct {
	slow   bool          // with Slow assist
	played time.Duration // in the whole round
	others int           // commands that are no tick, beyond those that the ticks allow
	tries  network.Ration

	counting  bool          // the latest try has not been stopped
	lifeBegan time.Time     // zero while the board waits to be steered, which is free
	life      time.Duration // game time since lifeBegan
	lateSince time.Time     // when it fell more than behindAllowed behind, or zero
}

// forgetTry is for a player who has come back. What they had played counts, and they start afresh.
func (r *referee) forgetTry(id int) {
	if clock := r.clocks[id]; clock != nil {
		clock.counting, clock.others = false, 0
	}
}

// hearPlay checks a guest's commands, plays them, and passes them on. An error costs the guest its connection.
func (h *Host) hearPlay(guest *member, m message, now time.Time) error {
	p, phase := h.State.Player(guest.id), h.State.Phase
	if p == nil || h.referee == nil || !p.InRound || (phase != Playing && phase != TimeUp) || m.Deal != h.round.deal {
		return nil // overtaken by the end of a round
	}
	elapsed, length := now.Sub(h.referee.began), Stretched(h.Plan.RoundTime, p.Slow)
	if !p.Slow && h.State.ExtraTime > 0 && elapsed > length+timeUpTime {
		return nil // the extra time is not theirs
	}
	clock := cmp.Or(h.referee.clocks[p.ID], &playerClock{slow: p.Slow})
	h.referee.clocks[p.ID] = clock
	for _, command := range m.Commands {
		if command != newTry && !clock.counting {
			continue
		}
		why := clock.allow(h.round.Entry(p.ID).Live, command, min(elapsed, length), now)
		if why == Flood {
			return why
		}
		if why != "" {
			clock.counting = false
			guest.conn.Send(message{Type: typeStop, Try: m.Try, Reason: why})
			continue
		}
		if err := h.round.apply(p.ID, command); err != nil {
			return err
		}
		h.toWatchers.add(p.ID, command)
		h.toPlayers.add(p.ID, command)
	}
	return nil
}

// allow counts a command against the clock, or says why it does not count.
func (c *playerClock) allow(live *match.Match, command int, elapsed time.Duration, now time.Time) Reason {
	switch {
	case command == newTry && !c.tries.Take(tryBurst, tryRefill):
		return Flood
	case command == newTry:
		c.counting, c.lifeBegan = true, time.Time{}
		return ""
	case match.Command(command) != match.Tick:
		c.others++
		if c.others > commandsToSpare {
			return Flood
		}
		return ""
	case live.Clocked.Rest() > 0: // this tick puts the snake back at its start
		c.lifeBegan = time.Time{}
		return ""
	}
	if c.lifeBegan.IsZero() {
		c.lifeBegan, c.life, c.lateSince = now, 0, time.Time{}
	}
	behind := now.Sub(c.lifeBegan) - c.life
	if behind <= behindAllowed {
		c.lateSince = time.Time{}
	} else if c.lateSince.IsZero() {
		c.lateSince = now
	}
	switch {
	case c.played > elapsed+aheadAllowed:
		return TooFast
	case behind > furthestBehind, !c.lateSince.IsZero() && now.Sub(c.lateSince) > catchUpTime:
		return TooSlow
	}
	interval := Stretched(live.Clocked.Interval(), c.slow)
	c.played += interval
	c.life += interval
	c.others = max(c.others-commandsPerTick, 0)
	return ""
}
