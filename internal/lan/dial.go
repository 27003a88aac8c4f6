package lan

import (
	"errors"
	"fmt"
	"net"
	"time"
)

// dialled is the result of one attempt to reach the host.
type dialled struct {
	conn net.Conn
	err  error
}

// dial makes one attempt in the background, after a pause unless it is the first.
func (g *guest) dial() {
	ctx, t := g.link.ctx, g.link.timing
	pause := time.Duration(min(g.attempts, 1)) * t.redial
	g.attempts++
	g.link.workers.Go(func() {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		dialer := net.Dialer{Timeout: t.silence}
		conn, err := dialer.DialContext(ctx, "tcp", g.address)
		select {
		case g.dials <- dialled{conn, err}:
		case <-ctx.Done():
			if err == nil {
				_ = conn.Close()
			}
		}
	})
}

// redial keeps trying for a game that has begun. Before that it tries once
// more, in case the host gave us the seat just as the connection was cut.
func (g *guest) redial() {
	switch {
	case g.link.ctx.Err() != nil:
	case g.game == nil && g.attempts > 1:
		g.link.end(sayHungUp)
	default:
		g.dial()
	}
}

func (g *guest) connect(d dialled) {
	switch {
	case d.err != nil && g.attempts == 1:
		g.link.end(unreachable(g.address, d.err))
	case d.err != nil:
		g.redial()
	default:
		g.opponent = g.link.attach(d.conn, func() {})
		g.opponent.send(message{
			Type: typeHello, Name: g.name, Token: g.token,
			Resume: g.attempts > 1, Restart: g.weWant, Round: g.table.Round,
		})
		if g.pending != nil {
			g.opponent.send(*g.pending) // the host ignores it if it came through before
		}
	}
}

func unreachable(address string, err error) string {
	var nameErr *net.DNSError
	var addressErr *net.AddrError
	if errors.As(err, &nameErr) || errors.As(err, &addressErr) {
		return cleanText(fmt.Sprintf("The address %s cannot be found.", address))
	}
	return cleanText(fmt.Sprintf("No game answers at %s.", address))
}
