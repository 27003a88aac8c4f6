// Package snakebot is the computer player of Snake Pit Classic and the first edition.
package snakebot

import (
	"snakepit/internal/games/forager"
	"snakepit/rules"
	"snakepit/rules/snake"
)

// Player plays one seat of Snake Pit. Given a Classic game without rivals from
// its first step, it always wins.
type Player struct {
	game    *snake.Game
	seat    int
	forager forager.Forager
	plan    []move // one for each step of the game, or none
}

// New sits a computer player at a game.
func New(game *snake.Game, seat int) *Player { return &Player{game: game, seat: seat} }

// Heading is the way to go on the next step. The first call may plan the whole game.
func (p *Player) Heading() rules.Dir {
	o, step := p.game.Options(), p.game.Standing().Steps
	if p.plan == nil && step == 0 && o.Mode == snake.Classic && o.Rivals == 0 {
		p.plan = perfectPlan(o)
	}
	if step < len(p.plan) && p.plan[step].from == p.game.Players()[p.seat].Body().Head().Cell {
		return p.plan[step].heading
	}
	// A plan is no use once the snake has been steered off it.
	p.plan = nil
	return p.forage()
}

func (p *Player) forage() rules.Dir {
	g, f := p.game, &p.forager
	p.look()
	party := g.Options().Mode == snake.Party
	if party {
		if d, found := p.keepClearOfHeads(); found {
			return d
		}
		// No safe way keeps clear of the other heads. Risk meeting one, which is better than entering a trap.
		p.look()
	}
	lastApple := !party && g.Apples().Len() == 1
	if d, found := f.TowardFood(func() bool { return lastApple || f.SurvivesPath() }); found {
		return d
	}
	if d, room := f.Stall(); room >= 0 {
		return d
	}
	return g.Players()[p.seat].Heading()
}

// look shows the forager the board, with every other snake in its way.
func (p *Player) look() {
	g, me := p.game, p.game.Players()[p.seat]
	p.forager.Look(g.Maze(), me.Body(), me.Owed(), g.Growth(), g.Apples())
	for _, rival := range g.Rivals() {
		p.avoidBody(rival.Body(), 2)
	}
	for seat, s := range g.Players() {
		if p.opposes(seat) {
			p.avoidBody(s.Body(), s.Owed())
		}
	}
}

func (p *Player) avoidBody(body *rules.Body, lingers int) {
	for i := range body.Len() {
		p.forager.Avoid(body.At(i).Cell, lingers+body.Len()-i)
	}
}

func (p *Player) opposes(seat int) bool { return seat != p.seat && p.game.Players()[seat].Alive() }

// keepClearOfHeads is a safe step to a cell that no other head could enter.
func (p *Player) keepClearOfHeads() (rules.Dir, bool) {
	f := &p.forager
	for seat, s := range p.game.Players() {
		for d := range rules.DirCount {
			if to, open := p.game.Maze().Next(s.Body().Head().Cell, d); open && p.opposes(seat) {
				f.Avoid(to, 2)
			}
		}
	}
	// Two computers that both wanted one apple could circle it for ever.
	if d, found := f.TowardFood(func() bool { return p.arrivesFirst() && f.SurvivesPath() }); found {
		return d, true
	}
	d, room := f.Stall()
	return d, room >= forager.Safe
}

// arrivesFirst reports whether every other head is further from the end of the forager's path.
func (p *Player) arrivesFirst() bool {
	path := p.forager.Path()
	for seat, s := range p.game.Players() {
		if p.opposes(seat) && s.Body().Head().Distance(path[0].Cell) <= len(path) {
			return false
		}
	}
	return true
}
