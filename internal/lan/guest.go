package lan

import (
	"crypto/rand"
	"errors"
	"os"
	"slices"

	"snakepit/rules/dots"
)

// guest proposes moves, and checks the game that the host sends back.
type guest struct {
	player
	address, name string
	token         string // the guest's own choice, so that it can resume even if the first table is lost

	dials    chan dialled
	attempts int
	pending  *message // a move that no table has shown yet
	refusals ration
}

// Join calls a host in the background. It calls notify from the link's own goroutine, in order.
func Join(address, name string, notify func(Event)) *Link {
	return joinWith(usualTiming, address, name, notify)
}

func joinWith(t timing, address, name string, notify func(Event)) *Link {
	g := &guest{
		player:  player{link: newLink(t, notify)},
		address: withPort(address), name: seatName(name, guestSeat), token: rand.Text(),
		dials: make(chan dialled),
	}
	g.link.start(g.run)
	return g.link
}

func (g *guest) run() {
	g.dial()
	for g.link.ctx.Err() == nil {
		select {
		case d := <-g.dials:
			g.connect(d)
		case a := <-g.link.arrivals:
			g.hear(a)
		case command := <-g.link.commands:
			command(g)
		case <-g.giveUp:
			g.link.end(sayGone)
		case <-g.link.ctx.Done():
		}
	}
	g.link.flush(g)
	g.opponent.dismiss(sayLeft)
}

func (g *guest) hear(a arrival) {
	switch {
	case a.from != g.opponent: // the last words of a connection that was cut
	case g.game == nil && errors.Is(a.err, os.ErrDeadlineExceeded):
		g.expel(saySilent)
	case a.Type == typeTable:
		g.hearTable(a.table())
	case a.Type == typeRefused:
		g.pending = nil
		if g.refusals.take(g.link.timing.refill) {
			g.link.emit(Event{Kind: Refused, Text: a.sentence(sayStale)})
		}
	default:
		g.hearCommon(a)
		if g.opponent == nil {
			g.redial()
		}
	}
}

func (g *guest) hearTable(t Table) {
	game, err := t.replay()
	if err != nil || !g.canFollow(t, game) {
		g.expel(sayBadTable)
		return
	}
	restarted := t.Round != g.table.Round
	isNews := g.game == nil || g.giveUp != nil || restarted || len(t.Moves) > len(g.table.Moves)
	if restarted {
		g.weWant, g.theyWant = false, false
	}
	if g.pending != nil && (restarted || len(t.Moves) > g.pending.Index) {
		g.pending = nil
	}
	g.table, g.game, g.giveUp = t, game, nil
	if isNews {
		g.sync()
	}
}

// canFollow refuses a host that rewrites the past, restarts alone, or moves for the guest.
func (g *guest) canFollow(t Table, game *dots.Game) bool {
	known := g.table
	switch {
	case g.game == nil:
		known = Table{Board: t.Board, Names: t.Names, First: t.First}
	case g.weWant && t.Round != known.Round:
		known = known.restarted()
	}
	old := len(known.Moves)
	if t.Board != known.Board || t.Names != known.Names || t.First != known.First || t.Round != known.Round ||
		len(t.Moves) < old || !slices.Equal(t.Moves[:old], known.Moves) {
		return false
	}
	for i := old; i < len(t.Moves); i++ {
		proposed := g.pending != nil && g.pending.Round == t.Round && g.pending.Index == i && g.pending.Line == t.Moves[i]
		if game.DrawnBy(t.Moves[i]) == guestSeat && !proposed {
			return false
		}
	}
	return true
}

func (g *guest) draw(line dots.Line) {
	if g.pending != nil {
		return
	}
	if why := objection(g.game, guestSeat, line); why != "" {
		g.link.emit(Event{Kind: Refused, Text: why})
		return
	}
	g.pending = &message{Type: typeDraw, Round: g.table.Round, Index: len(g.table.Moves), Line: line}
	g.opponent.send(*g.pending)
}

func (*guest) admit(bool) {}
