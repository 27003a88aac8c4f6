// Package records keeps what a player has earned: scores, saved games and
// recordings. Each is a replay, and is worth what it scores when it is run again.
package records

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
	"snakepit/rules"
)

// TableSize is how many scores a table shows.
const TableSize = 10

// Verdict is what a replay really scored.
type Verdict struct {
	Table   match.Table
	Seed    uint64 // or a contest's attempt; with the table, it tells one run from another
	Points  int
	Time    time.Duration
	Name    string
	Detail  string
	Subject string `json:",omitzero"` // the name of the level or the pack, if the table has none of its own
	Date    time.Time
	Began   time.Time `json:",omitzero"` // in a contest
	Aided   bool      `json:",omitzero"` // in a player's progress; no score has had help
	Trail   string    `json:",omitzero"` // how the lab tells a copy, where everyone has the same board
	Won     bool      `json:",omitzero"` // the run cleared all that there was to clear
	Slowed  bool      `json:",omitzero"` // a contest's run had Slow assist
	// Computer is set in the lab's tables for a run whose moves are a built-in computer's.
	Computer bool `json:",omitzero"`
}

// VerdictOf judges a match, whose recording is r. It is zero for one that does not count.
func VerdictOf(m *match.Match, r *replay.Replay) Verdict {
	entered := m.Setup.IsContest() && m.Setup.MayRank() && m.Rules.Ranks() && m.Standing().Steps > 0
	if !m.Ranks() && !entered {
		return Verdict{}
	}
	result := m.Result()
	v := Verdict{Table: m.Setup.Table(), Seed: m.Setup.RunID(), Points: result.Score, Time: result.Time, Name: cmp.Or(r.Name, "Player"), Detail: m.Detail(), Date: r.Date, Began: m.Setup.Began}
	v.Won, v.Slowed = result.Outcome == rules.Win, m.Setup.Slowed
	if options, packed := m.Setup.Options.(match.Packed); packed && !games.IsBuiltin(v.Table) && !v.Table.IsContest() {
		v.Subject = options.Subject()
	}
	return v
}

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

// Score is a row of a table.
type Score struct {
	Verdict
	Path string // of the replay
	// Account owns the file, in the shared table.
	Account string
	// Own is set on the rows of the shared table that are this user's.
	Own bool
	// Recording is kept for a score made in this run, whose file may not exist.
	Recording *replay.Replay
}

// Replay is the score's recording, from memory if it is there.
func (s Score) Replay() (*replay.Replay, error) {
	if s.Recording != nil {
		return s.Recording, nil
	}
	r, err := replay.Load(s.Path)
	if err == nil && s.Account != "" && s.Name != cmp.Or(r.Name, "Player") {
		r.Name, r.Setup.Names = s.Name, nil // the lab shows accounts in place of typed names
	}
	return r, err
}

// Tables holds the best scores of each table, best first.
type Tables map[match.Table][]Score

// Rank is the place, from 1, that a run has or would take, or 0 if it falls short.
func (t Tables) Rank(v Verdict) int {
	rank := 1
	for _, score := range t[v.Table] {
		if score.Compare(v) > 0 || (score.Seed == v.Seed && score.Compare(v) == 0) {
			break
		}
		if score.Seed == v.Seed {
			return 0 // the same run got further before
		}
		rank++
	}
	if rank > TableSize {
		return 0
	}
	return rank
}

// Add enters a score, in place of an earlier stage of the same run. Of equal scores, the first added stays ahead.
func (t Tables) Add(score Score) {
	if rank := t.Rank(score.Verdict); rank > 0 {
		rows := slices.DeleteFunc(slices.Clone(t[score.Table]), func(s Score) bool { return s.Seed == score.Seed })
		rows = slices.Insert(rows, rank-1, score)
		t[score.Table] = rows[:min(len(rows), TableSize)]
	}
}

// tablesOf ranks the scores that pass a test.
func tablesOf(scores []Score, takes func(Verdict) bool) Tables {
	tables := Tables{}
	for _, score := range scores {
		if takes(score.Verdict) {
			tables.Add(score)
		}
	}
	return tables
}

// Names lists the tables that have scores, in the order to show them.
func (t Tables) Names() []match.Table { return slices.SortedFunc(maps.Keys(t), games.CompareTables) }

// Best is the top score of a table, or the zero Score.
func (t Tables) Best(table match.Table) Score {
	if rows := t[table]; len(rows) > 0 {
		return rows[0]
	}
	return Score{}
}

// OwnPlace is this user's place in a shared table, from 1, or 0 if they have no row.
func (t Tables) OwnPlace(table match.Table) int {
	return 1 + slices.IndexFunc(t[table], func(s Score) bool { return s.Own })
}

// Variant is games.Variant, or the name of the level or pack where that is not built in.
func (t Tables) Variant(c *words.Catalogue, table match.Table) string {
	if subject := t.Best(table).Subject; subject != "" {
		return fmt.Sprintf("%s (%.4s)", subject, table.Levels)
	}
	return games.Variant(c, table)
}

// Title names a table.
func (t Tables) Title(c *words.Catalogue, table match.Table) string {
	return games.TableTitle(c, table, t.Variant(c, table))
}
