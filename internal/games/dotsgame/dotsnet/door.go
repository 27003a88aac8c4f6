package dotsnet

import (
	"crypto/subtle"
	"errors"
	"os"
	"slices"
	"time"

	"snakepit/internal/network"
)

// followNetworks keeps the open seat announced as cables and Wi-Fi come and go.
// It posts itself again as a command of the link, which is why it takes a side.
func (h *host) followNetworks(side) {
	if h.game != nil || h.link.ctx.Err() != nil {
		return
	}
	if h.link.listener.Announce(service, "dots-", h.table.fields()) {
		h.link.emit(Event{Kind: Readdressed})
	}
	time.AfterFunc(network.SearchPause, func() { h.link.post(h.followNetworks) })
}

// answer takes a new call. If too many are waiting it sends the oldest away, so that idle callers cannot lock a guest out.
func (h *host) answer(caller *peer) {
	if len(h.callers) == maxCallers {
		h.callers[0].Dismiss(bye(sayBusy))
		h.callers = slices.Delete(h.callers, 0, 1)
	}
	h.callers = append(h.callers, caller)
}

// hearCaller handles a message from anyone but the seated guest.
func (h *host) hearCaller(a arrival) {
	if a.From == h.knocker {
		if a.Message.Type != typePing {
			h.knocker.Dismiss(bye(refusal(a.Err)))
			h.knocker = nil
			h.link.emit(Event{Kind: KnockWithdrawn})
		}
		return
	}
	i := slices.Index(h.callers, a.From)
	if i < 0 {
		return // the last words of a peer that was sent away
	}
	h.callers = slices.Delete(h.callers, i, i+1)
	if a.Message.Type != typeHello || len(a.Message.Token) < minToken {
		a.From.Dismiss(bye(refusal(a.Err)))
		return
	}
	h.greet(a.From, a.Message)
}

// refusal is the sentence for a caller that did anything but say hello and wait.
func refusal(err error) string {
	if b, ok := errors.AsType[breach](err); ok {
		return string(b)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return saySilent
	}
	return sayUnexpected
}

// greet answers a hello: it gives a guest its seat back, turns the caller away, or asks the player.
func (h *host) greet(caller *peer, hello message) {
	switch {
	case h.game != nil && subtle.ConstantTimeCompare([]byte(hello.Token), []byte(h.hello.Token)) == 1:
		h.resume(caller, hello)
	case hello.Resume:
		caller.Dismiss(bye(sayNoSuchGame))
	case h.game != nil:
		caller.Dismiss(bye(sayFull))
	case h.knocker != nil || !h.link.allow(&h.knocks):
		caller.Dismiss(bye(sayBusy))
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
		caller.Dismiss(bye(sayDeclined))
		return
	}
	h.link.listener.Withdraw()
	h.opponent = caller
	h.table.Names[guestSeat] = seatName(h.hello.Name, guestSeat)
	h.begin(h.table)
}

func (h *host) resume(caller *peer, hello message) {
	if !h.link.allow(&h.resumes) {
		caller.Cut() // the guest will try again
		return
	}
	h.opponent.Cut() // the guest may notice a cut before the host does
	h.opponent, h.giveUp = caller, nil
	h.publish()
	if h.weWant {
		caller.Send(message{Type: typeRestart, Round: h.table.Round})
	}
	if hello.Restart {
		h.hearRestart(hello.Round)
	}
}

func (h *host) shutDoor() {
	h.link.listener.Close()
	for _, caller := range append(h.callers, h.knocker) {
		caller.Dismiss(bye(sayLeft))
	}
}
