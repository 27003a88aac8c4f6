package lan

import (
	"crypto/subtle"
	"errors"
	"net"
	"os"
	"slices"
	"time"
)

// door is the part of a host that deals with callers until they have the seat.
type door struct {
	listener     net.Listener
	announcement announcement
	recheck      <-chan time.Time // when to look at the networks again; nil once the seat is taken
	acceptFirst  bool
	sockets      chan struct{} // holds one value for each open connection

	callers []*peer // yet to say hello, oldest first
	knocker *peer   // awaits Admit
	hello   message // the knocker's, and then the guest's

	knocks, resumes ration
}

// followNetworks keeps the open seat announced as cables and Wi-Fi come and go.
func (h *host) followNetworks() {
	listening := h.listener.Addr().(*net.TCPAddr)
	if addresses := addressesOf(listening); !slices.Equal(addresses, h.link.Addresses()) {
		h.announcement.stop()
		h.link.addresses.Store(&addresses)
		h.link.emit(Event{Kind: Readdressed})
	}
	if h.announcement.responder == nil {
		h.announcement = announce(listening, h.table.Names[hostSeat], h.table.Board)
	}
	h.recheck = time.After(searchPause)
}

// accept runs in its own goroutine. Past maxSockets, callers wait in the system's queue.
func (h *host) accept(calls chan<- net.Conn) {
	closed := h.link.ctx.Done()
	for {
		conn, err := h.listener.Accept()
		if err != nil {
			select {
			case <-closed:
				return
			case <-time.After(h.link.timing.redial): // out of file descriptors, perhaps
				continue
			}
		}
		select {
		case h.sockets <- struct{}{}:
		case <-closed:
		}
		select {
		case calls <- conn:
		case <-closed:
			_ = conn.Close()
			return
		}
	}
}

// answer makes room by sending the oldest caller away, so idle callers cannot lock a guest out.
func (h *host) answer(conn net.Conn) {
	if len(h.callers) == maxCallers {
		h.callers[0].dismiss(sayBusy)
		h.callers = slices.Delete(h.callers, 0, 1)
	}
	h.callers = append(h.callers, h.link.attach(conn, func() { <-h.sockets }))
}

func (h *host) hearCaller(a arrival) {
	if a.from == h.knocker {
		if a.Type != typePing {
			h.knocker.dismiss(refusal(a.err))
			h.knocker = nil
			h.link.emit(Event{Kind: KnockWithdrawn})
		}
		return
	}
	i := slices.Index(h.callers, a.from)
	if i < 0 {
		return // the last words of a peer that was sent away
	}
	h.callers = slices.Delete(h.callers, i, i+1)
	if a.Type != typeHello || len(a.Token) < minToken {
		a.from.dismiss(refusal(a.err))
		return
	}
	h.greet(a.from, a.message)
}

// refusal is the sentence for a caller that did anything but say hello and wait.
func refusal(err error) string {
	var b breach
	switch {
	case errors.As(err, &b):
		return string(b)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return saySilent
	}
	return sayUnexpected
}

func (h *host) greet(caller *peer, hello message) {
	switch {
	case h.game != nil && subtle.ConstantTimeCompare([]byte(hello.Token), []byte(h.hello.Token)) == 1:
		h.resume(caller, hello)
	case hello.Resume:
		caller.dismiss(sayNoSuchGame)
	case h.game != nil:
		caller.dismiss(sayFull)
	case h.knocker != nil || !h.knocks.take(h.link.timing.refill):
		caller.dismiss(sayBusy)
	case h.acceptFirst:
		h.knocker, h.hello = caller, hello
		h.admit(true)
	default:
		h.knocker, h.hello = caller, hello
		h.link.emit(Event{Kind: Knocked, Text: seatName(hello.Name, guestSeat)})
	}
}

func (h *host) admit(yes bool) {
	caller := h.knocker
	h.knocker = nil
	if caller == nil || !yes {
		caller.dismiss(sayDeclined)
		return
	}
	h.announcement.stop()
	h.opponent, h.recheck = caller, nil
	h.table.Names[guestSeat] = seatName(h.hello.Name, guestSeat)
	h.begin(h.table)
}

func (h *host) resume(caller *peer, hello message) {
	if !h.resumes.take(h.link.timing.refill) {
		caller.cut() // the guest will try again
		return
	}
	h.opponent.cut() // the guest may notice a cut before the host does
	h.opponent, h.giveUp = caller, nil
	h.publish()
	if h.weWant {
		caller.send(message{Type: typeRestart, Round: h.table.Round})
	}
	if hello.Restart {
		h.hearRestart(hello.Round)
	}
}

func (h *host) shutDoor() {
	_ = h.listener.Close()
	h.announcement.stop()
	for _, caller := range append(h.callers, h.knocker) {
		caller.dismiss(sayLeft)
	}
}
