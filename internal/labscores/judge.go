package labscores

import (
	"context"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

// runID is what a copy of a run shares with it, whatever else was edited.
type runID struct {
	Table match.Table
	Seed  uint64
}

// verdict is what a file really scores. It is zero for one that does not rank.
type verdict struct {
	runID
	Points int
	Name   string
	Detail string
	Date   int64 // as claimed, in seconds since 1970
}

func (v verdict) ranks() bool { return v.Points > 0 }

// judged is a file and its verdict.
type judged struct {
	entry
	verdict
}

// judge plays a replay again, and says roughly how much work that was. The
// verdict means nothing if ctx has ended.
func judge(ctx context.Context, data []byte) (v verdict, work int) {
	// A file that trips a bug in the rules must not close every game in the lab.
	defer func() {
		if recover() != nil {
			v = verdict{}
		}
	}()
	work = len(data)
	r, err := replay.Decode(data)
	if err != nil {
		return verdict{}, work
	}
	m, err := match.New(r.Setup)
	if err != nil {
		return verdict{}, work
	}
	// Rerun cannot be interrupted, and a few bytes can ask for millions of steps.
	for _, run := range r.Log {
		for range run.Count {
			work++
			if m.Apply(run.Command, 0) != nil || (work%1024 == 0 && ctx.Err() != nil) {
				return verdict{}, work
			}
		}
	}
	if !m.Ranks() {
		return verdict{}, work
	}
	s := store.ScoreOf(m, r)
	return verdict{runID{s.Table, s.Seed}, s.Points, s.Name, s.Detail, s.Date.Unix()}, work
}
