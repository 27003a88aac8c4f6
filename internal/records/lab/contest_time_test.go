//go:build linux

package lab

import (
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
)

func TestAContestKeepsToItsTimesOfDay(t *testing.T) {
	contest := cup()
	contest.First, contest.Opens, contest.Last, contest.Closes = 20260907, 14*time.Hour, 20260907, 15*time.Hour
	var f Folder
	f.Rules.Contests = []match.Contest{contest}
	at := func(minute int) time.Time { return time.Date(2026, 9, 7, 14, minute, 0, 0, time.Local) }
	for _, c := range []struct {
		began, posted int // minutes after it opens
		want          bool
	}{{-1, 2, false}, {0, 2, true}, {59, 62, true}, {60, 62, false}, {59, 70, false}, {10, -5, false}} {
		run := records.Verdict{Table: contest.Table(), Time: 2 * time.Minute, Began: at(c.began).UTC()}
		if got := f.inTime(run, at(c.posted)); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestAContestKeepsItsRunsWhenItsNameIsEncodedAnew(t *testing.T) {
	f, contest := newFolder(t), cup()
	var own []records.Score
	for i, name := range []string{"Cafe\u0301  cup", "Caf\u00e9\u00a0cup"} {
		contest.Name = name
		f.Rules.Contests = []match.Contest{contest}
		setup := contest.Setup()
		setup.Attempt = uint64(i + 1)
		own = append(own, attempt(t, setup, match.Computer, 400-200*i))
		must(t, f.Post(t.Context(), tablesOf(own...)))
	}
	tables, err := f.Read(t.Context(), nil)
	must(t, err)
	if len(tables) != 1 || tables.Best(contest.Table()).Points != own[0].Points || len(filesIn(t, f, "*")) > len(own) {
		t.Errorf("got %+v from %q", tables, filesIn(t, f, "*"))
	}
}
