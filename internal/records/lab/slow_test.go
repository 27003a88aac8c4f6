//go:build linux

package lab

import (
	"os"
	"strconv"
	"testing"

	"snakepit/internal/match"
)

func TestASlowedRunShowsOnlyWhileItsOwnerHasAGrant(t *testing.T) {
	f, contest := newFolder(t), cup()
	setup := contest.Setup()
	setup.Slowed = true
	score := attempt(t, setup, match.Computer, 200)
	put(t, f, postPrefix+"slowed"+contestExt, encode(t, score))

	contest.SlowAssist = []string{"someone-else"}
	f.Rules.Contests = []match.Contest{contest}
	wantRows(t, f)
	refusals, err := f.Refused(t.Context())
	if err != nil || len(refusals) != 1 || refusals[0].Reason != NoGrant || f.Wants(score.Verdict) {
		t.Errorf("got %+v and %v", refusals, err)
	}
	must(t, f.Post(t.Context(), nil)) // which must leave the file, since a grant may come

	for _, account := range []string{strconv.Itoa(os.Geteuid()), logins{}.of(os.Geteuid())} {
		f.Rules.Contests[0].SlowAssist = []string{account}
		if got := wantRows(t, f, score); !got[0].Slowed || !f.Wants(score.Verdict) {
			t.Errorf("%s: got %+v", account, got)
		}
	}
}
