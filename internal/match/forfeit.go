package match

import (
	"slices"

	"snakepit/internal/enum"
	"snakepit/rules"
)

// Forfeits are numbered above every game's own commands.
const firstForfeit Command = 0xff00

// Forfeit is the command by which a program's seat loses. The others play on, if they have someone left to beat.
func Forfeit(seat int) Command { return firstForfeit + Command(seat) }

// Fault is why a program forfeited. It holds none of the program's own text, so anyone may be shown it.
type Fault uint8

// The faults. A replay from before they were kept has UnknownFault.
const (
	UnknownFault Fault = iota
	NotStarted
	Crashed
	Slow
	Silent // it was waiting for input, with its answer unsent
	WrongAnswer
	OutOfTurn
	faultCount
)

func (f Fault) String() string {
	return [...]string{"", "not-started", "crashed", "slow", "silent", "wrong-answer", "out-of-turn"}[f]
}

// MarshalText writes the fault's name.
func (f Fault) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the fault's name.
func (f *Fault) UnmarshalText(text []byte) error { return enum.Parse("fault", faultCount, text, f) }

// Blame notes why a seat is to forfeit.
func (m *Match) Blame(seat int, fault Fault) {
	faults := make([]Fault, len(m.Setup.Players))
	copy(faults, m.Faults())
	faults[seat] = fault
	m.Setup.Faults = faults
}

// Faults lists each seat's fault, or is nil if nobody has forfeited.
func (m *Match) Faults() []Fault {
	if m.forfeited == nil {
		return nil
	}
	return m.Setup.Faults
}

// give carries out a command of the rules', or a forfeit.
func (m *Match) give(c Command) error {
	switch {
	case m.cutShort:
		return rules.ErrOver
	case c < firstForfeit:
		return m.Rules.Apply(c)
	}
	return m.forfeit(int(c - firstForfeit))
}

func (m *Match) forfeit(seat int) error {
	if m.Game.Standing().Over() {
		return rules.ErrOver
	}
	if seat >= len(m.Setup.Players) || m.Setup.Players[seat] != Program || m.HasForfeited(seat) {
		return rules.ErrBadCommand
	}
	m.forfeited = append(m.forfeited, seat)
	m.cutShort = m.sidesLeft() < 2
	if game, revives := m.Rules.(Reviving); revives {
		return game.Retire(seat)
	}
	return nil
}

// HasForfeited reports whether a seat's program has forfeited.
func (m *Match) HasForfeited(seat int) bool { return slices.Contains(m.forfeited, seat) }

// CutShort reports whether a forfeit ended the match before its rules did.
func (m *Match) CutShort() bool { return m.cutShort }

func (m *Match) sidesLeft() int {
	sides := map[int]bool{}
	for _, seat := range m.Result().Seats {
		if !seat.Forfeited {
			sides[seat.Team] = true
		}
	}
	return len(sides)
}

// settleForfeits makes those who forfeited lose. If that leaves a finished match with no winner, it goes to the best of the rest.
func (m *Match) settleForfeits(r *Result) {
	var best []*SeatResult
	decided := !m.cutShort && !r.Over()
	for i := range r.Seats {
		seat := &r.Seats[i]
		seat.Forfeited = m.HasForfeited(i)
		switch {
		case seat.Forfeited:
			seat.Outcome = rules.Lose
			if i < len(m.Setup.Faults) {
				seat.Fault = m.Setup.Faults[i]
			}
		case best == nil || seat.Score > best[0].Score:
			best = []*SeatResult{seat}
		case seat.Score == best[0].Score:
			best = append(best, seat)
		}
		decided = decided || seat.Outcome == rules.Win
	}
	for _, seat := range best {
		switch {
		case decided:
		case m.cutShort || len(best) == 1:
			seat.Outcome = rules.Win
		default:
			seat.Outcome = rules.Tie
		}
	}
	if m.cutShort || r.Over() {
		r.Outcome = r.Seats[0].Outcome
	}
}
