package match

import (
	"math"
	"slices"
	"time"

	"snakepit/rules"
)

// Command is a game's own command, as shared code carries it.
type Command uint16

// Game is what all rules have in common. A view or a computer player asserts its own concrete type.
type Game interface {
	Standing() rules.Standing
}

// adapter speaks for one game's rules.
type adapter interface {
	apply(Command) error
	// fill adds to a result what only this game knows.
	fill(*Result)
	detail() string
	// ranks reports whether the game, as it stands, has a score that a table would take.
	ranks() bool
}

// Run is one command given Count times, each Delay after the one before.
type Run struct {
	Command Command
	Delay   uint32 // milliseconds; it matters to playback only
	Count   uint32
}

// Match is a game in progress and all that led to it.
type Match struct {
	Setup Setup
	Game  Game
	// Exactly one of these is set: the game runs on a clock, or its seats take turns.
	Clocked Clocked
	Mover   func() (seat int)

	rules     adapter
	listeners []func(Command)
	log       []Run
	last      time.Duration
	forfeited []int
	cutShort  bool
}

// New starts a match, or says what is wrong with the setup.
func New(setup Setup) (*Match, error) {
	m := &Match{Setup: setup}
	if err := setup.start(m); err != nil {
		return nil, err
	}
	return m, nil
}

// Listen has a function called after each command that is logged from now on.
func (m *Match) Listen(hear func(Command)) { m.listeners = append(m.listeners, hear) }

// Apply carries out a command and logs it, at a time on the match's own clock.
func (m *Match) Apply(c Command, at time.Duration) error {
	if err := m.give(c); err != nil {
		return err
	}
	if m.log == nil {
		m.log = make([]Run, 0, 4096) // room for a long game, so that logging does not allocate in play
	}
	delay := uint32(min(max(at-m.last, 0).Milliseconds(), math.MaxUint32))
	m.last += time.Duration(delay) * time.Millisecond
	if n := len(m.log) - 1; n >= 0 && m.log[n].Command == c && m.log[n].Delay == delay {
		m.log[n].Count++
	} else {
		m.log = append(m.log, Run{c, delay, 1})
	}
	for _, hear := range m.listeners {
		hear(c)
	}
	return nil
}

// ApplyUnlogged carries out a command that is in some log already.
func (m *Match) ApplyUnlogged(c Command) error { return m.give(c) }

// SetLog gives a match the log that brought it to where it stands, so that it can be played on.
func (m *Match) SetLog(log []Run) {
	m.log, m.last = slices.Clip(log), 0
	for _, run := range log {
		m.last += time.Duration(run.Count) * time.Duration(run.Delay) * time.Millisecond
	}
}

// Log lists the commands so far. Its last run may still grow.
func (m *Match) Log() []Run { return m.log }

// Elapsed is the time of the last command.
func (m *Match) Elapsed() time.Duration { return m.last }

// Standing sums up the match for its first seat.
func (m *Match) Standing() rules.Standing {
	if m.forfeited != nil {
		return m.Result().Standing
	}
	return m.Game.Standing()
}

// Detail says in a few words how the score was made.
func (m *Match) Detail() string { return m.rules.detail() }

// Ranks reports whether the match's score may enter the high scores.
func (m *Match) Ranks() bool { return m.Standing().Score > 0 && m.Setup.MayRank() && m.rules.ranks() }

// Result is how a match stands. Standing and Eaten are the first seat's.
type Result struct {
	rules.Standing
	Time   time.Duration // of the game, counted from its commands
	Eaten  int
	Rounds int // played, in a Party
	Seats  []SeatResult
}

// SeatResult is how a match stands for one seat.
type SeatResult struct {
	Player    Entrant       `json:"player"`
	Outcome   rules.Outcome `json:"outcome"`
	Score     int           `json:"score"`
	Forfeited bool          `json:"forfeited,omitempty"`
}

// Result sums up the match for every seat.
func (m *Match) Result() Result {
	r := Result{Standing: m.Game.Standing()}
	for seat := range m.Setup.Players {
		r.Seats = append(r.Seats, SeatResult{Player: m.Setup.Entrant(seat), Outcome: r.Outcome, Score: r.Score})
	}
	if m.rules.fill(&r); m.forfeited != nil {
		m.settleForfeits(&r)
	}
	return r
}
