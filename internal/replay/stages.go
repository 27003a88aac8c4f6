package replay

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
)

// ClearedLevels cuts each level that a run cleared out of its replay, as a
// replay of that level alone. A level that was restarted counts from there.
func (r *Replay) ClearedLevels() (cleared []*Replay) {
	cursor, err := r.Cursor()
	if err != nil {
		return nil
	}
	run, isStaged := cursor.Match.Rules.(match.Staged)
	if !isStaged {
		return nil
	}
	var log []match.Run
	stepsBefore := 0
	for !cursor.Ended() {
		command, due := cursor.Next()
		log = match.Append(log, command, uint32((due - cursor.At).Milliseconds()))
		if cursor.Step() != nil {
			break
		}
		steps := cursor.Match.Standing().Steps
		if run.Opened() {
			stepsBefore, log = steps, nil
		} else if alone, points, ok := run.Cleared(); ok {
			result := rules.Standing{Outcome: rules.Win, Score: points, Steps: steps - stepsBefore}
			cleared = append(cleared, &Replay{Setup: levelSetup(r.Setup, alone), Name: r.Name, Date: r.Date, Result: result, Log: log})
			log = nil
		}
	}
	return cleared
}

func levelSetup(run match.Setup, alone match.Options) match.Setup {
	run.Options = alone
	if run.IsContest() { // a contest's seed is known beforehand, so the level alone is only practice
		run.Contest, run.Attempt, run.Began = match.ContestKey{}, 0, time.Time{}
		run.Slowed, run.Practice = false, true
	}
	return run
}
