package lan

import (
	"bufio"
	"errors"
	"io"
	"net"
	"os"
	"time"
)

// peer is one connection. A goroutine reads it and another writes it, so the
// link's own goroutine, which alone calls send, dismiss and cut, never waits for it.
type peer struct {
	conn   net.Conn
	timing timing
	outbox chan message
	gone   chan struct{} // closed once the link has no more use for the peer
}

// arrival is a message from a peer, or the error that is the last thing heard from it.
type arrival struct {
	from *peer
	message
	err error
}

// attach starts to serve a connection, and calls release once it is closed.
// The link must dismiss or cut every peer that it attaches.
func (l *Link) attach(conn net.Conn, release func()) *peer {
	p := &peer{conn: conn, timing: l.timing, outbox: make(chan message, maxQueued), gone: make(chan struct{})}
	drained := make(chan struct{})
	l.workers.Go(func() {
		p.read(l.arrivals)
		// Closing a socket with unread input resets it, which can destroy our goodbye.
		_ = conn.SetReadDeadline(time.Time{})
		_, _ = io.Copy(io.Discard, conn)
		close(drained)
	})
	l.workers.Go(func() {
		p.write()
		<-drained
		_ = conn.Close()
		release()
	})
	return p
}

func (p *peer) read(arrivals chan<- arrival) {
	reader := bufio.NewReaderSize(p.conn, maxMessage)
	for {
		// The deadline is for a whole line, so a trickle of bytes does not put it off.
		_ = p.conn.SetReadDeadline(time.Now().Add(p.timing.silence))
		m, err := readMessage(reader)
		select {
		case arrivals <- arrival{p, m, err}:
		case <-p.gone:
			return
		}
		if err != nil {
			return
		}
	}
}

func (p *peer) write() {
	heartbeat := time.NewTicker(p.timing.heartbeat)
	defer heartbeat.Stop()
	for {
		m, open := message{Type: typePing}, true
		select {
		case m, open = <-p.outbox:
		case <-heartbeat.C:
		}
		if !open {
			if tcp, ok := p.conn.(*net.TCPConn); ok {
				_ = tcp.CloseWrite()
			}
			return
		}
		if err := p.writeMessage(m); err != nil {
			// The reader reports any other failure, after what the peer had still to say.
			if errors.Is(err, os.ErrDeadlineExceeded) {
				_ = p.conn.Close()
			}
			return
		}
	}
}

func (p *peer) writeMessage(m message) error {
	line, err := encode(m)
	if err != nil {
		return err
	}
	_ = p.conn.SetWriteDeadline(time.Now().Add(p.timing.silence))
	_, err = p.conn.Write(line)
	return err
}

// send queues a message. Like dismiss and cut, it does nothing on a nil peer:
// whatever matters is sent again on a resume.
func (p *peer) send(m message) {
	if p == nil {
		return
	}
	select {
	case p.outbox <- m:
	default:
		_ = p.conn.Close() // the peer has stopped reading; our reader reports the loss
	}
}

// dismiss says goodbye, with the reason, and closes the connection.
func (p *peer) dismiss(why string) {
	if p == nil {
		return
	}
	p.send(message{Type: typeBye, Text: why})
	close(p.outbox)
	close(p.gone)
	time.AfterFunc(p.timing.linger, func() { _ = p.conn.Close() })
}

// cut closes the connection with no goodbye, which leaves the game open to a resume.
func (p *peer) cut() {
	if p == nil {
		return
	}
	close(p.outbox)
	close(p.gone)
	_ = p.conn.Close()
}
