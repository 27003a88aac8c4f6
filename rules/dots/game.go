// Package dots is the rules of Dots.
package dots

import (
	"errors"
	"fmt"
	"slices"

	"snakepit/rules"
)

// MaxSeats is the most players in a game.
const MaxSeats = 4

// Nobody is the seat that has an undrawn line or an open box.
const Nobody = -1

// errDrawn is the error for a line that is there already. The same player goes on.
var errDrawn = errors.New("that line is drawn already")

// Options define a game.
type Options struct {
	Board Board
	Seats int
	First int // the seat that moves first
}

// Command is the only way to change a game. Its values are stored in replays.
type Command uint16

// Undo takes back the last line.
const Undo Command = 0

// Draw draws a line for the seat whose turn it is.
func Draw(l Line) Command { return Command(l + 1) }

// Game is one game of Dots. What its accessors return is for reading only.
type Game struct {
	options Options
	turn    int
	history []Line
	drawnBy []int8
	owners  []int8
	scores  [MaxSeats]int
}

// New sets up a game, or says which option is wrong.
func New(o Options) (*Game, error) {
	if err := o.Board.Check(); err != nil {
		return nil, err
	}
	if o.Seats < 2 || o.Seats > MaxSeats {
		return nil, fmt.Errorf("there must be 2 to %d players, not %d", MaxSeats, o.Seats)
	}
	if o.First < 0 || o.First >= o.Seats {
		return nil, errors.New("the first move belongs to no seat")
	}
	return &Game{
		options: o, turn: o.First,
		drawnBy: slices.Repeat([]int8{Nobody}, int(o.Board.Lines())),
		owners:  slices.Repeat([]int8{Nobody}, int(o.Board.Boxes())),
	}, nil
}

// Clone is a copy that shares nothing, for another thread to think about.
func (g *Game) Clone() *Game {
	c := *g
	c.history = slices.Clone(g.history)
	c.drawnBy = slices.Clone(g.drawnBy)
	c.owners = slices.Clone(g.owners)
	return &c
}

// Apply carries out a command.
func (g *Game) Apply(c Command) error {
	line := Line(c) - 1
	switch {
	case g.over():
		return rules.ErrOver
	case line >= g.Board().Lines() || (c == Undo && len(g.history) == 0):
		return rules.ErrBadCommand
	case c == Undo:
		g.undo()
	case g.DrawnBy(line) != Nobody:
		return errDrawn
	default:
		g.draw(line)
	}
	return nil
}

func (g *Game) draw(line Line) {
	g.drawnBy[line], g.history = int8(g.turn), append(g.history, line)
	before := g.scores[g.turn]
	for _, box := range g.Board().Beside(line) {
		if box != Outside && g.isClosed(box) {
			g.owners[box] = int8(g.turn)
			g.scores[g.turn]++
		}
	}
	if g.scores[g.turn] == before {
		g.turn = (g.turn + 1) % g.options.Seats
	}
}

func (g *Game) isClosed(box Box) bool {
	sides := g.Board().Sides(box)
	return !slices.ContainsFunc(sides[:], func(side Line) bool { return g.drawnBy[side] == Nobody })
}

func (g *Game) undo() {
	line := g.history[len(g.history)-1]
	g.turn = g.DrawnBy(line)
	g.drawnBy[line], g.history = Nobody, g.history[:len(g.history)-1]
	for _, box := range g.Board().Beside(line) {
		if box != Outside && g.owners[box] != Nobody {
			g.owners[box] = Nobody
			g.scores[g.turn]--
		}
	}
}

func (g *Game) over() bool { return len(g.history) == len(g.drawnBy) }

// Options are those that the game was made with.
func (g *Game) Options() Options { return g.options }

// Board is the game's geometry.
func (g *Game) Board() Board { return g.options.Board }

// Turn is the seat that moves next.
func (g *Game) Turn() int { return g.turn }

// History lists the lines on the board, in the order they were drawn.
func (g *Game) History() []Line { return g.history }

// DrawnBy is the seat that drew a line, or Nobody.
func (g *Game) DrawnBy(l Line) int { return int(g.drawnBy[l]) }

// Owner is the seat that has a box, or Nobody.
func (g *Game) Owner(box Box) int { return int(g.owners[box]) }

// Score counts a seat's boxes.
func (g *Game) Score(seat int) int { return g.scores[seat] }

// Leaders lists the seats that have the most boxes.
func (g *Game) Leaders() []int {
	var leaders []int
	for seat := range g.options.Seats {
		if g.scores[seat] == slices.Max(g.scores[:]) {
			leaders = append(leaders, seat)
		}
	}
	return leaders
}

// Standing sums up the game for the first seat. Its steps are the lines drawn.
func (g *Game) Standing() rules.Standing {
	s := rules.Standing{Score: g.scores[0], Steps: len(g.history)}
	switch rival := slices.Max(g.scores[1:]); {
	case !g.over():
	case s.Score > rival:
		s.Outcome = rules.Win
	case s.Score < rival:
		s.Outcome = rules.Lose
	default:
		s.Outcome = rules.Tie
	}
	return s
}
