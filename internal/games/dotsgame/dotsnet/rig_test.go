package dotsnet

import (
	"bufio"
	"io"
	"net"
	"slices"
	"testing"
	"time"

	"snakepit/internal/network"
	"snakepit/rules/dots"
)

// patience is generous, as only a failure waits it out.
const patience = 30 * time.Second

const token = "0123456789abcdef"

var board = dots.Board{Rows: 2, Cols: 2}

// calm is a timing in which nothing times out, and no ration refills.
var calm = timing{
	Timing: network.Timing{Heartbeat: time.Hour, Silence: time.Hour, Linger: patience},
	redial: time.Millisecond, resume: time.Hour, refill: time.Hour,
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// end is a link and its events.
type end struct {
	*Link
	t      *testing.T
	events chan Event
}

func newEnd(t *testing.T) *end {
	e := &end{t: t, events: make(chan Event, 4096)}
	t.Cleanup(func() {
		if e.Link == nil {
			return
		}
		e.Close()
		select {
		case <-e.done:
		case <-time.After(2 * patience):
			t.Error("goroutines outlive Close")
		}
	})
	return e
}

func (e *end) record(event Event) { e.events <- event }

func startHost(t *testing.T, times timing, acceptFirst bool) *end {
	t.Helper()
	return invite(t, times, Invitation{Address: "127.0.0.1:0", Name: "Ann", Board: board, AcceptFirst: acceptFirst})
}

func invite(t *testing.T, times timing, inv Invitation) *end {
	t.Helper()
	e := newEnd(t)
	var err error
	e.Link, err = hostWith(times, inv, e.record)
	must(t, err)
	return e
}

func startGuest(t *testing.T, times timing, address string) *end {
	e := newEnd(t)
	e.Link = joinWith(times, address, "Bob", e.record)
	return e
}

func startPair(t *testing.T) (host, guest *end) {
	t.Helper()
	host = startHost(t, calm, true)
	guest = startGuest(t, calm, host.address())
	host.expectMoves()
	guest.expectMoves()
	return host, guest
}

func (e *end) address() string { return e.Addresses()[0] }

// expect takes the very next event, so it also proves that no other came first.
func (e *end) expect(kind EventKind) Event {
	e.t.Helper()
	select {
	case event := <-e.events:
		if event.Kind != kind {
			e.t.Fatalf("got %+v, want kind %d", event, kind)
		}
		return event
	case <-time.After(patience):
		e.t.Fatalf("no event of kind %d", kind)
		return Event{}
	}
}

func (e *end) expectText(kind EventKind, want string) {
	e.t.Helper()
	if got := e.expect(kind).Text; got != want {
		e.t.Fatalf("got %q, want %q", got, want)
	}
}

func (e *end) expectMoves(want ...dots.Line) Table {
	e.t.Helper()
	table := e.expect(Synced).Table
	if !slices.Equal(table.Moves, want) {
		e.t.Fatalf("got moves %v, want %v", table.Moves, want)
	}
	return table
}

// puppet is a connection on which the test itself speaks the protocol.
type puppet struct {
	net.Conn
	t      *testing.T
	reader *bufio.Reader
}

func newPuppet(t *testing.T, conn net.Conn, err error) *puppet {
	t.Helper()
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	return &puppet{conn, t, bufio.NewReaderSize(conn, maxMessage)}
}

func call(t *testing.T, address string) *puppet {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	return newPuppet(t, conn, err)
}

// seatPuppet starts a host whose guest is a puppet.
func seatPuppet(t *testing.T, times timing) (*end, *puppet) {
	t.Helper()
	host := startHost(t, times, true)
	guest := call(t, host.address())
	guest.say(message{Type: typeHello, Token: token})
	guest.expect(typeTable)
	host.expectMoves()
	return host, guest
}

// listen returns an address, and a function that takes the next call to it.
func listen(t *testing.T) (string, func() *puppet) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	must(t, listener.SetDeadline(time.Now().Add(patience)))
	return listener.Addr().String(), func() *puppet {
		conn, err := listener.Accept()
		return newPuppet(t, conn, err)
	}
}

func (p *puppet) write(text string) {
	p.t.Helper()
	_, err := io.WriteString(p, text)
	must(p.t, err)
}

func (p *puppet) say(m message) {
	p.t.Helper()
	line, err := encode(m)
	must(p.t, err)
	p.write(string(line))
}

func (p *puppet) expect(want messageType) message {
	p.t.Helper()
	line, err := p.reader.ReadSlice('\n')
	must(p.t, err)
	m, err := decode(line)
	must(p.t, err)
	if m.Type != want {
		p.t.Fatalf("got %+v, want %s", m, want)
	}
	return m
}

func (p *puppet) expectText(kind messageType, want string) {
	p.t.Helper()
	if got := p.expect(kind).Text; got != want {
		p.t.Fatalf("got %q, want %q", got, want)
	}
}
