package room

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"slices"
	"time"

	"snakepit/internal/network"
)

const (
	maxCallers = 64             // connections that have yet to say hello
	maxPings   = 4              // allowed before the hello, which a busy machine may be slow to send
	maxSeats   = 2 * MaxPlayers // counting those kept for players who have gone

	// A machine may try a burst of wrong codes, and then one in each refill time. Guessing a code takes hours.
	wrongCodeBurst, wrongCodeRefill = 10, 5 * time.Second
	maxGuessers                     = 256 // machines with a ration of their own; any more share one
	// A guesser may have many addresses, so the whole room has a ration too.
	allWrongBurst, allWrongRefill = 100, time.Second
	// Whoever comes back is sent the whole round so far, which is costly, so that is rationed for each seat.
	welcomeBurst, welcomeRefill = 5, 2 * time.Second
	// Each new seat sends the state to everyone, so new seats are rationed too.
	newSeatBurst, newSeatRefill = 2 * MaxPlayers, time.Second
)

// door is the part of a host that deals with callers until they are in.
type door struct {
	callers    []caller // oldest first
	allWrong   network.Ration
	wrongCodes map[string]*network.Ration
	welcomes   map[int]*network.Ration // by seat
	newSeats   network.Ration
}

func newDoor() door {
	return door{wrongCodes: map[string]*network.Ration{}, welcomes: map[int]*network.Ration{}}
}

// caller is a connection that has yet to say hello.
type caller struct {
	*conn
	pings int
}

func newToken() string { return rand.Text() }

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (h *Host) hearCaller(a arrival) {
	if a.Opened {
		// The oldest makes room, so that idle callers cannot lock a guest out.
		if len(h.callers) == maxCallers {
			h.callers[0].Dismiss(bye(Busy))
			h.callers = slices.Delete(h.callers, 0, 1)
		}
		h.callers = append(h.callers, caller{conn: a.From})
		return
	}
	at := slices.IndexFunc(h.callers, func(c caller) bool { return c.conn == a.From })
	if at < 0 {
		return // a late message from someone who was sent away
	}
	if a.Message.Type == typePing && h.callers[at].pings < maxPings {
		h.callers[at].pings++
		return
	}
	h.callers = slices.Delete(h.callers, at, at+1)
	id, why := 0, Junk
	if errors.Is(a.Err, OtherVersion) {
		why = OtherVersion
	} else if a.Err == nil && a.Message.Type == typeHello && a.Message.Version == version {
		id, why = h.admit(a.From, a.Message)
	}
	if why != "" {
		a.From.Dismiss(bye(why))
		return
	}
	h.welcome(a.From, id)
}

// admit finds a caller's seat, which is 0 for one who watches, or else the reason to refuse them.
func (h *Host) admit(caller *conn, hello message) (int, Reason) {
	id, known := h.Tokens[hello.Token]
	seat := h.State.Player(id)
	isHost := sameSecret(hello.Code, h.ownCode)
	if isHost {
		h.HostPlays = !hello.Watch
	}
	switch {
	case known && seat == nil && !isHost:
		return 0, Removed
	case known && seat != nil && !hello.Watch && (seat.Away || hello.Resume):
		return id, h.takeBack(seat, hello)
	}
	if !isHost {
		if why := h.checkCaller(caller, hello); why != "" {
			return 0, why
		}
		if why := h.checkRoom(hello); why != "" {
			return 0, why
		}
	}
	if hello.Watch {
		return 0, ""
	}
	return h.newSeat(hello), ""
}

// takeBack gives a player their old seat, or says why not.
func (h *Host) takeBack(seat *Player, hello message) Reason {
	h.welcomes[seat.ID] = cmp.Or(h.welcomes[seat.ID], &network.Ration{})
	switch {
	case !h.welcomes[seat.ID].Take(welcomeBurst, welcomeRefill):
		return Busy
	case seat.Away && h.State.Present() >= MaxPlayers:
		return Full
	}
	h.sendAway(seat.ID, Replaced) // the guest may notice a cut before the host does
	seat.Away = false
	seat.With = h.sharedSeat(seat.ID, hello)
	return ""
}

// checkCaller checks the room's code. One who shares the machine of a seated player needs none.
func (h *Host) checkCaller(caller *conn, hello message) Reason {
	first := h.State.Player(h.Tokens[hello.With])
	if first == nil || first.With != 0 {
		return h.checkCode(caller.Machine(), hello.Code)
	}
	sharing := 1
	for _, p := range h.State.Players {
		if p.With == first.ID && !p.Away {
			sharing++
		}
	}
	if sharing >= MaxAtOneMachine {
		return Full
	}
	return ""
}

func (h *Host) checkCode(machine, code string) Reason {
	if h.Code() == "" {
		return ""
	}
	if code == "" {
		return NeedsCode
	}
	if h.wrongCodes[machine] == nil && len(h.wrongCodes) >= maxGuessers {
		machine = ""
	}
	// Take from copies of the rations, and store them only if the code is wrong.
	// A right code must cost nothing, since a whole lab may share one address.
	ration := *cmp.Or(h.wrongCodes[machine], &network.Ration{})
	all := h.allWrong
	if !ration.Take(wrongCodeBurst, wrongCodeRefill) || !all.Take(allWrongBurst, allWrongRefill) {
		return TooManyCodes // even for the right code, or a guesser could go on guessing
	}
	if sameSecret(code, h.Code()) {
		return ""
	}
	h.wrongCodes[machine], h.allWrong = &ration, all
	return WrongCode
}

// checkRoom refuses a newcomer if the room is closed, full, or filling too fast.
func (h *Host) checkRoom(hello message) Reason {
	present := h.State.Present()
	wasWatching := hello.Watch && sameSecret(hello.Token, h.WatchToken)
	switch {
	case h.State.Closed && !wasWatching:
		return DoorClosed
	case hello.Watch && len(h.guests)-present >= MaxWatchers, !hello.Watch && present >= MaxPlayers:
		return Full
	case !h.newSeats.Take(newSeatBurst, newSeatRefill):
		return Busy
	}
	return ""
}

// welcome lets a caller in, and tells them the round so far.
func (h *Host) welcome(caller *conn, id int) {
	h.sendToAll() // before the newcomer is a guest, since the round so far has these commands too
	seat := h.State.Player(id)
	h.guests[caller] = &member{conn: caller, id: id, watching: seat == nil || !seat.InRound}
	h.changed = h.changed || seat != nil
	welcome := message{Version: version, Type: typeWelcome, You: id, Token: h.WatchToken}
	for token, owner := range h.Tokens {
		if owner == id {
			welcome.Token = token
		}
	}
	caller.Send(welcome)
	if h.round != nil {
		h.tellRound(caller)
	}
	if h.referee != nil {
		h.referee.forgetTry(id)
	}
	caller.Send(h.stateMessage())
}

func (h *Host) tellRound(c *conn) {
	c.Send(h.dealt)
	for _, m := range h.round.history().messages() {
		c.Send(m)
	}
}
