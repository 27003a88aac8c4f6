//go:build linux

package lab

import (
	"os"
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
)

func day(offset int) match.Day { return match.DayOf(time.Now().AddDate(0, 0, offset)) }

func cup() match.Contest {
	return match.Contest{Name: "Cup", Options: snakegame.Classic{Speed: 5, Growth: 2, Apples: 400}, Seed: 7, First: day(-1), Last: day(1)}
}

// attempt is a person's unfinished run, which the computer steered.
func attempt(t *testing.T, setup match.Setup, by match.Player, steps int) records.Score {
	t.Helper()
	setup.Players = []match.Player{by}
	m, err := match.New(setup)
	must(t, err)
	must(t, runner.Simulate(t.Context(), m, steps))
	m.Setup.Players = []match.Player{match.Human}
	r := replay.Of(m, "Ada", time.Now())
	return records.Score{Verdict: records.VerdictOf(m, r), Recording: r}
}

func TestAContestTakesOnlyItsOwnBoardInItsOwnDays(t *testing.T) {
	score := attempt(t, cup().Setup(), match.Computer, 200)
	for name, change := range map[string]func(*match.Contest){
		"seed":    func(c *match.Contest) { c.Seed++ },
		"speed":   func(c *match.Contest) { c.Options = snakegame.Classic{Speed: 1, Growth: 2, Apples: 400} },
		"name":    func(c *match.Contest) { c.Name = "Plate" },
		"over":    func(c *match.Contest) { c.First, c.Last = day(-9), day(-2) },
		"to come": func(c *match.Contest) { c.First, c.Last = day(2), day(9) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			f.Rules.Contests = []match.Contest{cup()}
			must(t, f.Post(t.Context(), tablesOf(score)))
			wantRows(t, f, score)

			change(&f.Rules.Contests[0])
			other := f.Rules.Contests[0]
			must(t, f.Post(t.Context(), tablesOf(attempt(t, cup().Setup(), match.Computer, 300))))
			if files := filesIn(t, f, "*"); len(files) != 1 {
				t.Errorf("the folder holds %q", files)
			}
			// The file claims the contest's days, and its key if the board is another.
			put(t, f, "claim"+contestExt, encode(t, score, func(r *replay.Replay) {
				r.Date, _ = time.ParseInLocation(time.DateOnly, other.First.String(), time.Local)
				r.Setup.Contest.Board, r.Setup.Attempt = other.Table().Contest.Board, 1
			}))
			wantRows(t, f)
		})
	}
}

func TestOnOneBoardACopyIsKnownByItsMoves(t *testing.T) {
	level := match.Contest{Name: "Level", Options: arcadegame.MainPack(snakegame.ID).From(1), Seed: 3}
	for _, setup := range []match.Setup{level.Setup(), {Options: arcadegame.Daily{Day: 20261225}}} {
		score := attempt(t, setup, match.Hard, 600)
		first, _ := judge(t.Context(), encode(t, score))
		ranksAfter := func(owner int, second records.Score, edit func(*replay.Replay)) bool {
			later, _ := judge(t.Context(), encode(t, second, edit, func(r *replay.Replay) {
				if r.Setup.Attempt++; !r.Setup.IsContest() {
					r.Setup.Seed++
				}
			}))
			if !first.Ranks() || !later.Ranks() {
				t.Fatalf("the runs score %d and %d", first.Points, later.Points)
			}
			return len(originals([]judged{{entry: entry{status{owner: 1}, "a"}, Verdict: first}, {entry: entry{status{owner: owner}, "b"}, Verdict: later}})) == 2
		}
		asItIs := func(*replay.Replay) {}
		for name, edit := range map[string]func(*replay.Replay){
			"whole":   asItIs,
			"trimmed": func(r *replay.Replay) { r.Log = r.Log[:len(r.Log)*3/4] },
			"delayed": func(r *replay.Replay) { r.Log = slices.Clone(r.Log); r.Log[0].Delay += 5 },
		} {
			if ranksAfter(2, score, edit) {
				t.Errorf("%v: a %s copy ranks", score.Table, name)
			}
		}
		if !ranksAfter(1, score, asItIs) || !ranksAfter(2, attempt(t, setup, match.Easy, 600), asItIs) {
			t.Errorf("%v: an honest run was taken for a copy", score.Table)
		}
	}
}

func TestADailyRanksOnlyIfItIsPostedInTime(t *testing.T) {
	for offset, want := range map[int]int{-3: 0, 0: 1, 2: 0} {
		f := newFolder(t)
		put(t, f, "a"+secondExt, encode(t, attempt(t, match.Setup{Options: arcadegame.Daily{Day: day(offset)}}, match.Hard, 200)))
		if got := rows(t, f); len(got) != want {
			t.Errorf("the Daily of %s has %+v", day(offset), got)
		}
	}
}

func TestADeletedScoreIsNotPostedAgain(t *testing.T) {
	f, score := newFolder(t), play(t, 1, 1, 100)
	must(t, f.Post(t.Context(), tablesOf(score)))
	must(t, os.Remove(wantRows(t, f, score)[0].Path))
	must(t, f.Post(t.Context(), tablesOf(score)))
	wantRows(t, f)
	f.Dir += "/"
	must(t, f.Post(t.Context(), tablesOf(score)))
	wantRows(t, f)
	f.Dir = t.TempDir()
	must(t, f.Post(t.Context(), tablesOf(score)))
	wantRows(t, f, score)
}

func TestAPlayerWhoseScoresWereDeletedCanPostAPoorerOne(t *testing.T) {
	f := newFolder(t)
	own := tablesOf(play(t, 1, 1, 600), play(t, 1, 2, 600), play(t, 1, 3, 600), play(t, 1, 4, 600))
	must(t, f.Post(t.Context(), own))
	for _, path := range filesIn(t, f, "*") {
		must(t, os.Remove(path))
	}
	must(t, f.Post(t.Context(), own))
	wantRows(t, f)
	poorer := play(t, 1, 5, 1)
	poorer.Date = time.Now().Add(time.Minute)
	own.Add(poorer)
	must(t, f.Post(t.Context(), own))
	wantRows(t, f, poorer)
}

func TestAFreshStartWaitsForItsDayAndRemovesNothing(t *testing.T) {
	f, old := newFolder(t), play(t, 1, 1, 100)
	f.Rules.Since = day(2)
	must(t, f.Post(t.Context(), tablesOf(old)))
	wantRows(t, f, old)
	f.Rules.Since = day(-2)
	must(t, f.Post(t.Context(), tablesOf(old, play(t, 1, 2, 100))))
	put(t, f, "redated.replay", encode(t, old, func(r *replay.Replay) { r.Date = time.Now() }))
	if wantRows(t, f); len(filesIn(t, f, postPrefix+"*")) != 1 {
		t.Errorf("the folder holds %q", filesIn(t, f, "*"))
	}
}

func TestAnAccountStandsOnceAndMayStandInForItsName(t *testing.T) {
	f, best := newFolder(t), play(t, 1, 1, 600)
	f.Rules.ShowAccounts = true
	must(t, f.Post(t.Context(), tablesOf(best, play(t, 1, 2, 50))))
	tables, err := f.Read(t.Context(), nil)
	must(t, err)
	row := tables.Best(best.Table)
	r, err := row.Replay()
	must(t, err)
	if len(tables[best.Table]) != 1 || row.Points != best.Points || row.Name != match.CleanName(row.Account) || r.Name != row.Name {
		t.Errorf("got %+v, and a replay by %s", tables, r.Name)
	}
}
