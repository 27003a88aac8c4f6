package cli_test

import (
	"os"
	"slices"
	"strings"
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
		"snake --mode party --players human":         "2 to 4 players, not 1",
		"snake --mode party --players human,easy*16": "2 to 16 players, not 17",
		"snake --pit --players human":                "2 to 16 players, not 1",
		"snake --pit --players easy*0":               "a number from 1 to 99",
		"snake --pit --players easy*x":               "a number from 1 to 99",
		"snake --pit --arena 10":                     "1 to 9, or a file",
		"snake --players easy*7 --arena 1":           "too few heads for 7",
		"snake --mode classic --pit":                 "for Party",
		"snake --mode party --players human,expert":  "human, easy, medium, hard, computer",
		"snake --rounds 0":                           "1 to 9, not 0",
		"snake --rounds 10":                          "1 to 9, not 10",
		"snake --arena 9":                            "1 to 8, or a file",
		"snake --mode classic --teams":               "for Party",
		"snake --mode party --level 2":               "for Arcade",
		"snake --mode party --speed 2":               "for Classic",
		"spampede --mode party":                      "no party mode",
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

func TestMoreThanFourMakeAPitInArenasThatSuitThem(t *testing.T) {
	freshHome(t)
	for flags, heads := range map[string]int{
		"--pit": 6, "--mode party --players human,easy*4": 6, "--teams --players human,easy*6": 10,
		"--rounds 2 --players human,medium*15": 16, "--pit --arena 9": 16,
	} {
		o := run(t, 0, "play snake "+flags).window.Play.Options.(partygame.Options)
		for _, arena := range o.Arenas {
			if !o.Pit || len(arena.Starts()) != heads {
				t.Errorf("%s: a Pit: %v, in %s", flags, o.Pit, arena.Name)
			}
		}
	}
	recorded := run(t, 0, "simulate snake --players hard,easy*15 --rounds 1 --seed 1 --record pit.replay").stdout
	wantIn(t, run(t, 0, "verify pit.replay").stdout, recorded)
	if seats := strings.Count(recorded, `"player":"easy"`); seats != 15 {
		t.Errorf("%d seats are easy in %s", seats, recorded)
	}
}

func TestACountComesBeforeAProgramsCommand(t *testing.T) {
	freshHome(t)
	got := run(t, 0, "play snake --pit --players exec*2:a*3,exec:b*4").window.Play.Commands
	if !slices.Equal(got, []string{"a*3", "a*3", "b*4"}) {
		t.Errorf("got %q", got)
	}
}

func TestAPartyTournamentIsDuelsUnlessItIsAPit(t *testing.T) {
	freshHome(t)
	const line = "tournament snake --rounds 1 --seed 1 --games 1 --players easy*5"
	wantIn(t, run(t, 0, line+" --replays duels").stdout, "1 game a pair")
	wantIn(t, run(t, 0, line+" --replays pit --pit").stdout, "1 game each")
	for dir, want := range map[string]int{"duels": 10, "pit": 1} {
		if files, err := os.ReadDir(dir); len(files) != want {
			t.Errorf("%s has %d replays, want %d (%v)", dir, len(files), want, err)
		}
	}
	if kind := run(t, 0, "replay duels/01-easy-v-easy_2.json").window.Replay.Setup.Kind(); kind.Edition != match.SecondEdition {
		t.Errorf("a duel is %+v", kind)
	}
	wantIn(t, run(t, 2, "tournament snake --pit --players easy*17").stderr, "2 to 16 players, not 17")
	wantIn(t, run(t, 2, "tournament snake --pit --players easy").stderr, "two players or more")
}
