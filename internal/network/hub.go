// Package network carries lines between copies of the program, and lets them find each other.
// One goroutine owns a Hub: it reads the Arrivals, and alone uses the connections.
package network

import (
	"context"
	"net"
	"sync"
	"time"
)

// acceptPause follows a failure to accept, as when file descriptors have run out.
const acceptPause = 500 * time.Millisecond

// Hub serves all the connections of one host or guest.
type Hub[M any] struct {
	Arrivals chan Arrival[M]

	ctx      context.Context
	protocol Protocol[M]
	workers  sync.WaitGroup
}

// Arrival is a connection's opening, a message, or the error that is the last thing heard from it.
type Arrival[M any] struct {
	From    *Conn[M]
	Opened  bool // From is a new connection, which the owner must Dismiss or Cut; or, if Err is set, a Dial failed
	Message M
	Err     error
}

// NewHub makes a hub that makes and takes calls until ctx ends.
func NewHub[M any](ctx context.Context, protocol Protocol[M]) *Hub[M] {
	return &Hub[M]{Arrivals: make(chan Arrival[M]), ctx: ctx, protocol: protocol}
}

// Accept takes calls in the background. Past maxSockets, callers wait in the system's queue.
func (h *Hub[M]) Accept(l *Listener, maxSockets int) {
	open := make(chan struct{}, maxSockets) // holds one value for each open socket
	h.workers.Go(func() {
		for h.ctx.Err() == nil && deliver(h.ctx.Done(), open, struct{}{}) {
			socket, err := l.socket.Accept()
			if err == nil {
				h.Serve(socket, func() { <-open })
			} else {
				<-open
				sleep(h.ctx, acceptPause)
			}
		}
	})
}

// Dial makes one call in the background, after a pause.
func (h *Hub[M]) Dial(address string, pause time.Duration) {
	h.workers.Go(func() {
		sleep(h.ctx, pause)
		dialer := net.Dialer{Timeout: h.protocol.Silence}
		socket, err := dialer.DialContext(h.ctx, "tcp", address)
		if err == nil {
			h.Serve(socket, func() {})
		} else {
			deliver(h.ctx.Done(), h.Arrivals, Arrival[M]{Opened: true, Err: err})
		}
	})
}

// Serve hands a socket to the owner as a Conn, and calls release once that is closed.
func (h *Hub[M]) Serve(socket net.Conn, release func()) {
	c := &Conn[M]{socket: socket, protocol: h.protocol, outbox: make(chan M, h.protocol.MaxQueued), gone: make(chan struct{})}
	if !deliver(h.ctx.Done(), h.Arrivals, Arrival[M]{From: c, Opened: true}) {
		_ = socket.Close()
		return
	}
	h.workers.Go(func() {
		var writer sync.WaitGroup
		writer.Go(c.write)
		c.read(h.Arrivals)
		writer.Wait()
		_ = socket.Close()
		release()
	})
}

// Wait returns when the context has ended, and every listener and connection is closed.
func (h *Hub[M]) Wait() { h.workers.Wait() }

// deliver sends a value, unless done is closed first.
func deliver[T any](done <-chan struct{}, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-done:
		return false
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
