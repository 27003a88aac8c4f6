// Package dotsnet plays Dots between two copies of the program. The host keeps the
// game, the guest proposes moves, and neither trusts the other.
//
// One goroutine owns all the state of a Link. The player's commands and the
// network's messages reach it through channels, so nothing here needs a lock.
// docs/protocol.md describes the protocol.
package dotsnet

import (
	"context"
	"time"

	"snakepit/internal/network"
	"snakepit/rules/dots"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Knocked         EventKind = iota // host only: the caller named in Text awaits Admit
	KnockWithdrawn                   // host only: that caller has gone
	Readdressed                      // host only: Addresses has changed
	Synced                           // Table is the whole game: on joining, each move, resume and restart
	Lost                             // the connection dropped; the next Synced ends the wait
	RestartAsked                     // the other player awaits AnswerRestart
	RestartDeclined                  // the other player said no to AskRestart
	Refused                          // Text says what was refused; play goes on
	Closed                           // the last event; Text says why
)

// Event is news from a Link. It shares no memory with the link, and its text is safe to show.
type Event struct {
	Kind  EventKind
	Table Table
	Text  string
}

// Link is one end of a network game. Its methods may be called from any goroutine.
type Link struct {
	ctx      context.Context // ends when the link does
	cancel   context.CancelFunc
	notify   func(Event)
	timing   timing
	hub      *network.Hub[message]
	listener *network.Listener // a host's
	commands chan func(side)
	done     chan struct{} // closed once every worker has returned
}

// side is the host or the guest. Only the link's goroutine calls it.
type side interface {
	hear(arrival)
	draw(dots.Line)
	admit(yes bool)
	askRestart()
	answerRestart(yes bool)
	restartIfAgreed() // called after each arrival and command
	shutDoor()
}

func newLink(t timing, notify func(Event)) *Link {
	ctx, cancel := context.WithCancel(context.Background())
	return &Link{
		ctx: ctx, cancel: cancel, notify: notify, timing: t,
		commands: make(chan func(side), maxQueued),
		hub: network.NewHub(ctx, network.Protocol[message]{
			Timing: t.Timing, Encode: encode, Decode: decode, Ping: message{Type: typePing},
			MaxQueued: maxQueued, MaxLine: maxMessage, Oversized: breach(sayOversized),
		}),
		done: make(chan struct{}),
	}
}

// Addresses lists each host:port that a guest may type. A guest has none.
func (l *Link) Addresses() []string {
	if l.listener == nil {
		return nil
	}
	return l.listener.Addresses()
}

// Draw plays a line for this end's seat. It shows in a Synced event, or is Refused.
// While a guest's line is on its way to the host, further lines are ignored.
func (l *Link) Draw(line dots.Line) { l.post(func(s side) { s.draw(line) }) }

// Admit answers a Knocked event.
func (l *Link) Admit(yes bool) { l.post(func(s side) { s.admit(yes) }) }

// AskRestart asks the other player for a new game.
func (l *Link) AskRestart() { l.post(side.askRestart) }

// AnswerRestart answers a RestartAsked event.
func (l *Link) AnswerRestart(yes bool) { l.post(func(s side) { s.answerRestart(yes) }) }

// Close says goodbye and frees everything. It causes no Closed event, and may be called again.
func (l *Link) Close() {
	l.cancel()
	select {
	case <-l.done:
	case <-time.After(closeWait):
	}
}

func (l *Link) post(command func(side)) {
	select {
	case l.commands <- command:
	default: // dropped, as the window must never wait; the queue holds more than a whole game's moves
	}
}

func (l *Link) emit(e Event) {
	if l.ctx.Err() == nil {
		l.notify(e)
	}
}

// allow takes one use from a ration.
func (l *Link) allow(r *network.Ration) bool { return r.Take(burst, l.timing.refill) }

// end closes the link from inside.
func (l *Link) end(why string) {
	l.emit(Event{Kind: Closed, Text: why})
	l.cancel()
}
