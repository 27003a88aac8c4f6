package ui

import (
	"fmt"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

type scoreboard struct {
	tables store.Tables
	loaded bool
}

// Scores are the user's tables. They start empty, and fill in from the disk.
func (st *Stage) Scores() store.Tables {
	if st.scores.tables == nil {
		st.scores.tables = store.Tables{}
		st.ReloadScores()
	}
	return st.scores.tables
}

// ScoresLoaded reports whether the tables have come from the disk yet.
func (st *Stage) ScoresLoaded() bool { return st.scores.loaded }

// ReloadScores picks up what another copy of the game has scored.
func (st *Stage) ReloadScores() {
	st.Go(func() func() {
		tables, problems := st.Launch.Home.LoadScores()
		return func() {
			// What could not be written still counts until the program ends.
			for _, rows := range st.scores.tables {
				for _, score := range rows {
					tables.Add(score)
				}
			}
			if !st.scores.loaded {
				for _, problem := range problems {
					st.Report("", problem)
				}
			}
			st.scores = scoreboard{tables, true}
		}
	})
}

// SaveScore enters a finished match in its table.
func (st *Stage) SaveScore(m *match.Match, name string) {
	recording := replay.Of(m, name, time.Now())
	score := store.ScoreOf(m, recording)
	score.Path = st.Launch.Home.NewScorePath(recording)
	score.Recording, st.lab.postAt = recording, st.Now
	st.Scores().Add(score)
	st.WakeAt(st.Now)
	st.OnDisk(func() func() {
		err := store.WriteReplay(score.Path, recording)
		return func() { st.Report("cannot save the score", err) }
	})
}

// Record writes a match to the file that --record named, if it named one.
func (st *Stage) Record(m *match.Match) {
	if st.Launch.Record == "" {
		return
	}
	recording := replay.Of(m, st.Settings.Name, time.Now())
	st.OnDisk(func() func() {
		err := store.WriteReplay(st.Launch.Record, recording)
		return func() {
			st.Failure = nil
			if err != nil {
				st.Failure = fmt.Errorf("cannot write the recording: %w", err)
				st.show(st.Failure.Error(), true)
			}
		}
	})
}
