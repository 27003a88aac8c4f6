package lan

import (
	"fmt"
	"net"

	"snakepit/rules/dots"
)

// Invitation describes the game that a host offers.
type Invitation struct {
	Address     string // empty for every interface; a missing port is defaultPort
	Name        string
	Board       dots.Board
	AcceptFirst bool // seat the first caller with no Knocked event
}

// host keeps the game, and checks every move.
type host struct {
	player
	door
}

// Host listens for a guest. It calls notify from the link's own goroutine, in order.
func Host(inv Invitation, notify func(Event)) (*Link, error) {
	return hostWith(usualTiming, inv, notify)
}

func hostWith(t timing, inv Invitation, notify func(Event)) (*Link, error) {
	if err := inv.Board.Check(); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", withPort(inv.Address))
	if err != nil {
		return nil, fmt.Errorf("cannot host a game: %w", err)
	}
	link := newLink(t, notify)
	link.addresses.Store(new(addressesOf(listener.Addr().(*net.TCPAddr))))
	h := &host{
		player: player{link: link, table: Table{Board: inv.Board, Names: [seats]string{seatName(inv.Name, hostSeat)}}},
		door:   door{listener: listener, acceptFirst: inv.AcceptFirst, sockets: make(chan struct{}, maxSockets)},
	}
	link.start(h.run)
	return link, nil
}

func (h *host) run() {
	calls := make(chan net.Conn)
	h.link.workers.Go(func() { h.accept(calls) })
	h.followNetworks()
	for h.link.ctx.Err() == nil {
		select {
		case conn := <-calls:
			h.answer(conn)
		case a := <-h.link.arrivals:
			h.hear(a)
		case command := <-h.link.commands:
			command(h)
		case <-h.recheck:
			h.followNetworks()
		case <-h.giveUp:
			h.link.end(sayGone)
		case <-h.link.ctx.Done():
		}
		if h.weWant && h.theyWant {
			h.begin(h.table.restarted())
		}
	}
	h.link.flush(h)
	h.opponent.dismiss(sayLeft)
	h.shutDoor()
}

func (h *host) hear(a arrival) {
	switch {
	case a.from != h.opponent:
		h.hearCaller(a)
	case a.Type == typeDraw:
		h.hearDraw(a.message)
	default:
		h.hearCommon(a)
	}
}

func (h *host) hearDraw(m message) {
	moves := h.table.Moves
	repeated := m.Index >= 0 && m.Index < len(moves) && moves[m.Index] == m.Line
	if m.Round < h.table.Round || repeated {
		return // overtaken by a restart, or sent again after a cut
	}
	why := objection(h.game, guestSeat, m.Line)
	if why == "" && (m.Round != h.table.Round || m.Index != len(moves)) {
		why = sayStale
	}
	if why != "" {
		h.opponent.send(message{Type: typeRefused, Text: why})
		return
	}
	h.play(m.Line)
}

func (h *host) draw(line dots.Line) {
	if why := objection(h.game, hostSeat, line); why != "" {
		h.link.emit(Event{Kind: Refused, Text: why})
		return
	}
	h.play(line)
}

func (h *host) play(line dots.Line) {
	_ = h.game.Apply(dots.Draw(line)) // there was no objection
	h.table.Moves = append(h.table.Moves, line)
	h.publish()
}

// begin starts a round.
func (h *host) begin(t Table) {
	h.table, h.weWant, h.theyWant = t, false, false
	h.game, _ = t.replay() // the board was checked, and there are no moves
	h.publish()
}

// publish tells both players the whole game, so that a resume is no special case.
func (h *host) publish() {
	h.opponent.send(tableMessage(h.table))
	h.sync()
	if h.opponent == nil {
		h.link.emit(Event{Kind: Lost}) // Synced alone would say that the guest is back
	}
}
