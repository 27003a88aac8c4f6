package records

import (
	"cmp"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/replay"
)

// Entry is a score that has been entered in a table.
type Entry struct {
	keeper  *Keeper
	score   Score
	written bool
}

// Enter writes a match's score as it stands, and offers it to the lab. It returns
// nil for one that does not rank, or is there already.
func (k *Keeper) Enter(m *match.Match, recording *replay.Replay) *Entry {
	k.Load()
	verdict := VerdictOf(m, recording)
	isThere := func(s Score) bool { return s.Seed == verdict.Seed && s.Compare(verdict) == 0 }
	hasPlace := func(t Tables) bool { return t.Rank(verdict) > 0 && !slices.ContainsFunc(t[verdict.Table], isThere) }
	if !verdict.Ranks() || (!hasPlace(k.tables) && (!k.wanted(verdict) || !hasPlace(k.offered))) {
		return nil
	}
	e := &Entry{keeper: k, score: Score{Verdict: verdict, Path: NewScorePath(k.home, recording), Recording: recording}}
	for _, earlier := range k.tables[verdict.Table] {
		if earlier.Seed == verdict.Seed && verdict.Compare(earlier.Verdict) < 0 { // the same run has got further
			e.score.Path = earlier.Path
		}
	}
	e.write()
	return e
}

func (e *Entry) write() {
	k, score := e.keeper, e.score
	k.tables.Add(score)
	if k.wanted(score.Verdict) {
		k.offered.Add(score)
	}
	if k.Lab != nil {
		k.Lab.postAt = 0
	}
	k.write(score.Path, score.Recording, "cannot save the score", func() { e.written = true })
}

// Rank is the entry's place, or 0 if it fell short. It is not known until
// the score has been written and the whole table read.
func (e *Entry) Rank() (rank int, known bool) {
	if !e.written || !e.keeper.loaded {
		return 0, false
	}
	return e.keeper.tables.Rank(e.score.Verdict), true
}

// Rename changes the name on the score, here and in the lab. Its date stays.
func (e *Entry) Rename(name string) {
	if name == e.score.Recording.Name {
		return
	}
	renamed := *e.score.Recording
	renamed.Name = name
	e.score.Recording, e.score.Name = &renamed, cmp.Or(name, "Player")
	e.write()
}
