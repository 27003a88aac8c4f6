package dotsnet

import (
	"snakepit/internal/network"
	"snakepit/internal/words"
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
	acceptFirst bool

	callers []*peer // yet to say hello, oldest first
	knocker *peer   // awaits Admit
	hello   message // the knocker's, and then the guest's

	knocks, resumes network.Ration
}

// Host listens for a guest. It calls notify from the link's own goroutine, in order.
func Host(inv Invitation, notify func(Event)) (*Link, error) {
	return hostWith(usualTiming, inv, notify)
}

func hostWith(t timing, inv Invitation, notify func(Event)) (*Link, error) {
	if err := inv.Board.Check(); err != nil {
		return nil, err
	}
	listener, err := network.Listen(network.WithPort(inv.Address, defaultPort))
	if err != nil {
		return nil, words.Say("cannot host a game: %v", err)
	}
	h := &host{player: player{link: newLink(t, notify)}, acceptFirst: inv.AcceptFirst}
	h.table = Table{Board: inv.Board, Names: [seats]string{seatName(inv.Name, hostSeat)}}
	h.link.listener = listener
	h.link.hub.Accept(listener, maxSockets)
	h.link.post(h.followNetworks)
	go h.run(h)
	return h.link, nil
}

func (h *host) restartIfAgreed() {
	if h.weWant && h.theyWant {
		h.begin(h.table.restarted())
	}
}

func (h *host) hear(a arrival) {
	switch {
	case a.Opened:
		h.answer(a.From)
	case a.From != h.opponent:
		h.hearCaller(a)
	case a.Message.Type == typeDraw:
		h.hearDraw(a.Message)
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
		h.opponent.Send(message{Type: typeRefused, Text: why})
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
	h.opponent.Send(tableMessage(h.table))
	h.emitTable()
	if h.opponent == nil {
		h.link.emit(Event{Kind: Lost}) // Synced alone would say that the guest is back
	}
}
