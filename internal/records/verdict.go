// Package records keeps what a player has earned: scores, saved games and
// recordings. Each is a replay, and is worth what it scores when it is run again.
package records

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
)

// Verdict is what a replay really scored.
type Verdict struct {
	Table   match.Table
	Seed    uint64 // tells one run from another in its table; in a contest, it is the attempt's number
	Points  int
	Time    time.Duration
	Name    string
	Detail  string
	Subject string `json:",omitzero"` // the name of the level or the pack, if the table has none of its own
	Date    time.Time
	Began   time.Time `json:",omitzero"` // in a contest
	Aided   bool      `json:",omitzero"` // the run had help, which only a player's progress accepts
	Trail   string    `json:",omitzero"` // how the lab tells a copy, where everyone has the same board
	Won     bool      `json:",omitzero"` // the run cleared all that there was to clear
	Slowed  bool      `json:",omitzero"` // a contest's run had Slow assist
	// Computer is set in the lab's tables for a run whose moves are a built-in computer's.
	Computer bool `json:",omitzero"`
}

// VerdictOf judges a match, whose recording is r. It is zero for one that does not count.
func VerdictOf(m *match.Match, r *replay.Replay) Verdict {
	// A contest counts a run that has begun, even if it scored nothing.
	entered := m.Setup.IsContest() && m.Setup.MayRank() && m.Rules.Ranks() && m.Standing().Steps > 0
	if !m.Ranks() && !entered {
		return Verdict{}
	}
	result := m.Result()
	v := Verdict{
		Table: m.Setup.Table(), Seed: m.Setup.RunID(), Began: m.Setup.Began, Slowed: m.Setup.Slowed,
		Points: result.Score, Time: result.Time, Won: result.Outcome == rules.Win, Detail: m.Detail(),
		Name: nameOrDefault(r.Name), Date: r.Date,
	}
	if options, packed := m.Setup.Options.(match.Packed); packed && !games.IsBuiltin(v.Table) && !v.Table.IsContest() {
		v.Subject = options.Subject()
	}
	return v
}

func nameOrDefault(name string) string { return cmp.Or(name, "Player") }

// Ranks reports whether the run has a score to show. It is false for the zero Verdict.
func (v Verdict) Ranks() bool { return v.Points > 0 }

// Counts reports whether the lab takes the run. A contest's marks have a row even for a run that scored nothing.
func (v Verdict) Counts() bool { return v.Ranks() || v.Table.IsContest() }

// ID is a short name for the run, the same in every copy of it. Admins write it in the
// machine's file, so what goes into it must never change.
func (v Verdict) ID() string {
	t := v.Table
	sum := sha256.Sum256(fmt.Appendln(nil, t.Game, t.Mode, t.Edition, t.Day, t.Levels, t.Contest.Board, v.Seed))
	sum[0] = 0xa0 + sum[0]%0x40 // a letter from a to d comes first, or a spreadsheet might take it for a number
	return fmt.Sprintf("%x", sum[:4])
}

// Compare puts the better of two runs first: more points, and then less time.
func (v Verdict) Compare(other Verdict) int {
	return cmp.Or(cmp.Compare(other.Points, v.Points), cmp.Compare(v.Time, other.Time))
}

// ComparePlace is Compare for the lab's tables. In a contest, time settles
// a tie only between runs that won, so that crashing sooner earns nothing.
func (v Verdict) ComparePlace(other Verdict) int {
	switch {
	case !v.Table.IsContest(), v.Points != other.Points, v.Won && other.Won:
		return v.Compare(other)
	case v.Won:
		return -1
	case other.Won:
		return 1
	}
	return 0
}
