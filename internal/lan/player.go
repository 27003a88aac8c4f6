package lan

import (
	"errors"
	"time"

	"snakepit/rules/dots"
)

// player is what the host and the guest have in common: a game, an opponent
// who may drop out, and the agreement to restart.
type player struct {
	link     *Link
	table    Table
	game     *dots.Game       // nil until both seats are taken
	opponent *peer            // nil while there is no connection
	giveUp   <-chan time.Time // set while a resume is awaited

	// A restart happens when both want it, so two requests that cross are an agreement.
	weWant, theyWant bool
	restartRequests  ration
}

func (p *player) sync() { p.link.emit(Event{Kind: Synced, Table: p.table.clone()}) }

// hearCommon handles what means the same to both sides, and refuses the rest.
func (p *player) hearCommon(a arrival) {
	var b breach
	switch {
	case errors.As(a.err, &b):
		p.expel(string(b))
	case a.err != nil:
		p.lose()
	case a.Type == typePing:
	case a.Type == typeBye:
		p.opponent.cut()
		p.opponent = nil
		p.link.end(a.sentence(sayLeft))
	case a.Type == typeRestart && p.game != nil:
		p.hearRestart(a.Round)
	case a.Type == typeDecline:
		if p.weWant && a.Round == p.table.Round {
			p.weWant = false
			p.link.emit(Event{Kind: RestartDeclined})
		}
	default:
		p.expel(sayUnexpected)
	}
}

// expel ends the game, and tells both players why.
func (p *player) expel(why string) {
	p.opponent.dismiss(why)
	p.opponent = nil
	p.link.end(why)
}

func (p *player) lose() {
	p.opponent.cut()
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
	case p.restartRequests.take(p.link.timing.refill):
		p.theyWant = true
		p.link.emit(Event{Kind: RestartAsked})
	default:
		p.opponent.send(message{Type: typeDecline, Round: round})
	}
}

func (p *player) askRestart() {
	if p.game != nil && !p.weWant {
		p.weWant = true
		p.opponent.send(message{Type: typeRestart, Round: p.table.Round})
	}
}

func (p *player) answerRestart(yes bool) {
	switch {
	case !p.theyWant || p.weWant: // no question is open
	case yes:
		p.askRestart()
	default:
		p.theyWant = false
		p.opponent.send(message{Type: typeDecline, Round: p.table.Round})
	}
}
