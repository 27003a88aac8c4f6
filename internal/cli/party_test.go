package cli_test

import (
	"os"
	"slices"
	"testing"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
)

func TestAPartyIsAPersonAndAComputerUnlessNamed(t *testing.T) {
	freshHome(t)
	p := run(t, 0, "play snake --mode party").window.Play
	if p.Kind().Mode != match.Party || !slices.Equal(p.Players, []match.Player{match.Human, match.Computer}) {
		t.Errorf("got %+v", p)
	}
	recorded := run(t, 0, "simulate snake --mode party --seed 1 --record party.replay").stdout
	wantIn(t, recorded, `"mode":"party"`)
	wantIn(t, run(t, 0, "verify party.replay").stdout, recorded)
}

func TestPartyMistakes(t *testing.T) {
	freshHome(t)
	for line, want := range map[string]string{
		"snake --mode party --players human":                         "2 to 4 players, not 1",
		"snake --mode party --players human,human,human,human,human": "2 to 4 players, not 5",
		"snake --mode party --players human,expert":                  "human, easy, medium, hard, computer",
		"snake --rounds 0":             "1 to 9, not 0",
		"snake --rounds 10":            "1 to 9, not 10",
		"snake --arena 9":              "1 to 8, or a file",
		"snake --mode classic --teams": "for Party",
		"snake --mode party --level 2": "for Arcade",
		"snake --mode party --speed 2": "for Classic",
		"spampede --mode party":        "no party mode",
	} {
		wantIn(t, run(t, 2, "play "+line).stderr, want)
	}
}

func TestPartyFlagsSetTheMatch(t *testing.T) {
	freshHome(t)
	o := run(t, 0, "play snake --players human,easy,medium,hard --arena 2 --rounds 5 --teams --no-pickups").window.Play.Options.(partygame.Options)
	if !slices.Equal(o.Arenas, partygame.Arenas()[1:2]) || o.Rounds != 5 || !slices.Equal(o.Teams, []int{0, 0, 1, 1}) || !o.NoPickups {
		t.Errorf("got %+v", o)
	}
}

func TestAnOwnLevelIsAnArenaAndItsRoundsAreCounted(t *testing.T) {
	freshHome(t)
	// The short lane always loses, and the seats take it in turn.
	if err := os.WriteFile("lanes.txt", []byte("food: 1\n############\n#>..#>.....#\n############\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantIn(t, run(t, 0, "simulate snake --arena lanes.txt --rounds 2 --seed 1").stdout, `"rounds":3`)
	wantIn(t, run(t, 2, "simulate snake --arena lanes.txt --players easy,easy,easy").stderr, "too few heads")
}
