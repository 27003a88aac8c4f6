package room

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"snakepit/internal/match"
	"snakepit/internal/network"
)

const (
	maxCallers = 64             // who have yet to say hello
	maxPings   = 4              // from a caller whose machine is too busy to say it at once
	maxSeats   = 2 * MaxPlayers // with those kept for players who have gone

	// Each machine may try this many wrong codes, and then one in each refill: hours for a guesser.
	wrongCodeBurst, wrongCodeRefill = 10, 5 * time.Second
	maxGuessers                     = 256 // any more share one ration
	// A guesser may have many addresses, so the whole room has a ration too.
	allWrongBurst, allWrongRefill = 100, time.Second
	// Letting someone in costs the round so far, so a seat is given out only so often.
	welcomeBurst, welcomeRefill = 5, 2 * time.Second
	// Every new seat is news to the whole room.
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
		return // the last words of someone who was sent away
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
	if sameSecret(hello.Code, h.pass) {
		h.HostPlays = !hello.Watch
	}
	switch {
	case known && seat == nil && !sameSecret(hello.Code, h.pass):
		return 0, Removed
	case known && seat != nil && !hello.Watch && (seat.Away || hello.Resume):
		return id, h.takeBack(seat, hello)
	}
	if !sameSecret(hello.Code, h.pass) {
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

func (h *Host) takeBack(seat *Player, hello message) Reason {
	if h.welcomes == nil {
		h.welcomes = map[int]*network.Ration{}
	}
	h.welcomes[seat.ID] = cmp.Or(h.welcomes[seat.ID], &network.Ration{})
	switch {
	case !h.welcomes[seat.ID].Take(welcomeBurst, welcomeRefill):
		return Busy
	case seat.Away && h.State.Present() >= MaxPlayers:
		return Full
	}
	h.sendAway(seat.ID, Replaced) // the guest may notice a cut before the host does
	seat.Away, seat.With = false, h.sharedSeat(seat.ID, hello)
	return ""
}

// sharedSeat is the seat whose machine a caller shares, or 0.
func (h *Host) sharedSeat(id int, hello message) int {
	if first := h.State.Player(h.Tokens[hello.With]); first != nil && first.With == 0 && first.ID != id {
		return first.ID
	}
	return 0
}

// checkCaller needs no code from one who shares the machine of a player who is in.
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
	ration := *cmp.Or(h.wrongCodes[machine], &network.Ration{})
	all := h.allWrong
	switch {
	case !ration.Take(wrongCodeBurst, wrongCodeRefill) || !all.Take(allWrongBurst, allWrongRefill): // right or wrong, or the answer would tell
		return TooManyCodes
	case sameSecret(code, h.Code()):
		return "" // and it costs nothing, since a lab may share one address
	}
	h.wrongCodes[machine], h.allWrong = &ration, all
	return WrongCode
}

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

func (h *Host) newSeat(hello message) int {
	if len(h.State.Players) >= maxSeats { // at least half are away
		for _, last := range slices.Backward(h.State.EveningStandings()) {
			if last.Away {
				h.forget(last.ID)
				break
			}
		}
	}
	h.LastID++
	h.Tokens[newToken()] = h.LastID
	seat := Player{ID: h.LastID, Computer: hello.Computer, With: h.sharedSeat(h.LastID, hello)}
	if slices.ContainsFunc(h.State.Players, func(p Player) bool { return p.OutAfter > 0 }) {
		seat.OutAfter = 1 // or else whoever is knocked out could come back in under another name
	}
	h.State.Players = append(h.State.Players, seat)
	h.rename(h.LastID, hello.Name)
	return h.LastID
}

// welcome lets a caller in, and tells them the round so far.
func (h *Host) welcome(caller *conn, id int) {
	h.send(&h.fast, true)
	h.send(&h.slow, false) // or else the newcomer would get these commands twice
	seat := h.State.Player(id)
	h.guests[caller] = &member{conn: caller, id: id, hurried: seat == nil || !seat.InRound}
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

func isUnseen(r rune) bool {
	return unicode.In(r, unicode.Z, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}

// rename gives a seat a name, with a number if another has it.
func (h *Host) rename(id int, name string) {
	seat := h.State.Player(id)
	if seat == nil {
		return
	}
	if strings.TrimFunc(name, isUnseen) == "" {
		name = "Player"
	}
	isTaken := func(p Player) bool { return p.ID != id && strings.EqualFold(p.Name, seat.Name) }
	seat.Name, h.changed = name, true
	for n := 2; slices.ContainsFunc(h.State.Players, isTaken); n++ {
		seat.Name = fmt.Sprintf("%s %d", strings.TrimSpace(match.FirstCharacters(name, match.MaxName-3)), n)
	}
	h.grantByName(seat)
}

func (h *Host) sendAway(id int, why Reason) {
	for _, guest := range h.guests {
		if guest.id == id {
			h.drop(guest, why)
		}
	}
}

// remove leaves the seat's token behind, so that its player is known and refused.
func (h *Host) remove(id int) {
	if h.State.Player(id) != nil {
		h.sendAway(id, Removed)
		h.State.Players = slices.DeleteFunc(h.State.Players, func(p Player) bool { return p.ID == id })
	}
}

// forget frees the seat of someone who has gone. They may come again as a newcomer.
func (h *Host) forget(id int) {
	h.remove(id)
	maps.DeleteFunc(h.Tokens, func(_ string, owner int) bool { return owner == id })
	delete(h.welcomes, id)
}
