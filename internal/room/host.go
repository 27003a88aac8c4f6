package room

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/network"
	"snakepit/internal/store"
	"snakepit/internal/words"
)

const (
	// The host wakes this often, to move the event on and to send a Cup's commands to those who watch.
	wakeEvery = 40 * time.Millisecond
	// Those who play get the commands less often, since they need only the standings.
	wakesPerPublish  = 5
	wakesPerAnnounce = int(network.SearchPause / wakeEvery)

	maxSockets                = 128
	renameBurst, renameRefill = 3, 10 * time.Second
)

// Invitation describes a room to open.
type Invitation struct {
	Address string // to listen on; empty for every interface
	Name    string
	Code    string // four digits, or "" for none
	Home    store.Home
	Replays string   // a further folder for the runs, or ""
	Evening *Evening // to go on with, or nil for a new one
	// SlowAssist names the players who are granted it, whenever they come.
	SlowAssist []string
	// If StartAt is not 0, Plan starts by itself once that many players are there.
	// If Evening has an unfinished event, that one goes on instead.
	Plan    Plan
	StartAt int
	// Changed and Report, if set, are called on the host's goroutines, and must not block.
	Changed func(State)
	Report  func(error)
}

// Host runs a room on a goroutine of its own, which waits for no guest, screen or disk.
// Its exported methods may be called from any other.
type Host struct {
	invitation Invitation
	listener   *network.Listener
	hub        *network.Hub[message]
	ownCode    string // a secret that lets the host's own screen in, whatever the room's code and door
	code       atomic.Pointer[string]
	tasks      chan func()
	cancel     context.CancelFunc
	done       chan struct{}

	// Only the host's goroutine uses the rest.
	Evening
	door
	guests     map[*conn]*member
	changed    bool // whether the state has, since it was last sent
	phaseEnds  time.Time
	round      *Round   // nil in the lobby
	dealt      message  // that began the round, kept for latecomers
	referee    *referee // in a round of a Cup
	pit        *pit     // or else of the Pit
	toWatchers feed     // a Cup's commands that have yet to be sent
	toPlayers  feed
	lastWrite  chan struct{} // closed when the latest write to the disk is done
}

// member is a connection that has been let in.
type member struct {
	conn     *conn
	id       int  // 0 for one who only watches
	watching bool // has no part in this round, and so gets toWatchers
	messages network.Ration
	renames  network.Ration
	mends    network.Ration
}

// NewCode draws a room's code.
func NewCode() string { return fmt.Sprintf("%04d", rand.IntN(10_000)) }

// CheckCode refuses anything but four digits.
func CheckCode(code string) error {
	if len(code) != 4 || strings.Trim(code, "0123456789") != "" {
		return fmt.Errorf("a room's code is four digits, not %.12q", code)
	}
	return nil
}

// Open listens for guests.
func Open(inv Invitation) (*Host, error) {
	if inv.StartAt > 0 {
		if err := inv.Plan.Check(); err != nil {
			return nil, err
		}
	}
	listener, err := network.Listen(network.WithPort(inv.Address, DefaultPort))
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, words.Say("cannot open a room: its port is taken, perhaps by another room on this machine")
	} else if err != nil {
		return nil, words.Say("cannot open a room: %s", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	h := &Host{
		invitation: inv, listener: listener, hub: network.NewHub(ctx, protocol(maxGuestLine)), ownCode: newToken(),
		tasks: make(chan func(), 64), cancel: cancel, done: make(chan struct{}),
		Evening: newEvening(inv), door: newDoor(), guests: map[*conn]*member{},
	}
	for i := range h.State.Players {
		h.grantByName(&h.State.Players[i])
	}
	h.code.Store(&inv.Code)
	h.hub.Accept(listener, maxSockets)
	go h.run(ctx)
	return h, nil
}

// Addresses lists each host:port that a guest may type.
func (h *Host) Addresses() []string { return h.listener.Addresses() }

// Code is the room's, or "".
func (h *Host) Code() string { return *h.code.Load() }

// OwnCall is how the host's own screen joins, to watch or to play.
func (h *Host) OwnCall(watch bool) Call {
	return Call{Address: h.listener.OwnAddress(), Name: h.invitation.Name, Code: h.ownCode, Watch: watch, Home: h.invitation.Home}
}

// enqueue has the host's goroutine change the room.
func (h *Host) enqueue(do func()) {
	select {
	case h.tasks <- do:
	case <-h.done:
	}
}

// SetCode changes the code, or with "" turns it off.
func (h *Host) SetCode(code string) {
	h.code.Store(&code)
	h.enqueue(h.listener.Withdraw) // so that it is announced afresh
}

// SetClosed closes or opens the door. Those who have a seat can always come back.
func (h *Host) SetClosed(closed bool) { h.enqueue(func() { h.State.Closed = closed }) }

// SetSilent turns the guests' sound off or on.
func (h *Host) SetSilent(silent bool) { h.enqueue(func() { h.State.Silent = silent }) }

// Rename changes a player's name, for good.
func (h *Host) Rename(id int, name string) {
	h.enqueue(func() {
		h.rename(id, match.CleanName(name))
		if p := h.State.Player(id); p != nil {
			p.Renamed = true
		}
	})
}

// Remove sends a player away, with their points.
func (h *Host) Remove(id int) { h.enqueue(func() { h.remove(id) }) }

// Close sends the guests away, and waits for the disk.
func (h *Host) Close() {
	h.cancel()
	<-h.done
}

func (h *Host) run(ctx context.Context) {
	defer close(h.done)
	ticker := time.NewTicker(wakeEvery)
	defer ticker.Stop()
	h.announce()
	pitAlarm := time.NewTimer(0)
	wakes := 0
	for ctx.Err() == nil {
		if h.pit != nil && (h.State.Phase == Ready || h.State.Phase == Playing) {
			pitAlarm.Reset(time.Until(h.pit.nextBeat()))
		}
		select {
		case <-pitAlarm.C:
			h.advance(time.Now())
		case a := <-h.hub.Arrivals:
			h.hear(a, time.Now())
		case do := <-h.tasks:
			do()
			h.changed = true
			h.publish()
		case <-ticker.C:
			wakes++
			h.advance(time.Now())
			h.sendToWatchers()
			if wakes%wakesPerPublish == 0 {
				h.publish()
			}
			if wakes%wakesPerAnnounce == 0 {
				h.announce()
			}
		case <-ctx.Done():
		}
	}
	h.shut()
}

func (h *Host) shut() {
	h.publish()
	h.listener.Close()
	for _, caller := range h.callers {
		caller.Dismiss(bye(Left))
	}
	for c := range h.guests {
		c.Dismiss(bye(Left))
	}
	h.hub.Wait()
	if h.lastWrite != nil {
		<-h.lastWrite
	}
}

func (h *Host) hear(a arrival, now time.Time) {
	guest, m := h.guests[a.From], a.Message
	if guest == nil {
		h.hearCaller(a)
		return
	}
	err := a.Err
	switch {
	case err != nil:
	case !guest.messages.Take(messageBurst, messageRefill):
		err = Flood
	case m.Type == typeBye:
		err = io.EOF
	case h.pit != nil && (m.Type == typePlay || m.Type == typeClock || m.Type == typeMend):
		err = h.hearInPit(guest, m, now)
	case m.Type == typePlay:
		err = h.hearPlay(guest, m, now)
	case m.Type == typeName && guest.id != 0 && !h.State.Player(guest.id).Renamed && guest.renames.Take(renameBurst, renameRefill):
		h.renameSelf(h.State.Player(guest.id), m.Name)
	}
	if err != nil {
		h.drop(guest, err)
	}
}

// drop ends a guest's connection, and keeps their seat.
func (h *Host) drop(guest *member, cause error) {
	if why, told := errors.AsType[Reason](cause); told {
		guest.conn.Dismiss(bye(why))
	} else {
		guest.conn.Cut()
	}
	delete(h.guests, guest.conn)
	if p := h.State.Player(guest.id); p != nil {
		p.Away, h.changed = true, true
	}
}
