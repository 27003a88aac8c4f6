package arcade

import "snakepit/rules"

// Command is the only way to change a game. Its values are stored in replays.
type Command uint16

// The commands, besides Turn.
const (
	// Tick is one beat. After a lost life or a cleared level it sets up the board again instead.
	Tick Command = 0
	// Reverse swaps a centipede's head and tail. Neither it nor the next step can kill.
	Reverse Command = 5
	// DashOn and DashOff press and release the button. Each counts from the next step.
	DashOn  Command = 6
	DashOff Command = 7
	// Restart begins a campaign's level again. It gives back no life.
	Restart Command = 8
)

// Turn points the snake for its next step. A turn into the neck is ignored.
func Turn(d rules.Dir) Command { return Command(1 + d) }

// Apply carries out a command. Events then lists what it caused.
func (g *Game) Apply(c Command) error {
	switch {
	case g.phase == Over:
		return rules.ErrOver
	case c > Restart, c == Reverse && g.options.Game != rules.ForSpampede, c == Restart && g.options.Mode != Campaign:
		return rules.ErrBadCommand
	}
	g.events = g.events[:0]
	switch {
	case c == Restart:
		g.lives, g.eaten = min(g.lives, g.livesAtStart), g.eatenAtStart
		g.startLevel(g.stage)
	case c == Tick && g.phase == Crashed:
		g.startLife()
	case c == Tick && g.phase == Cleared:
		g.standing.Score += g.tally.Total()
		g.startLevel(g.stage + 1)
	case g.phase != Running:
	case c == Tick:
		g.beat()
	case c == Reverse:
		g.reverse()
	case c == DashOn || c == DashOff:
		g.dashing = c == DashOn
	default:
		g.turn(rules.Dir(c - 1))
	}
	return nil
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	LevelBegan EventKind = iota
	LifeBegan
	Ate
	TookBonus
	BonusOffered
	TookKey
	Teleported
	DashBegan
	Reversed
	Strained // a step that would kill is being held
	Escaped  // and the player got out of it
	ChainBroke
	BitMouse
	Caught // a creature was shut in
	BossWarned
	BossStruck
	BossLanded
	BossShrugged // it was shut in, but its armour held
	BossHit
	TrailLaid
	Died
)

// Event is something for the picture and the sound to show.
type Event struct {
	Kind   EventKind
	Cell   rules.Cell
	Points int
	Bonus  rules.Bonus // that was taken or offered
}

// Events lists what the last command caused. The next command reuses the slice.
func (g *Game) Events() []Event { return g.events }

func (g *Game) announce(kind EventKind, at spot, points int) {
	g.events = append(g.events, Event{Kind: kind, Cell: at.cell(), Points: points})
}
