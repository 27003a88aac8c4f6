// Package arcadebot holds the computer players of the second edition's Arcade, Endless and Daily.
package arcadebot

import (
	"context"
	"errors"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

// Level is how well the computer plays.
type Level uint8

// The levels.
const (
	Easy   Level = iota // as a newcomer does
	Medium              // to the nearest food, without mistakes
	Hard                // plans a route for the chain, dashes and coils
)

// ErrGaveUp is the answer of a player that has scored nothing for a long time.
var ErrGaveUp = errors.New("the computer is getting nowhere, and gives up")

const patience = 1500 // beats

// move is what a player does before one beat.
type move struct {
	reverse bool
	heading rules.Dir
	dash    bool
}

type mind interface {
	// decide is called once before each beat of play.
	decide(ctx context.Context, g *arcade.Game) move
}

// Player plays one game.
type Player struct {
	game *arcade.Game
	mind mind
	// The score, and the beats for which it has not changed.
	score, idle int
}

// New sits a computer player at a game. Only Easy has a use for the seed.
func New(game *arcade.Game, level Level, seed uint64) *Player {
	p := &Player{game: game}
	switch level {
	case Easy:
		p.mind = &newcomer{random: rules.NewRand(seed, rules.LevelHash{})}
	case Medium:
		p.mind = &forager{}
	default:
		p.mind = &planner{}
	}
	return p
}

// Commands appends what to do before the next beat.
func (p *Player) Commands(ctx context.Context, commands []arcade.Command) ([]arcade.Command, error) {
	g := p.game
	if score := g.Standing().Score; score != p.score {
		p.score, p.idle = score, 0
	}
	p.idle++
	if p.idle > patience {
		return commands, ErrGaveUp
	}
	m := p.mind.decide(ctx, g)
	return m.appendCommands(g, commands), ctx.Err()
}

func (m move) appendCommands(g *arcade.Game, commands []arcade.Command) []arcade.Command {
	switch {
	case m.reverse:
		return append(commands, arcade.Reverse)
	case m.dash && !g.Dashing():
		commands = append(commands, arcade.DashOn)
	case !m.dash && g.Dashing():
		commands = append(commands, arcade.DashOff)
	}
	if m.heading != g.Heading() {
		commands = append(commands, arcade.Turn(m.heading))
	}
	return commands
}

// carryOn is the move that changes nothing.
func carryOn(g *arcade.Game) move { return move{heading: g.Heading(), dash: g.Dashing()} }

// play makes a move in an imagined game, and lets a beat go by.
func (m move) play(g *arcade.Game) {
	var room [2]arcade.Command
	for _, c := range m.appendCommands(g, room[:0]) {
		_ = g.Apply(c) // only a game that is over refuses these
	}
	_ = g.Apply(arcade.Tick)
}

func head(g *arcade.Game) rules.Segment { return g.Body().At(0) }

// ways are the three headings that are not into the neck, straight on first.
func ways(g *arcade.Game) [3]rules.Dir {
	ahead := head(g).Behind.Opposite()
	return [...]rules.Dir{ahead, ahead.Left(), ahead.Right()}
}

func canReverse(g *arcade.Game) bool { return g.Options().Game == rules.ForSpampede }

func hasWon(g *arcade.Game) bool {
	return g.Phase() == arcade.Cleared || g.Standing().Outcome == rules.Win
}

// ringAround lists the cells that a body must fill to shut a boss in, tightly, going round.
func ringAround(corner rules.Cell) (ring [4 * (arcade.BossSide + 1)]rules.Cell) {
	at, d := rules.Cell{Row: corner.Row - 1, Col: corner.Col - 1}, rules.East
	for i := range ring {
		ring[i], at = at, at.Toward(d)
		if (i+1)%(arcade.BossSide+1) == 0 {
			d = d.Right()
		}
	}
	return ring
}

// bossLair is where the boss is, or is going.
func bossLair(boss *arcade.BossState) rules.Cell {
	if boss.IsDown() {
		return boss.Corner
	}
	return boss.Next
}

func isOpenCell(g *arcade.Game, c rules.Cell) bool {
	return g.Level().At(c) != rules.Wall && !g.Body().Covers(c)
}
