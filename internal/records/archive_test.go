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
	for seed, setup := range []match.Setup{
		{Players: []match.Player{match.Remote, match.Human}},
		{Players: []match.Player{match.Human, match.Computer}},
		{Players: []match.Player{match.Expert, match.Human}},
		{Players: []match.Player{match.Expert, match.Human}, Practice: true},
		{Players: []match.Player{match.Human, match.Human}},
	} {
		setup.Options = dotsgame.Options{Rows: 1, Cols: 1}
		setup.Seed = uint64(seed)
		m, err := match.New(setup)
		for line := range match.Command(4) {
			must(t, cmp.Or(err, m.Apply(1+line, 0)))
		}
		k.Archive(recordingOf(m))
	}
	k.jobs.Settle()
	games, problems := LoadArchive(k.home, dotsgame.ID)
	want := []dotsgame.Record{
		{Pairing: dotsgame.Pairing{Rows: 1, Cols: 1, Seats: 2, Opponent: match.Expert}, Wins: 1, Losses: 1},
		{Pairing: dotsgame.Pairing{Rows: 1, Cols: 1, Seats: 2, Opponent: match.Remote}, Wins: 1},
	}
	if got := dotsgame.RecordOf(games); !slices.Equal(got, want) || len(games) != 5 || len(problems) > 0 {
		t.Errorf("%d games give %v (%v)", len(games), got, problems)
	}
}
