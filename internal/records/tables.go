package records

import (
	"fmt"
	"maps"
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
)

// TableSize is how many scores a table shows.
const TableSize = 10

// Score is a row of a table.
type Score struct {
	Verdict
	Path string // of the replay
	// Account owns the file, in the shared table.
	Account string
	// Own is set on the rows of the shared table that are this user's.
	Own bool
	// Recording is kept for a score made since the program started, whose file may not exist yet.
	Recording *replay.Replay
}

// Replay is the score's recording, from memory if it is there.
func (s Score) Replay() (*replay.Replay, error) {
	if s.Recording != nil {
		return s.Recording, nil
	}
	r, err := replay.Load(s.Path)
	if err == nil && s.Account != "" && s.Name != nameOrDefault(r.Name) {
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
