package store

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/textfile"
)

// TableSize is how many scores a table shows.
const TableSize = 10

const replayExt = ".replay"

// Score is a row of a table: what a replay really scored.
type Score struct {
	Table  match.Table
	Points int
	Name   string
	Detail string
	Date   time.Time
	Seed   uint64 // with the table, it tells one run from another
	Path   string // of the replay
	// Account owns the file, in the shared table.
	Account string
	// Recording is kept for a score made in this run, whose file may not exist.
	Recording *replay.Replay
}

// Replay is the score's recording, from memory if it is there.
func (s Score) Replay() (*replay.Replay, error) {
	if s.Recording != nil {
		return s.Recording, nil
	}
	return replay.Load(s.Path)
}

// ScoreOf is the row for a finished match, whose recording is r.
func ScoreOf(m *match.Match, r *replay.Replay) Score {
	return Score{
		Table: m.Setup.Table(), Points: m.Standing().Score, Detail: m.Detail(), Seed: m.Setup.Seed,
		Name: cmp.Or(r.Name, "Player"), Date: r.Date,
	}
}

// Tables holds the best scores of each table, best first.
type Tables map[match.Table][]Score

// Rank is the place, from 1, that points would take, or 0 if they fall short.
func (t Tables) Rank(table match.Table, points int) int {
	rank := 1
	for _, score := range t[table] {
		if score.Points >= points {
			rank++
		}
	}
	if rank > TableSize {
		return 0
	}
	return rank
}

// Add enters a score, unless its run is there. Of equal scores, the first added stays ahead.
func (t Tables) Add(score Score) {
	rows := t[score.Table]
	rank := t.Rank(score.Table, score.Points)
	if rank > 0 && !slices.ContainsFunc(rows, func(s Score) bool { return s.Seed == score.Seed }) {
		rows = slices.Insert(rows, rank-1, score)
		t[score.Table] = rows[:min(len(rows), TableSize)]
	}
}

// Names lists the tables that have scores, in the order to show them.
func (t Tables) Names() []match.Table { return slices.SortedFunc(maps.Keys(t), CompareTables) }

// CompareTables orders tables by game, mode and options.
func CompareTables(a, b match.Table) int {
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Mode, b.Mode),
		len(a.Options)-len(b.Options), strings.Compare(a.Options, b.Options))
}

// NewScorePath names a file for a score. No two copies of the game pick the
// same one, so scores need no lock.
func (h Home) NewScorePath(r *replay.Replay) string {
	return filepath.Join(h.ScoresDir(), scoreFileName(r))
}

func scoreFileName(r *replay.Replay) string {
	return fmt.Sprintf("%s-%s-%s-%.10s%s", r.Setup.Game, r.Setup.Mode, r.Date.Format("20060102-150405"), rand.Text(), replayExt)
}

// WriteReplay stores a replay in a file.
func WriteReplay(path string, r *replay.Replay) error {
	data, err := r.Encode()
	if err != nil {
		return textfile.About(path, err)
	}
	return WriteFile(path, data)
}

// LoadScores re-runs the user's score files. One that is damaged is reported and left alone.
func (h Home) LoadScores() (Tables, []error) {
	entries, err := os.ReadDir(h.ScoresDir())
	if err != nil && !isMissing(err) {
		return Tables{}, []error{textfile.About(h.ScoresDir(), err)}
	}
	var scores []Score
	var problems []error
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), replayExt) {
			continue
		}
		path := filepath.Join(h.ScoresDir(), entry.Name())
		r, m, err := rerunFile(path)
		if err == nil && !m.Standing().Over() {
			err = fmt.Errorf("%s: its game does not play to an end", path)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%w; that score is left out", err))
		} else if m.Ranks() {
			score := ScoreOf(m, r)
			score.Path = path
			scores = append(scores, score)
		}
	}
	slices.SortStableFunc(scores, func(a, b Score) int { return a.Date.Compare(b.Date) })
	tables := Tables{}
	for _, score := range scores {
		tables.Add(score)
	}
	return tables, problems
}
