package network

import (
	"bufio"
	"errors"
	"io"
	"net"
	"os"
	"time"
)

// Timing holds a connection's waits.
type Timing struct {
	Heartbeat time.Duration // between pings
	Silence   time.Duration // with no whole message for this long, a connection is dead
	Linger    time.Duration // how long a goodbye has to get through
}

// Protocol says how messages of type M travel, one to a line.
type Protocol[M any] struct {
	Timing
	Encode    func(M) ([]byte, error) // to a line, with its newline
	Decode    func([]byte) (M, error) // must not keep the line
	Ping      M
	MaxQueued int   // unsent messages
	MaxLine   int   // bytes, with the newline
	Oversized error // what a longer line arrives as
}

// Conn is one connection. A goroutine reads it and another writes it, so
// its owner never waits for it. On a nil Conn, the methods do nothing.
type Conn[M any] struct {
	socket   net.Conn
	protocol Protocol[M]
	outbox   chan M
	gone     chan struct{} // closed once the owner has no more use for it
}

func (c *Conn[M]) read(arrivals chan<- Arrival[M]) {
	reader := bufio.NewReaderSize(c.socket, c.protocol.MaxLine)
	for {
		// The deadline is for a whole line, so a trickle of bytes does not put it off.
		_ = c.socket.SetReadDeadline(time.Now().Add(c.protocol.Silence))
		a := Arrival[M]{From: c}
		line, err := reader.ReadSlice('\n')
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			a.Err = c.protocol.Oversized
		case err != nil: // half a line before the end of the stream is a cut, not garbage
			a.Err = err
		default:
			a.Message, a.Err = c.protocol.Decode(line)
		}
		if !deliver(c.gone, arrivals, a) || a.Err != nil {
			break
		}
	}
	// Closing a socket with unread input resets it, which can destroy our goodbye.
	_ = c.socket.SetReadDeadline(time.Time{})
	_, _ = io.Copy(io.Discard, c.socket)
}

func (c *Conn[M]) write() {
	heartbeat := time.NewTicker(c.protocol.Heartbeat)
	defer heartbeat.Stop()
	for {
		m, open := c.protocol.Ping, true
		select {
		case m, open = <-c.outbox:
		case <-heartbeat.C:
		}
		if !open {
			if tcp, ok := c.socket.(*net.TCPConn); ok {
				_ = tcp.CloseWrite()
			}
			return
		}
		line, err := c.protocol.Encode(m)
		if err == nil {
			_ = c.socket.SetWriteDeadline(time.Now().Add(c.protocol.Silence))
			_, err = c.socket.Write(line)
		}
		if errors.Is(err, os.ErrDeadlineExceeded) {
			_ = c.socket.Close()
		}
		if err != nil {
			return // the reader reports the failure, after what the peer had still to say
		}
	}
}

// Machine is the other end's address, without its port.
func (c *Conn[M]) Machine() string {
	host, _, _ := net.SplitHostPort(c.socket.RemoteAddr().String()) // a socket's address is well formed
	return host
}

// Send queues a message, which must not change afterwards.
func (c *Conn[M]) Send(m M) {
	if c == nil {
		return
	}
	select {
	case c.outbox <- m:
	default:
		_ = c.socket.Close() // the peer has stopped reading; our reader reports the loss
	}
}

// Dismiss sends a last message, and closes the connection.
func (c *Conn[M]) Dismiss(goodbye M) {
	if c != nil {
		c.Send(goodbye)
		close(c.outbox)
		close(c.gone)
		time.AfterFunc(c.protocol.Linger, func() { _ = c.socket.Close() })
	}
}

// Cut closes the connection with no goodbye.
func (c *Conn[M]) Cut() {
	if c != nil {
		close(c.outbox)
		close(c.gone)
		_ = c.socket.Close()
	}
}
