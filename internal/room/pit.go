package room

import (
	"context"
	"slices"
	"time"

	"snakepit/internal/match"
)

const (
	// A guest that has been silent this long is played by a computer until it speaks.
	pitSilence = 2 * time.Second
	// After a stall this long the Pit's clock is put back, so that nobody is hurried into a wall.
	pitStall = 250 * time.Millisecond
	// A safeguard for a host's own arena. In a built-in one, the closing walls end a heat long before this.
	longestHeat = 3 * time.Minute
	// A round's last kill is shown again in this time.
	pitEndTime = 3400 * time.Millisecond

	maxOrders             = 16 // that may be queued for one player
	maxBeatsAhead         = 30
	mendBurst, mendRefill = 3, 5 * time.Second
)

// pit is the host's clock in a round of the Pit, and what it has been told.
type pit struct {
	began     time.Time // beat n is run n+1 intervals later
	interval  time.Duration
	beats     int
	isFinal   bool            // noted at the deal, since State.IsFinal can change if players are removed
	orders    map[int][]order // by player
	heardAt   map[int]time.Time
	computers [][]match.Bot // for each seat of each heat
	commands  []match.Command
}

func newPit(round *Round, began time.Time, isFinal bool) *pit {
	p := &pit{
		began: began, interval: round.Heats[0].Match.Clocked.Interval(), isFinal: isFinal,
		orders: map[int][]order{}, heardAt: map[int]time.Time{},
	}
	for _, heat := range round.Heats {
		var computers []match.Bot
		for seat, id := range heat.Seats {
			level := match.Easy // it only stands in for a player who has gone silent
			if id == 0 {
				level = match.Medium
			}
			computers = append(computers, heat.Match.Rules.Computer(seat, level))
			p.heardAt[id] = began
		}
		p.computers = append(p.computers, computers)
	}
	return p
}

func (p *pit) nextBeat() time.Time { return p.began.Add(time.Duration(p.beats+1) * p.interval) }

// hearInPit takes a guest's orders, tells it the time, or mends its boards.
func (h *Host) hearInPit(guest *member, m message, now time.Time) error {
	heat, seat := h.round.SeatOf(guest.id)
	switch {
	case m.Deal != h.round.deal: // overtaken by the end of a round
	case m.Type == typeMend && !guest.mends.Take(mendBurst, mendRefill):
		return Flood
	case m.Type == typeMend:
		h.tellRound(guest.conn)
	case heat == nil:
	case m.Type == typeClock:
		h.pit.heardAt[guest.id] = now
		guest.conn.Send(message{Type: typeClock, Deal: m.Deal, Sent: m.Sent, Came: now.Sub(h.pit.began).Milliseconds()})
	default:
		h.pit.heardAt[guest.id] = now
		return h.pit.take(guest.id, seat, m)
	}
	return nil
}

func (p *pit) take(id, seat int, m message) error {
	for _, command := range m.Commands {
		o, isOwn := readOrder(seat, min(m.Beat, p.beats+maxBeatsAhead), command)
		if !isOwn {
			return Illegal
		}
		if len(p.orders[id]) < maxOrders {
			p.orders[id] = append(p.orders[id], o)
		}
	}
	return nil
}

// beatPit runs the beats that are due, in every heat, and tells everyone at once.
func (h *Host) beatPit(now time.Time) {
	p := h.pit
	if late := now.Sub(p.nextBeat()); late > pitStall {
		p.began = p.began.Add(late)
		for id := range p.heardAt {
			p.heardAt[id] = p.heardAt[id].Add(late) // the silence was the host's own
		}
	}
	for !now.Before(p.nextBeat()) {
		news := message{Type: typeFeed}
		for i, heat := range h.round.Heats {
			if !heat.Over() {
				news.Feed = append(news.Feed, h.beatHeat(i, now))
			}
		}
		p.beats++
		over := !slices.ContainsFunc(h.round.Heats, func(heat *Heat) bool { return !heat.Over() })
		beatsPerSecond := max(int(time.Second/p.interval), 1)
		if over || p.beats%beatsPerSecond == 0 {
			news.Sums = h.round.sums()
		}
		for c := range h.guests {
			c.Send(news)
		}
		if over {
			h.enter(TimeUp, pitEndTime)
			return
		}
	}
}

// beatHeat gives each seat's commands and then the clock's, and returns them as a row of a feed.
func (h *Host) beatHeat(index int, now time.Time) []int {
	p, heat := h.pit, h.round.Heats[index]
	commands := p.commands[:0]
	for seat, id := range heat.Seats {
		player := h.State.Player(id)
		if player == nil || player.Away || now.Sub(p.heardAt[id]) > pitSilence {
			delete(p.orders, id)
			commands, _ = p.computers[index][seat](context.Background(), commands) // Party's computers cannot fail
			continue
		}
		// A dead snake's turns are given too, to no effect, so that none is left over for its next life.
		queue := p.orders[id]
		due := dueOrders(queue, p.beats, heat.Game.StepIsDue(seat) || !heat.Game.Snakes()[seat].Alive)
		for _, o := range queue[:due] {
			commands = append(commands, o.command)
		}
		p.orders[id] = slices.Delete(queue, 0, due)
	}
	row := []int{index}
	p.commands = append(commands, match.Tick)
	for _, c := range p.commands {
		_ = applyAtPace(heat.Match, c) // each is a seat's own, in a heat that is not over
		row = append(row, int(c))
	}
	return row
}
