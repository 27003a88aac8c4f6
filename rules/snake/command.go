package snake

import "snakepit/rules"

// Command is the only way to change a game. Its values are stored in replays.
type Command uint16

// Step moves every snake one cell. After a lost life, a cleared level or a
// round it sets up the board again instead.
const Step Command = 0

// Turn points a seat's snake for its next step. A turn into the neck is ignored.
func Turn(seat int, d rules.Dir) Command {
	return Command(1 + seat*int(rules.DirCount) + int(d))
}

// Apply carries out a command. Events then lists what it caused.
func (g *Game) Apply(c Command) error {
	seat, d := int(c-1)/int(rules.DirCount), rules.Dir(c-1)%rules.DirCount
	switch {
	case g.phase == Over:
		return rules.ErrOver
	case c != Step && seat >= len(g.players):
		return rules.ErrBadCommand
	}
	g.events = g.events[:0]
	switch {
	case c != Step:
		g.players[seat].turn(d)
	case g.phase == Crashed && g.options.Mode == Party:
		g.round++
		g.startRound()
	case g.phase == Crashed:
		g.placeSnakes()
	case g.phase == Cleared:
		g.startLevel(g.stage + 1)
	default:
		g.step()
	}
	return nil
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Ate        EventKind = iota // Points for an apple at the cell
	TookBonus                   // Bonus was picked up at the cell
	Teleported                  // the head came through a portal or an edge
	Died                        // the head, at the cell, ran into something
)

// Event is something for the picture and the sound to show.
type Event struct {
	Kind   EventKind
	Seat   int
	Cell   rules.Cell
	Points int
	Bonus  rules.Bonus
}

// Events lists what the last command caused. The next command reuses the slice.
func (g *Game) Events() []Event { return g.events }
