package records

import (
	"cmp"
	"slices"
	"testing"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
)

func TestTheRecordIsThePersonsInWhicheverSeat(t *testing.T) {
	k := keeperOf(t, newHome(t))
	// On one box, whoever moves second wins.
	for _, setup := range []match.Setup{
		{Players: []match.Player{match.Remote, match.Human}},
		{Players: []match.Player{match.Human, match.Computer}},
		{Players: []match.Player{match.Expert, match.Human}},
		{Players: []match.Player{match.Expert, match.Human}, Practice: true},
		{Players: []match.Player{match.Human, match.Human}},
		{Players: []match.Player{match.Easy, match.Easy}},
	} {
		setup.Options = dotsgame.Options{Rows: 1, Cols: 1}
		m, err := match.New(setup)
		for line := range match.Command(4) {
			must(t, cmp.Or(err, m.Apply(1+line, 0)))
		}
		k.KeepGame(m, "")
	}
	k.jobs.Settle()
	games, problems := LoadGames(k.home)
	want := []DotsRecord{{Pairing{1, 1, 2, match.Expert}, 1, 1, 0}, {Pairing{1, 1, 2, match.Remote}, 1, 0, 0}}
	if got := RecordOf(games); !slices.Equal(got, want) || len(games) != 5 || len(problems) > 0 {
		t.Errorf("%d games give %v (%v)", len(games), got, problems)
	}
}
