package cli_test

import (
	"slices"
	"testing"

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
		"snake --mode party --players human,expert":                  "human or computer",
		"snake --mode party --level 2":                               "for Arcade",
		"snake --mode party --speed 2":                               "for Classic",
		"spampede --mode party":                                      "no party mode",
	} {
		wantIn(t, run(t, 2, "play "+line).stderr, want)
	}
}
