package dotsnet

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"

	"snakepit/internal/network"
	"snakepit/rules/dots"
)

// guest proposes moves, and checks the game that the host sends back.
type guest struct {
	player
	address, name string
	token         string // the guest's own choice, so that it can resume even if the first table is lost

	attempts int
	pending  *message // a move that no table has shown yet
	refusals network.Ration
}

// Join calls a host in the background. It calls notify from the link's own goroutine, in order.
func Join(address, name string, notify func(Event)) *Link {
	return joinWith(usualTiming, address, name, notify)
}

func joinWith(t timing, address, name string, notify func(Event)) *Link {
	g := &guest{
		player:  player{link: newLink(t, notify)},
		address: network.WithPort(address, defaultPort), name: seatName(name, guestSeat), token: rand.Text(), attempts: 1,
	}
	g.link.hub.Dial(g.address, 0)
	go g.run(g)
	return g.link
}

// redial keeps trying for a game that has begun. Before that it tries once
// more, in case the host gave us the seat just as the connection was cut.
func (g *guest) redial() {
	switch {
	case g.link.ctx.Err() != nil: // the link has closed
	case g.game == nil && g.attempts > 1:
		g.link.end(sayHungUp)
	default:
		g.attempts++
		g.link.hub.Dial(g.address, g.link.timing.redial)
	}
}

func (g *guest) connect(a arrival) {
	switch {
	case a.Err != nil && g.attempts == 1:
		g.link.end(unreachable(g.address, a.Err))
	case a.Err != nil:
		g.redial()
	default:
		g.opponent = a.From
		g.opponent.Send(message{
			Type: typeHello, Name: g.name, Token: g.token,
			Resume: g.attempts > 1, Restart: g.weWant, Round: g.table.Round,
		})
		if g.pending != nil {
			g.opponent.Send(*g.pending) // the host ignores it if it came through before
		}
	}
}

func unreachable(address string, err error) string {
	_, unknown := errors.AsType[*net.DNSError](err)
	_, malformed := errors.AsType[*net.AddrError](err)
	if unknown || malformed {
		return cleanText(fmt.Sprintf(sayNoAddress, address))
	}
	return cleanText(fmt.Sprintf(sayNoAnswer, address))
}

func (g *guest) hear(a arrival) {
	switch {
	case a.Opened:
		g.connect(a)
	case a.From != g.opponent: // the last words of a connection that was cut
	case g.game == nil && errors.Is(a.Err, os.ErrDeadlineExceeded):
		g.expel(saySilent)
	case a.Message.Type == typeTable:
		g.hearTable(a.Message.table())
	case a.Message.Type == typeRefused:
		g.pending = nil
		if g.link.allow(&g.refusals) {
			g.link.emit(Event{Kind: Refused, Text: cmp.Or(a.Message.Text, sayStale)})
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
		g.emitTable()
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
	sameGame := t.Board == known.Board && t.Names == known.Names && t.First == known.First && t.Round == known.Round
	samePast := len(t.Moves) >= old && slices.Equal(t.Moves[:old], known.Moves)
	if !sameGame || !samePast {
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
	g.opponent.Send(*g.pending)
}

// Only a host has callers to admit or send away, and restarts to grant.
func (*guest) admit(bool)       {}
func (*guest) restartIfAgreed() {}
func (*guest) shutDoor()        {}
