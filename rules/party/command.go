package party

import "snakepit/rules"

// Command is the only way to change a match. Its values are stored in replays.
type Command uint16

// Tick is one beat. After a round it sets up the next instead.
const Tick Command = 0

// Each seat has eight commands: four turns, two for the dash, one to retire from a Pit, and one that is not used.
const (
	commandsPerSeat = 8
	dashOn, dashOff = 4, 5
	retire          = 6
)

// Turn points a seat's snake for its next step. A turn into the neck is ignored.
func Turn(seat int, d rules.Dir) Command { return Command(1 + seat*commandsPerSeat + int(d)) }

// Dash presses or releases a seat's button. It counts from the next even beat.
func Dash(seat int, held bool) Command {
	if held {
		return Command(1 + seat*commandsPerSeat + dashOn)
	}
	return Command(1 + seat*commandsPerSeat + dashOff)
}

// Retire takes a seat out of a Pit: once its snake is dead, it stays so for the rest of the match.
func Retire(seat int) Command { return Command(1 + seat*commandsPerSeat + retire) }

// Apply carries out a command. Events then lists what it caused.
func (g *Game) Apply(c Command) error {
	seat, act := int(c-1)/commandsPerSeat, int(c-1)%commandsPerSeat
	switch {
	case g.phase == Over:
		return rules.ErrOver
	case c != Tick && (seat >= len(g.snakes) || act > retire || (act == retire && !g.options.Pit)):
		return rules.ErrBadCommand
	}
	g.events = g.events[:0]
	switch {
	case c == Tick && g.phase == RoundOver:
		g.startRound()
	case c == Tick:
		g.beat()
	case act == retire:
		g.snakes[seat].retired, g.snakes[seat].BackIn = true, 0
	case act >= dashOn:
		g.snakes[seat].Held = act == dashOn
	case rules.Dir(act) != g.snakes[seat].Body.Head().Behind:
		g.snakes[seat].Heading = rules.Dir(act)
	}
	return nil
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	RoundBegan EventKind = iota
	Ate
	DashBegan
	PickupOffered
	TookPickup
	ShieldBroke
	WasCut     // By someone's scissors
	Crashed    // into a wall, or the body of By; in a Pit, also with no way out past By
	Outweighed // in a meeting of heads, By one as long or longer
	Crushed    // by the walls closing in
	WallsWarned
	WallsClosed
	CameBack // in a Pit
)

// Event is something for the picture and the sound to show.
type Event struct {
	Kind     EventKind
	Seat, By int
	Cell     rules.Cell
	Power    Power
}

// IsDeath reports whether the event is the end of a snake.
func (e Event) IsDeath() bool { return e.Kind >= Crashed && e.Kind <= Crushed }

// Events lists what the last command caused. The next command reuses the slice.
func (g *Game) Events() []Event { return g.events }

func (g *Game) announce(kind EventKind, seat, by int, at rules.Cell) {
	g.events = append(g.events, Event{Kind: kind, Seat: seat, By: by, Cell: at})
}
