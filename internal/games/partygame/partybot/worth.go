package partybot

import (
	"snakepit/rules"
	"snakepit/rules/party"
)

// What things are worth, in a unit of their own.
const (
	perAppleStep  = 10
	perLackedCell = 300 // of the room that the snake needs
	headRisk      = 2500
	closingRisk   = 900
	perGround     = 2  // a cell that it can reach before anyone else
	perRoomTaken  = 25 // a cell that the nearest opponent lacks
	dashCost      = 90
	spareLength   = 8 // Hard dashes only when longer than this
	easyRoom      = 5
	pitReach      = 8 // in a crowd, Hard tries to trap only heads this near
)

// roomNeeded is the free cells that a snake wants within reach, to be sure that it is not trapped.
func roomNeeded(s *party.Snake) int { return min(s.Length()+4, 60) }

// worth judges having the head on a cell.
func (p *Player) worth(at rules.Cell) int {
	g, me := p.game, p.game.Snakes()[p.seat]
	needed := roomNeeded(me)
	if p.level == Easy {
		needed = easyRoom
	}
	room, apple := p.floor.explore(at, needed)
	worth := -perLackedCell*(needed-room) - perAppleStep*apple - p.risk(at)
	if g.Closing().Has(at) {
		// Nearer the middle is nearer safety.
		worth -= closingRisk + 20*at.Distance(rules.Cell{Row: g.Arena().Rows / 2, Col: g.Arena().Cols / 2})
	}
	if p.level == Hard {
		worth += p.fight(at)
	}
	return worth
}

// risk is the cost of perhaps meeting another head on a cell. It is negative near a shorter opponent, which would lose.
func (p *Player) risk(at rules.Cell) (risk int) {
	me := p.game.Snakes()[p.seat]
	for seat, s := range p.game.Snakes() {
		distance := s.Body.Head().Distance(at)
		switch {
		case seat == p.seat || !s.Alive || distance > 2 || (p.level == Easy && at != s.Body.Head().Toward(s.Heading)):
		case max(me.SafeLeft, s.SafeLeft) > 2: // neither can hurt the other
		case p.opposes(seat) && s.Length()+1 < me.Length():
			risk -= 60 / max(distance, 1)
		case distance <= 1:
			risk += headRisk
		case p.level != Easy:
			risk += 25
		}
	}
	return risk
}

// fight is the ground that the snake would reach first, and the room that it would leave its opponents short of.
func (p *Player) fight(at rules.Cell) (worth int) {
	var theirs party.Cells
	me := p.game.Snakes()[p.seat]
	wasOpen := p.floor.open.Has(at)
	p.floor.open.Remove(at)
	for seat, s := range p.game.Snakes() {
		if !p.opposes(seat) {
			continue
		}
		head := s.Body.Head().Cell
		theirs.Add(head)
		if p.game.Options().Pit && (s.SafeLeft > 0 || head.Distance(me.Body.Head().Cell) > pitReach) {
			continue
		}
		needed := roomNeeded(s)
		room, _ := p.floor.explore(head, needed)
		worth += perRoomTaken * (needed - room)
	}
	ground := p.floor.firstTo(at, theirs)
	if wasOpen {
		p.floor.open.Add(at)
	}
	// The first cells of ground, which the snake needs to live, are worth far more than the rest.
	return worth + perGround*ground + 20*min(ground, 25)
}
