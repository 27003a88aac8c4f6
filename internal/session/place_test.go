package session

import (
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
)

func TestAFinishedRunHasItsPlaceBeforeItIsPosted(t *testing.T) {
	needLab(t)
	for _, playedAs := range []string{"Caf\u00e9", "Cafe\u0301"} {
		m := newMachine(t)
		m.now = time.Now()
		m.openLab(m.Today(), match.Today().Plus(1))
		m.Lab.Contests[0].Name = "Caf\u00e9"
		m.folder.Rules = *m.Lab
		m.kill()
		contest := m.Lab.Contests[0]
		table := contest.Table()
		contest.Name = playedAs
		s := m.start(contest.Setup())
		clearLevels(s, 3)
		m.Jobs.Settle()
		points := s.Match.Standing().Score
		row := func(name string, points int, own bool) records.Score {
			return records.Score{Verdict: records.Verdict{Table: table, Name: name, Points: points}, Own: own}
		}
		m.Records.Lab.Tables = records.Tables{table: {row("Ada", points+1, false), row("Bob", points-1, false), row("Ann", 1, true)}}
		if place, _ := s.Place(); place.Number != 2 || place.Of != 3 || place.Points != points || place.Ahead.Name != "Ada" {
			t.Errorf("%+q: got %+v for %d points", playedAs, place, points)
		}
	}
}
