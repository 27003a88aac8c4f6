package records

import (
	"path/filepath"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/words"
	"snakepit/rules"
)

// Clear is the best points with which a level has been cleared.
type Clear struct {
	Unaided int
	Any     int // with or without help
}

// Progress holds the levels that a player has cleared and the days that they have played, by their tables.
// Unlike a score, a clear may have had help.
type Progress map[match.Table]Clear

func progressDir(home store.Home) string { return filepath.Join(home.Data, "progress") }

// add notes a clear, and reports whether it is better than any before.
func (p Progress) add(v Verdict) bool {
	before := p[v.Table]
	after := Clear{before.Unaided, max(before.Any, v.Points)}
	if !v.Aided {
		after.Unaided = max(before.Unaided, v.Points)
	}
	p[v.Table] = after
	return after != before
}

func (p Progress) merge(other Progress) {
	for table, theirs := range other {
		p[table] = Clear{max(p[table].Unaided, theirs.Unaided), max(p[table].Any, theirs.Any)}
	}
}

// clearOf judges a level that was played alone, or a day's board. It is zero unless a person
// played, and cleared the level. A day's board counts as it stands.
func clearOf(m *match.Match, _ *replay.Replay) Verdict {
	standing, table := m.Standing(), m.Setup.Table()
	if (standing.Outcome != rules.Win && table.Day == 0) || m.Setup.Players[0] != match.Human {
		return Verdict{}
	}
	return Verdict{Table: table, Points: standing.Score, Aided: !m.Setup.MayRank()}
}

// readProgress reads the progress folder. It counts the high scores too, since the second release had no such folder.
func readProgress(home store.Home, scores Tables) (Progress, []error) {
	progress := Progress{}
	clears, problems := readFolder(home, progressDir(home), clearOf)
	for _, clear := range clears {
		progress.add(clear.Verdict)
	}
	for table := range scores {
		progress.add(scores.Best(table).Verdict)
	}
	return progress, problems
}

// Progress is what the user has cleared. Until Loaded, it holds only what was cleared in this run of the program.
func (k *Keeper) Progress() Progress { return k.progress }

// NoteClear keeps a level that was played alone or a day's board, if it is the player's best there.
func (k *Keeper) NoteClear(m *match.Match, recording *replay.Replay) {
	if k.progress.add(clearOf(m, recording)) {
		k.write(filepath.Join(progressDir(k.home), fileNameFor(recording)), recording, words.Mark("cannot save your progress"), nil)
	}
}
