package replay_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/levels"
	"snakepit/rules"
)

func smallParty() partygame.Options {
	o := partygame.Options{Rounds: 2, Teams: []int{0, 1, 1}, Outfits: []int{3, 9, 4}}
	for _, text := range []string{
		"growth: 1\n############\n#>.........#\n#..........#\n#..1....1.<#\n#..........#\n#>.........#\n#..........#\n############",
		"food: 3\n..........\n.>........\n....##....\n........<.\n..........\n.>........",
	} {
		o.Arenas = append(o.Arenas, must(levels.Parse("small", []byte(text))))
	}
	return o
}

func TestAPartyRoundTrip(t *testing.T) {
	for _, noPickups := range []bool{false, true} {
		options := smallParty()
		options.NoPickups = noPickups
		m := must(match.New(match.Setup{Options: options, Seed: 1, Players: []match.Player{match.Hard, match.Easy, match.Medium}}))
		if err := runner.Simulate(t.Context(), m, runner.MaxSteps); err != nil {
			t.Fatal(err)
		}
		want := replay.Of(m, "Ann", time.Unix(1e9, 0))
		got := must(replay.Decode(must(want.Encode())))
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(must(got.Verify()).Game, m.Game) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
}

func TestAPitKeepsEveryNameAndOutfit(t *testing.T) {
	options, setup := partygame.Pit(16, 1), match.Setup{Seed: 1}
	for seat := range 16 {
		options.Outfits = append(options.Outfits, 2*seat)
		setup.Players, setup.Names = append(setup.Players, match.Easy), append(setup.Names, fmt.Sprint("Zoë ", seat))
	}
	setup.Options = options
	m := must(match.New(setup))
	if err := runner.Simulate(t.Context(), m, runner.MaxSteps); err != nil {
		t.Fatal(err)
	}
	file := must(replay.Of(m, "Ann", time.Unix(1e9, 0)).Encode())
	got := must(must(replay.Decode(file)).Verify())
	if !reflect.DeepEqual(got.Setup, setup) || !reflect.DeepEqual(got.Game, m.Game) || !strings.Contains(string(file), `"rules":3`) {
		t.Errorf("got %+v\nwant %+v", got.Setup, setup)
	}
}

// Players keep files like this, so never record it again to make a test pass.
func TestAVersion2PartyOpensWhole(t *testing.T) {
	r := must(replay.Load("testdata/v2-party.replay"))
	if m, err := r.Verify(); err != nil || !m.Standing().Over() || m.Standing().Outcome == rules.Tie || !reflect.DeepEqual(r.Setup.Options, smallParty()) {
		t.Errorf("%+v with %+v (%v)", r.Result, r.Setup, err)
	}
}
