package dotsnet

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"snakepit/internal/network"
	"snakepit/rules/dots"
)

// player is what the host and the guest have in common: a game, an opponent
// who may drop out, and the agreement to restart.
type player struct {
	link     *Link
	table    Table
	game     *dots.Game       // nil until both seats are taken
	opponent *peer            // nil while there is no connection; what matters is sent again on a resume
	giveUp   <-chan time.Time // set while a resume is awaited

	// A restart happens when both want it, so two requests that cross are an agreement.
	weWant, theyWant bool
	restartRequests  network.Ration
}

// run is the goroutine that owns the link's state.
func (p *player) run(s side) {
	l := p.link
	for l.ctx.Err() == nil {
		select {
		case a := <-l.hub.Arrivals:
			s.hear(a)
		case command := <-l.commands:
			command(s)
		case <-p.giveUp:
			l.end(sayGone)
		case <-l.ctx.Done():
		}
		s.restartIfAgreed()
	}
	for range len(l.commands) { // what was asked just before Close, such as the last move of a game
		command := <-l.commands
		command(s)
	}
	p.opponent.Dismiss(bye(sayLeft))
	s.shutDoor()
	l.hub.Wait()
	close(l.done)
}

// emitTable gives the window its own copy of the game.
func (p *player) emitTable() {
	table := p.table
	table.Moves = slices.Clone(table.Moves)
	p.link.emit(Event{Kind: Synced, Table: table})
}

// hearCommon handles what means the same to both sides, and refuses the rest.
func (p *player) hearCommon(a arrival) {
	var b breach
	switch {
	case errors.As(a.Err, &b):
		p.expel(string(b))
	case a.Err != nil:
		p.lose()
	case a.Message.Type == typePing:
	case a.Message.Type == typeBye:
		p.opponent.Cut()
		p.opponent = nil
		p.link.end(cmp.Or(a.Message.Text, sayLeft))
	case a.Message.Type == typeRestart && p.game != nil:
		p.hearRestart(a.Message.Round)
	case a.Message.Type == typeDecline:
		if p.weWant && a.Message.Round == p.table.Round {
			p.weWant = false
			p.link.emit(Event{Kind: RestartDeclined})
		}
	default:
		p.expel(sayUnexpected)
	}
}

// expel ends the game, and tells both players why.
func (p *player) expel(why string) {
	p.opponent.Dismiss(bye(why))
	p.opponent = nil
	p.link.end(why)
}

// lose drops a failed connection, and starts the wait for a resume.
func (p *player) lose() {
	p.opponent.Cut()
	p.opponent = nil
	if p.game != nil && p.giveUp == nil {
		p.giveUp = time.After(p.link.timing.resume)
		p.link.emit(Event{Kind: Lost})
	}
}

func (p *player) hearRestart(round int) {
	switch {
	case round != p.table.Round || p.theyWant: // granted already, or heard already
	case p.weWant:
		p.theyWant = true
	case p.link.allow(&p.restartRequests):
		p.theyWant = true
		p.link.emit(Event{Kind: RestartAsked})
	default:
		p.opponent.Send(message{Type: typeDecline, Round: round})
	}
}

func (p *player) askRestart() {
	if p.game != nil && !p.weWant {
		p.weWant = true
		p.opponent.Send(message{Type: typeRestart, Round: p.table.Round})
	}
}

func (p *player) answerRestart(yes bool) {
	switch {
	case !p.theyWant || p.weWant: // no question is open
	case yes:
		p.askRestart()
	default:
		p.theyWant = false
		p.opponent.Send(message{Type: typeDecline, Round: p.table.Round})
	}
}
