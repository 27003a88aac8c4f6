package room

import (
	"slices"
	"time"
)

// feed gathers commands until they are sent. Each row is a board's number, and then its commands.
type feed [][]int

func (f *feed) add(board, command int) {
	at := slices.IndexFunc(*f, func(row []int) bool { return row[0] == board })
	if at < 0 {
		at = len(*f)
		*f = append(*f, []int{board})
	}
	(*f)[at] = append((*f)[at], command)
}

// messages cuts a feed into pieces that each fit a line.
func (f feed) messages() (all []message) {
	space := 0 // for more numbers in the last message
	for _, row := range f {
		for part := range slices.Chunk(row[1:], maxFeed) {
			if len(part) >= space {
				all = append(all, message{Type: typeFeed})
				space = maxFeed
			}
			last := &all[len(all)-1]
			last.Feed = append(last.Feed, append([]int{row[0]}, part...))
			space -= 1 + len(part)
		}
	}
	return all
}

func (h *Host) sendToWatchers() { h.sendFeed(&h.toWatchers, true) }

func (h *Host) sendToAll() {
	h.sendToWatchers()
	h.sendFeed(&h.toPlayers, false)
}

// sendFeed empties a feed to the guests who are watching, or to those who are not.
func (h *Host) sendFeed(f *feed, watching bool) {
	for _, m := range f.messages() {
		for _, guest := range h.guests {
			if guest.watching == watching {
				guest.conn.Send(m)
			}
		}
	}
	*f = nil
}

// publish brings every guest up to date. Both feeds go first, so that a guest who
// starts or stops watching neither misses a command nor gets one twice.
func (h *Host) publish() {
	h.sendToAll()
	if !h.changed {
		return
	}
	h.changed = false
	news := h.stateMessage()
	for _, guest := range h.guests {
		p := h.State.Player(guest.id)
		guest.watching = p == nil || !p.InRound
		guest.conn.Send(news)
	}
	if h.invitation.Changed != nil {
		h.invitation.Changed(*news.State)
	}
}

func (h *Host) stateMessage() message {
	state := h.State
	state.Players = slices.Clone(state.Players)
	return message{Type: typeState, State: &state, Left: max(time.Until(h.phaseEnds).Milliseconds(), 0)}
}
