package match

import (
	"math"
	"slices"
	"time"

	"snakepit/rules"
)

// Run is one command given Count times, each Delay after the one before.
type Run struct {
	Command Command
	Delay   uint32 // milliseconds; it matters to playback only
	Count   uint32
}

// Append adds a command to a log.
func Append(log []Run, c Command, delay uint32) []Run {
	if n := len(log) - 1; n >= 0 && log[n].Command == c && log[n].Delay == delay {
		log[n].Count++
		return log
	}
	return append(log, Run{c, delay, 1})
}

// Match is a game in progress and all that led to it.
type Match struct {
	Setup Setup
	Rules Rules
	Game  Game
	// Clocked is the rules of a game that runs on a clock, and nil in a game of turns.
	Clocked Clocked

	listeners []func(Command)
	log       []Run
	last      time.Duration
	forfeited []int
	cutShort  bool
}

// New starts a match, or says what is wrong with the setup.
func New(setup Setup) (*Match, error) {
	m := &Match{Setup: setup}
	var err error
	if m.Rules, err = setup.Start(&m.Setup); err != nil {
		return nil, err
	}
	m.Game = m.Rules.Game()
	m.Clocked, _ = m.Rules.(Clocked)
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
	m.log = Append(m.log, c, delay)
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
func (m *Match) Detail() string { return m.Rules.Detail() }

// Ranks reports whether the match's score may enter the high scores.
func (m *Match) Ranks() bool { return m.Standing().Score > 0 && m.Setup.MayRank() && m.Rules.Ranks() }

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
	Fault     Fault         `json:"fault,omitzero"`
	Team      int           `json:"-"`
}

// Result sums up the match for every seat.
func (m *Match) Result() Result {
	r := Result{Standing: m.Game.Standing()}
	for seat := range m.Setup.Players {
		r.Seats = append(r.Seats, SeatResult{Player: m.Setup.Entrant(seat), Outcome: r.Outcome, Score: r.Score, Team: seat})
	}
	m.Rules.Fill(&r)
	if m.forfeited != nil {
		m.settleForfeits(&r)
	}
	return r
}

// Finished is a match that was played to its end, and when.
type Finished struct {
	*Match
	Date time.Time
}
