package records

import (
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
)

// Entry is a score that has been entered in a table.
type Entry struct {
	keeper  *Keeper
	score   Score
	written bool
}

// Enter writes a match's score as it stands, and offers it to the lab. A run is entered at each
// checkpoint, and keeps one row and one file. If its score was higher at an earlier one, Enter
// returns that entry. It returns nil for a score that does not rank, or is there already.
func (k *Keeper) Enter(m *match.Match, recording *replay.Replay) *Entry {
	k.Load()
	verdict := VerdictOf(m, recording)
	path := NewScorePath(k.home, recording)
	if !verdict.Ranks() {
		// One run with no score is enough to tell the teacher that the player took part.
		if verdict.Counts() && k.wanted(verdict) && len(k.offered[verdict.Table]) == 0 {
			entry := Entry{keeper: k, score: Score{Verdict: verdict, Path: path, Recording: recording}}
			entry.write()
		}
		return nil
	}
	for _, earlier := range k.tables[verdict.Table] {
		if earlier.Seed != verdict.Seed {
			continue
		}
		if earlier.Compare(verdict) < 0 {
			return &Entry{keeper: k, score: earlier, written: true}
		}
		path = earlier.Path
	}
	isThere := func(s Score) bool { return s.Seed == verdict.Seed && s.Compare(verdict) == 0 }
	hasPlace := func(t Tables) bool { return t.Rank(verdict) > 0 && !slices.ContainsFunc(t[verdict.Table], isThere) }
	if !hasPlace(k.tables) && (!k.wanted(verdict) || !hasPlace(k.offered)) {
		return nil
	}
	e := &Entry{keeper: k, score: Score{Verdict: verdict, Path: path, Recording: recording}}
	e.write()
	return e
}

func (e *Entry) write() {
	k, score := e.keeper, e.score
	if score.Ranks() {
		k.tables.Add(score)
	}
	if k.wanted(score.Verdict) {
		k.offered.Add(score)
	}
	if k.Lab != nil {
		k.Lab.postAt = 0 // at the next Update
	}
	k.write(score.Path, score.Recording, words.Mark("cannot save the score"), func() { e.written = true })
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
	if nameOrDefault(name) == e.score.Name {
		return
	}
	if score := e.score; score.Recording == nil { // it is from before the program started, so read its file first
		e.keeper.jobs.OnDisk(func() func() {
			recording, err := score.Replay()
			return func() {
				e.keeper.reportOnce(words.Mark("cannot name the score"), err)
				if err == nil {
					e.score.Recording = recording
					e.Rename(name)
				}
			}
		})
		return
	}
	renamed := *e.score.Recording
	renamed.Name = name
	e.score.Recording, e.score.Name = &renamed, nameOrDefault(name)
	e.write()
}
