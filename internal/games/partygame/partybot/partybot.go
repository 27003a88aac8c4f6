// Package partybot holds the computer players of Party.
package partybot

import (
	"math"

	"snakepit/rules"
	"snakepit/rules/party"
)

// Level is how well the computer plays.
type Level uint8

// The levels.
const (
	Easy   Level = iota // goes for apples, sees only small traps, and is sometimes slow to turn
	Medium              // keeps room, keeps clear of longer heads, and goes at shorter ones
	Hard                // fights for ground, and dashes to cut others off
)

// Easy goes straight on without thinking, if that is safe, one step in this many.
const lapseEvery = 12

// Player plays one seat.
type Player struct {
	game   *party.Game
	seat   int
	level  Level
	random rules.Rand
	floor  floor
}

// New sits a computer player at a match.
func New(game *party.Game, seat int, level Level, seed uint64) *Player {
	return &Player{game: game, seat: seat, level: level, random: rules.NewRand(seed, rules.LevelHash{}, seat)}
}

// Move is the way to go on the snake's next step, and whether to dash.
func (p *Player) Move() (heading rules.Dir, dash bool) {
	g, me := p.game, p.game.Snakes()[p.seat]
	heading = me.Heading
	if p.level == Easy && p.random.Intn(lapseEvery) == 0 && p.isSafe(me.Body.Head().Cell, heading) {
		return heading, false
	}
	p.floor.look(g)
	best, head := math.MinInt, me.Body.Head()
	for _, d := range [...]rules.Dir{head.Ahead, head.Ahead.Left(), head.Ahead.Right()} {
		if !p.isSafe(head.Cell, d) {
			continue
		}
		to, _ := g.Next(head.Cell, d)
		// A little randomness keeps two computers from circling each other for ever.
		if worth := p.worth(to) + p.random.Intn(8); worth > best {
			heading, dash, best = d, false, worth
		}
		if p.level == Hard && g.Beats()%2 == 0 && me.Length() > spareLength && p.isSafe(to, d) {
			beyond, _ := g.Next(to, d)
			p.floor.open.Remove(to)
			if worth := p.worth(beyond) - p.risk(to) - dashCost; worth > best {
				heading, dash, best = d, true, worth
			}
			p.floor.look(g)
		}
	}
	return heading, dash
}

func (p *Player) isSafe(from rules.Cell, d rules.Dir) bool {
	to, open := p.game.Next(from, d)
	me := p.game.Snakes()[p.seat]
	passesThrough := max(me.GhostLeft, me.SafeLeft) > 6 // for long enough to come out again
	return open && (passesThrough || !p.game.Bodies().Has(to))
}

func (p *Player) opposes(seat int) bool {
	teams := p.game.Options().Teams
	return p.game.Snakes()[seat].Alive && teams[seat] != teams[p.seat]
}
