package lab

import (
	"context"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
)

// Reason is why a file is in no table.
type Reason uint8

// The reasons.
const (
	NoScore    Reason = iota // it is damaged, or is practice, or does not play to a score
	OtherBoard               // its contest or its levels are not the lab's
	Early
	Late
	Copy
	Hidden
	BeforeFreshStart
	NoGrant // it had Slow assist, which its account was not granted
)

// String is the reason's name for scripts.
func (r Reason) String() string {
	return [...]string{"no-score", "other-board", "early", "late", "copy", "hidden", "before-fresh-start", "slow-assist"}[r]
}

// Refusal is a file that is in no table.
type Refusal struct {
	records.Score
	Posted   time.Time
	Reason   Reason
	Original records.Score // of a Copy
}

// Refused lists the files that were played again and are in no table, oldest first.
// An earlier stage of a run that is in a table is not among them.
func (f Folder) Refused(ctx context.Context) ([]Refusal, error) {
	names := logins{}
	files, err := f.judgeAll(ctx, names, nil)
	return f.refusals(files, names), err
}

func (f Folder) refusals(files []judged, names logins) []Refusal {
	slices.SortFunc(files, func(a, b judged) int { return oldestFirst(a.entry, b.entry) })
	var refusals []Refusal
	refuse := func(file judged, reason Reason, original records.Score) {
		refusals = append(refusals, Refusal{f.rowOf(file, names), file.posted(), reason, original})
	}
	var timely []judged
	for _, file := range files {
		switch {
		case !file.Counts():
			refuse(file, NoScore, records.Score{})
		case !f.postedInTime(file):
			refuse(file, f.whyNotInTime(file), records.Score{})
		default:
			timely = append(timely, file)
		}
	}
	f.useCurrentNames(timely)
	kept, copies := separateCopies(timely)
	for _, c := range copies {
		refuse(c.file, Copy, f.rowOf(c.original, names))
	}
	for _, file := range kept {
		switch {
		case f.hidesAccount(file.owner, names) || slices.Contains(f.Rules.HiddenRuns, file.ID()):
			refuse(file, Hidden, records.Score{})
		case !f.shows(file.Verdict, file.posted()):
			refuse(file, BeforeFreshStart, records.Score{})
		case !f.allowsPace(file.Verdict, file.owner, names):
			refuse(file, NoGrant, records.Score{})
		}
	}
	slices.SortStableFunc(refusals, func(a, b Refusal) int { return a.Posted.Compare(b.Posted) })
	return refusals
}

// whyNotInTime is the reason for a file that inTime refuses.
func (f Folder) whyNotInTime(file judged) Reason {
	table := file.Table
	if !table.IsContest() {
		switch {
		case table.Day == 0:
			return OtherBoard
		case match.DayOf(file.posted().Local()) < table.Day:
			return Early
		}
		return Late
	}
	contest, known := f.Rules.ContestNamed(table.Contest.Name)
	began := dateOf(file.Verdict, file.posted())
	if !file.Began.IsZero() && file.Began.Before(began) {
		began = file.Began
	}
	switch {
	case !known || !contest.Owns(table):
		return OtherBoard
	case !contest.HasOpened(began.Local()):
		return Early
	}
	return Late
}
