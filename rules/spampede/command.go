package spampede

import "snakepit/rules"

// Command is the only way to change a game. Its values are stored in replays.
type Command uint16

const (
	// Step moves the centipede one cell. After a lost life or a cleared maze
	// it sets up the board again instead.
	Step Command = 0
	// Reverse swaps head and tail. Neither it nor the next step can kill.
	Reverse Command = 5
)

// Turn points the centipede for its next step. A turn into the neck is ignored.
func Turn(d rules.Dir) Command { return Command(1 + d) }

// Event is what a command caused, for the picture and the sound.
type Event uint8

// The events. Each happened at the head.
const (
	nothing Event = iota
	Ate
	Teleported
	Reversed
	Died
)

// Event is what the last command caused.
func (g *Game) Event() Event { return g.event }

// Apply carries out a command.
func (g *Game) Apply(c Command) error {
	switch {
	case g.phase == Over:
		return rules.ErrOver
	case c > Reverse:
		return rules.ErrBadCommand
	}
	g.event = nothing
	switch {
	case c == Step && g.phase == Crashed:
		g.placeCentipede()
	case c == Step && g.phase == Cleared:
		g.startMaze(g.stage + 1)
	case g.phase != Running:
	case c == Step:
		g.step()
	case c == Reverse:
		g.reverse()
	default:
		g.turn(rules.Dir(c - 1))
	}
	return nil
}
